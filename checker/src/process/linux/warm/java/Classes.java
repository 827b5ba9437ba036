package duipai;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The program's class files, checked and rewritten once, and loaded afresh for each run.
 *
 * <p>A new class loader gives a run new static fields. What a program changes in the library's own
 * classes would outlast the run, so it may use only those parts of the library that are known here.
 */
final class Classes {
    private static final List<String> KNOWN_PACKAGES = Arrays.asList(
            "java/awt", "java/awt/geom", "java/io", "java/lang", "java/lang/invoke", "java/lang/runtime", "java/math",
            "java/nio", "java/nio/channels", "java/nio/charset", "java/nio/file", "java/text", "java/time",
            "java/time/format", "java/time/temporal", "java/util", "java/util/concurrent",
            "java/util/concurrent/atomic", "java/util/concurrent/locks", "java/util/function", "java/util/random",
            "java/util/regex", "java/util/stream");
    private static final List<String> KNOWN_CLASSES = Arrays.asList("java/lang/reflect/Array", "java/security/SecureRandom");
    /** The starts of the names of members, in the known packages, that reach past one run. */
    private static final List<String> LASTING = Arrays.asList(
            "java/lang/Class.forName", "java/lang/Class.getClassLoader", "java/lang/Class.getResource",
            "java/io/Console.", "java/io/IO.", "java/lang/System.console",
            "java/lang/ClassLoader.", "java/lang/Process", "java/lang/Runtime.addShutdownHook",
            "java/lang/Runtime.exec", "java/lang/Runtime.load", "java/lang/System.clearProperty",
            "java/lang/System.getProperties", "java/lang/System.load", "java/lang/System.setPropert",
            "java/lang/System.setSecurityManager",
            "java/lang/ThreadGroup.", "java/lang/invoke/MethodHandles", "java/util/TimeZone.setDefault",
            "java/util/concurrent/ForkJoin", "java/util/concurrent/CompletableFuture.");
    /** Members for which Run has one of the same name. */
    private static final List<String> REPLACED = Arrays.asList(
            "java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err", "java/lang/IO.readln");

    private static final boolean HAS_INSTANCE_MAIN =
            Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    // The constant pool, from chapter 4.4 of the Java Virtual Machine Specification.
    private static final int POOL_COUNT_OFFSET = 8;
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** By tag, the bytes that follow it. A text's own bytes come after those. */
    private static final int[] ENTRY_BYTES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** The message completes "it runs cold because". */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;

        Unfit(String reason) {
            super(reason);
        }
    }

    /** By names such as `lib/Add`. */
    private final Map<String, byte[]> files = new HashMap<>();
    private final String mainClass;

    Classes(String folder, String mainClass) throws IOException, Unfit {
        this.mainClass = mainClass;
        read(new File(folder), "");
        for (Map.Entry<String, byte[]> file : files.entrySet()) file.setValue(rewrite(file.getValue()));
        try {
            mainOf(freshMainClass());
        } catch (ReflectiveOperationException | LinkageError missing) {
            // A new JVM knows what to make of it.
            throw new Unfit("it has no usual main method");
        }
    }

    void runMain(String[] arguments) throws ReflectiveOperationException {
        Class<?> fresh = freshMainClass();
        Method main = mainOf(fresh);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = fresh.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private Class<?> freshMainClass() throws ClassNotFoundException {
        return new Loader().loadClass(mainClass);
    }

    /** From Java 25 it need not be public or static, nor take arguments. One that takes them wins. */
    private static Method mainOf(Class<?> owner) throws NoSuchMethodException {
        Method main = null;
        if (HAS_INSTANCE_MAIN && owner.getSuperclass() == Object.class && owner.getInterfaces().length == 0) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals("main") || Modifier.isPrivate(method.getModifiers())) continue;
                boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
                if (takesArguments || (main == null && method.getParameterCount() == 0)) main = method;
            }
        }
        if (main == null) main = owner.getMethod("main", String[].class);
        boolean needsInstance = !Modifier.isStatic(main.getModifiers());
        if (needsInstance && Modifier.isPrivate(owner.getDeclaredConstructor().getModifiers())
                || needsInstance && !HAS_INSTANCE_MAIN || main.getReturnType() != void.class) {
            throw new NoSuchMethodException("main");
        }
        main.setAccessible(true);
        return main;
    }

    private void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix.concat(file.getName());
            if (file.isDirectory()) {
                read(file, name.concat("/"));
            } else if (name.endsWith(".class")) {
                files.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    /** Checks every member that the class uses, and points the replaced ones at Run, which joins its pool. */
    private byte[] rewrite(byte[] bytes) throws IOException, Unfit {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_OFFSET);
        if (count + 2 > Character.MAX_VALUE) throw new Unfit("one of its classes is too large");
        // Where each entry's content starts, after its tag.
        int[] entries = new int[count];
        int end = POOL_COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            int tag = bytes[end++];
            entries[index] = end;
            end += ENTRY_BYTES[tag] + (tag == UTF8 ? file.getChar(end) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int entry : entries) {
            if (entry == 0 || bytes[entry - 1] < FIELD || bytes[entry - 1] > INTERFACE_METHOD) continue;
            String owner = nameOf(file, entries, file.getChar(entry));
            String member = owner.concat(".").concat(nameOf(file, entries, file.getChar(entry + 2)));
            check(owner, member);
            if (REPLACED.contains(member)) file.putChar(entry, (char) (count + 1));
        }
        file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));

        ByteArrayOutputStream rewritten = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(rewritten);
        writer.write(bytes, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("duipai/Run");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(bytes, end, bytes.length - end);
        return rewritten.toByteArray();
    }

    /** For a class or a name with a type. Both start with the index of their name. */
    private static String nameOf(ByteBuffer file, int[] entries, int index) throws IOException {
        int text = entries[file.getChar(entries[index])];
        return new DataInputStream(new ByteArrayInputStream(file.array(), text, file.limit() - text)).readUTF();
    }

    private void check(String owner, String member) throws Unfit {
        String ownersPackage = owner.substring(0, Math.max(0, owner.lastIndexOf('/')));
        boolean isArray = owner.startsWith("[");
        boolean isKnown = KNOWN_PACKAGES.contains(ownersPackage) || KNOWN_CLASSES.contains(owner);
        for (String start : LASTING) isKnown &= !member.startsWith(start);
        if (!isKnown && !isArray && !files.containsKey(owner)) {
            throw new Unfit("it uses " + member.replace('/', '.') + ", whose effect may outlast a run");
        }
    }

    private final class Loader extends ClassLoader {
        /** The program's classes are on the class path too, so the parent must not be asked for them. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = files.get(name.replace('.', '/'));
            if (bytes == null) return name.equals(Run.class.getName()) ? Run.class : Class.forName(name, false, null);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
