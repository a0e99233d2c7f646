import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** The steps from one site to every other, by breadth-first search. */
public class Distances {
    private final int[][] steps;

    public Distances(Dungeon dungeon, Site start) {
        steps = new int[dungeon.size()][dungeon.size()];
        for (int[] row : steps) Arrays.fill(row, Integer.MAX_VALUE);
        steps[start.i()][start.j()] = 0;
        Queue<Site> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Site site = queue.remove();
            for (Site next : moves(dungeon, site)) {
                if (of(next) == Integer.MAX_VALUE) {
                    steps[next.i()][next.j()] = of(site) + 1;
                    queue.add(next);
                }
            }
        }
    }

    public int of(Site site) { return steps[site.i()][site.j()]; }

    /** The legal moves from a site, staying among them. */
    public static List<Site> moves(Dungeon dungeon, Site from) {
        List<Site> moves = new ArrayList<>();
        for (int i = from.i() - 1; i <= from.i() + 1; i++) {
            for (int j = from.j() - 1; j <= from.j() + 1; j++) {
                Site to = new Site(i, j);
                if (dungeon.isLegalMove(from, to)) moves.add(to);
            }
        }
        return moves;
    }
}
