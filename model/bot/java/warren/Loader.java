package warren;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Loads a submission's classes, and knows whether they can carry anything from one game to the next. */
class Loader extends ClassLoader {
    private static final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final List<Class<?>> loaded = new CopyOnWriteArrayList<>();
    private volatile boolean ranInitializer;
    final String folder;

    Loader(String folder) {
        super(getSystemClassLoader().getParent());
        this.folder = folder;
    }

    /** A class that has been here before is not sought among the JDK's again, which is slow. */
    @Override protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return files.containsKey(name) && findLoadedClass(name) == null ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!files.containsKey(name)) files.put(name, Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = files.get(name);
        ranInitializer |= new String(code, StandardCharsets.ISO_8859_1).contains("<clinit>");
        Class<?> type = defineClass(name, code, 0, code.length);
        loaded.add(type);
        return type;
    }

    /** Without a static initializer, a static final field is a constant. */
    boolean mayHoldState() {
        if (ranInitializer) return true;
        for (Class<?> type : loaded) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) return true;
            }
        }
        return false;
    }
}
