/** The position, for a strategy to look at. The referee keeps its own. */
public class Game {
    private final Dungeon dungeon;
    private final int[] turn;

    /** The harness writes each turn's four numbers into the array. */
    public Game(Dungeon dungeon, int[] turn) {
        this.dungeon = dungeon;
        this.turn = turn;
    }

    public Site getMonsterSite() { return new Site(turn[0], turn[1]); }

    public Site getRogueSite() { return new Site(turn[2], turn[3]); }

    public Dungeon getDungeon() { return dungeon; }
}
