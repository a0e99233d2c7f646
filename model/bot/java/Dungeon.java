/** The board, for a strategy to look at. The referee keeps its own. */
public class Dungeon {
    private final String[] rows;

    public Dungeon(String[] rows) { this.rows = rows; }

    public int size() { return rows.length; }

    public boolean isRoom(Site s) { return tile(s) == '.'; }

    public boolean isCorridor(Site s) { return tile(s) == '+'; }

    public boolean isWall(Site s) { return tile(s) == '#'; }

    public boolean isLegalMove(Site from, Site to) {
        if (isWall(from) || isWall(to)) return false;
        int down = Math.abs(from.i() - to.i()), across = Math.abs(from.j() - to.j());
        return down + across <= 1 || down == 1 && across == 1 && isRoom(from) && isRoom(to);
    }

    private char tile(Site s) {
        boolean onBoard = s.i() >= 0 && s.i() < rows.length && s.j() >= 0 && s.j() < rows[s.i()].length();
        return onBoard ? rows[s.i()].charAt(s.j()) : '#';
    }
}
