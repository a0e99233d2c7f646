/** Takes the first step of a shortest path. It is good, but not perfect: some ties matter. */
public class Monster {
    private final Game game;

    public Monster(Game game) { this.game = game; }

    public Site move() {
        Distances toRogue = new Distances(game.getDungeon(), game.getRogueSite());
        Site best = game.getMonsterSite();
        for (Site next : Distances.moves(game.getDungeon(), game.getMonsterSite())) {
            if (toRogue.of(next) < toRogue.of(best)) best = next;
        }
        return best;
    }
}
