/** A place on the board: row i and column j, counted from 0. */
public class Site {
    private final int i, j;

    public Site(int i, int j) {
        this.i = i;
        this.j = j;
    }

    public int i() { return i; }

    public int j() { return j; }

    public int manhattanTo(Site other) { return Math.abs(i - other.i) + Math.abs(j - other.j); }

    public int manhattan(Site other) { return manhattanTo(other); }

    public boolean equals(Site other) { return other != null && i == other.i && j == other.j; }

    @Override public boolean equals(Object other) { return other instanceof Site && equals((Site) other); }

    @Override public int hashCode() { return 8191 * i + j; }

    @Override public String toString() { return "(" + i + ", " + j + ")"; }
}
