package warren;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one submission a line, in memory. A line has the number of files that must be compiled, and then each file, as its
 * class's name and its code, in base 64. The reply is "class" lines or an "error" line, and "done". The arguments are jars.
 */
public class Compiler {
    // Joining strings inline spares each student's JVM the slow start of invokedynamic.
    private static final List<String> OPTIONS =
        Arrays.asList("-proc:none", "-nowarn", "-Xmaxerrs", "1", "-Xprefer:source", "-XDstringConcat=inline");

    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager libraries = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
        List<File> jars = new ArrayList<>();
        for (String jar : args) jars.add(new File(jar));
        libraries.setLocation(StandardLocation.CLASS_PATH, jars);

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = in.readLine()) != null; System.out.println("done")) {
            String[] words = line.split(" ");
            Memory memory = new Memory(libraries);
            for (int i = 1; i < words.length; i++) {
                String[] file = new String(Base64.getDecoder().decode(words[i]), UTF_8).split("\n", 2);
                memory.sources.add(new Source(file[0], file[1]));
            }
            StringWriter said = new StringWriter();
            if (javac.getTask(said, memory, null, OPTIONS, null, memory.sources.subList(0, Integer.parseInt(words[0]))).call()) {
                memory.classes.forEach((name, code) -> say("class", name, code.toByteArray()));
            } else {
                say("error", "-", said.append('\n').toString().getBytes(UTF_8));
            }
        }
    }

    private static void say(String kind, String name, byte[] data) {
        byte[] line = String.join(" ", kind, name, Base64.getEncoder().encodeToString(data).concat("\n")).getBytes(UTF_8);
        System.out.write(line, 0, line.length);
    }

    private static class Source extends SimpleJavaFileObject {
        final String name, code;

        Source(String name, String code) {
            super(new File("/", name.replace('.', '/').concat(".java")).toURI(), Kind.SOURCE);
            this.name = name;
            this.code = code;
        }

        @Override public String getName() { return name.replace('.', '/').concat(".java"); }
        @Override public CharSequence getCharContent(boolean ignoreErrors) { return code; }
        String packageName() { return name.substring(0, Math.max(0, name.lastIndexOf('.'))); }
    }

    /** The files of one submission, which go when it is done. */
    private static class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        final List<Source> sources = new ArrayList<>();
        final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

        Memory(JavaFileManager libraries) { super(libraries); }

        @Override public Iterable<JavaFileObject> list(Location at, String inPackage, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            Iterable<JavaFileObject> others = super.list(at, inPackage, kinds, deep);
            if (at != StandardLocation.CLASS_PATH) return others;
            List<JavaFileObject> found = new ArrayList<>();
            for (Source source : sources) if (source.packageName().equals(inPackage)) found.add(source);
            for (JavaFileObject other : others) if (other.getKind() == JavaFileObject.Kind.CLASS) found.add(other);
            return found;
        }

        @Override public String inferBinaryName(Location at, JavaFileObject file) {
            return file instanceof Source ? ((Source) file).name : super.inferBinaryName(at, file);
        }

        @Override public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
            ByteArrayOutputStream code = new ByteArrayOutputStream();
            classes.put(name, code);
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override public OutputStream openOutputStream() { return code; }
            };
        }
    }
}
