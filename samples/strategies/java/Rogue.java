/** Keeps as far from the monster as it can. It knows nothing of loops, so it runs into corners. */
public class Rogue {
    private final Game game;

    public Rogue(Game game) { this.game = game; }

    public Site move() {
        Distances toMonster = new Distances(game.getDungeon(), game.getMonsterSite());
        Site best = game.getRogueSite();
        for (Site next : Distances.moves(game.getDungeon(), game.getRogueSite())) {
            if (toMonster.of(next) > toMonster.of(best)) best = next;
        }
        return best;
    }
}
