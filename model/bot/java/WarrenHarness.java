import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Speaks the line protocol for a Monster or a Rogue. Its arguments are the folder of classes, a tag
 * to put before each answer, and the full names of the player, Game, Dungeon and Site. It uses
 * reflection, because those may be in any package, and so that each game can load them afresh.
 */
public class WarrenHarness {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintStream out = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        try {
            WarrenHarness game = null;
            for (String line; (line = in.readLine()) != null; ) {
                String[] words = line.split(" ");
                if (words[0].equals("game")) {
                    String[] rows = new String[Integer.parseInt(words[2])];
                    for (int i = 0; i < rows.length; i++) rows[i] = in.readLine();
                    game = new WarrenHarness(args, rows);
                } else {
                    byte[] answer = ("\n" + args[1] + game.move(words) + "\n").getBytes();
                    out.write(answer, 0, answer.length);
                    out.flush();
                }
            }
            Runtime.getRuntime().halt(0);
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            System.err.println("\n" + cause + whereThrown(cause));
            Runtime.getRuntime().halt(1);
        }
    }

    private static String whereThrown(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    private final int[] turn = new int[4];
    private final Object game;
    private final Constructor<?> newPlayer;
    private final Method move, row, column;
    private Object player;

    private WarrenHarness(String[] args, String[] rows) throws Exception {
        URL[] folder = {new File(args[0]).toURI().toURL()};
        ClassLoader fresh = new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent());
        Class<?> playerType = fresh.loadClass(args[2]), gameType = fresh.loadClass(args[3]);
        Class<?> dungeonType = fresh.loadClass(args[4]), siteType = fresh.loadClass(args[5]);
        Object dungeon = dungeonType.getConstructor(String[].class).newInstance((Object) rows);
        game = gameType.getConstructor(dungeonType, int[].class).newInstance(dungeon, turn);
        newPlayer = playerType.getDeclaredConstructor(gameType);
        newPlayer.setAccessible(true);
        move = moveOf(playerType);
        move.setAccessible(true);
        row = siteType.getMethod("i");
        column = siteType.getMethod("j");
    }

    private static Method moveOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("move");
        } catch (NoSuchMethodException missing) {
            if (type.getSuperclass() == Object.class) throw missing;
            return moveOf(type.getSuperclass());
        }
    }

    private String move(String[] words) throws Exception {
        for (int i = 0; i < turn.length; i++) turn[i] = Integer.parseInt(words[i + 1]);
        if (player == null) player = newPlayer.newInstance(game); // by now it can see where the players are
        Object site = move.invoke(player);
        return site == null ? "null" : row.invoke(site) + " " + column.invoke(site);
    }
}
