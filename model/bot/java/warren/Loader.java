package warren;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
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
    private final ClassLoader jars;
    final String folder;

    Loader(String folder) throws IOException {
        super(getSystemClassLoader().getParent());
        this.folder = folder;
        String[] classpath = System.getProperty("java.class.path").split(File.pathSeparator); // the folder, and then the jars
        URL[] urls = new URL[classpath.length - 1];
        for (int i = 0; i < urls.length; i++) urls[i] = new File(classpath[i + 1]).toURI().toURL();
        jars = new URLClassLoader(urls, getParent());
    }

    /** A class that has been here before is not sought among the JDK's again, which is slow. */
    @Override protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return files.containsKey(name) && findLoadedClass(name) == null ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!files.containsKey(name)) files.put(name, Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
        } catch (IOException missing) {
            return jars.loadClass(name);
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
