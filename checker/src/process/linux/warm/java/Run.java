package duipai;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.Charset;
import java.util.Locale;

/** One run of the program, with its own classes, streams and main thread. */
public final class Run implements Runnable {
    /** The program's classes use these three in place of those of FileDescriptor, which it may close for good. */
    public static FileDescriptor in, out, err;

    private static final long POLL_MILLISECONDS = 5;
    /** How long the threads get to unwind after a call of exit. */
    private static final int POLLS_AFTER_EXIT = 40;
    private static final int STDOUT_BUFFER_BYTES = 128;
    private static final String ENCODING = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    private static final Locale LOCALE = Locale.getDefault();
    private static final Locale FORMAT_LOCALE = Locale.getDefault(Locale.Category.FORMAT);
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            // It may have struck in the middle of the library's own work.
            if (thrown instanceof VirtualMachineError) current.isDamaged = true;
            if (!current.hasExited) super.uncaughtException(thread, thrown);
        }
    };
    private static volatile Run current;

    private final Classes classes;
    private final String[] arguments;
    private final FileInputStream stdin = new FileInputStream("/proc/self/fd/0");
    private final FileOutputStream stdout = new FileOutputStream("/proc/self/fd/1", true);
    private final FileOutputStream stderr = new FileOutputStream("/proc/self/fd/2", true);
    private volatile boolean hasExited, isDamaged;
    private int exitCode;
    private BufferedReader lines;

    Run(Classes classes, String[] arguments) throws IOException {
        this.classes = classes;
        this.arguments = arguments;
    }

    /**
     * The program's classes call this in place of System.exit. Its `finally` blocks run as the thread
     * unwinds, which they would not in a new process, so its streams are closed first.
     */
    public static void exit(int code) throws IOException {
        current.end(code);
        throw new Error("exit");
    }

    /** In place of IO.readln, which would keep its reader of the first run's input. */
    public static synchronized String readln() throws IOException {
        if (current.lines == null) current.lines = new BufferedReader(new InputStreamReader(System.in, ENCODING));
        return current.lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    /** Returns whether the JVM is fit for another run. */
    boolean perform() throws IOException, InterruptedException {
        current = this;
        in = stdin.getFD();
        out = stdout.getFD();
        err = stderr.getFD();
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(new PrintStream(new BufferedOutputStream(stdout, STDOUT_BUFFER_BYTES), true, ENCODING));
        System.setErr(new PrintStream(new BufferedOutputStream(stderr, STDOUT_BUFFER_BYTES), true, ENCODING));
        Locale.setDefault(LOCALE);
        Locale.setDefault(Locale.Category.FORMAT, FORMAT_LOCALE);
        Thread.setDefaultUncaughtExceptionHandler(null);

        Thread main = new Thread(THREADS, this, "main");
        main.start();
        int pollsLeft = POLLS_AFTER_EXIT;
        for (Thread thread = main; thread != null && pollsLeft > 0; thread = anyThreadToWaitFor()) {
            thread.join(POLL_MILLISECONDS);
            if (hasExited) pollsLeft--;
        }
        end(exitCode());
        return THREADS.activeCount() == 0 && !isDamaged;
    }

    /** The main thread. */
    @Override
    public void run() {
        try {
            classes.runMain(arguments);
        } catch (Throwable thrown) {
            fail(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
        }
    }

    synchronized int exitCode() {
        return exitCode;
    }

    private void fail(Throwable thrown) {
        synchronized (this) {
            if (hasExited) return;
            exitCode = 1;
        }
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    }

    private synchronized void end(int code) throws IOException {
        if (hasExited) return;
        exitCode = code;
        hasExited = true;
        // Closing a stream closes every other stream on its descriptor, but flushes no buffer above them.
        stdin.close();
        stdout.close();
        stderr.close();
    }

    /** A JVM ends when only daemon threads are left. */
    private static Thread anyThreadToWaitFor() {
        Thread[] threads = new Thread[2 * THREADS.activeCount() + 8];
        int count = THREADS.enumerate(threads);
        for (int i = 0; i < count; i++) {
            if (!threads[i].isDaemon()) return threads[i];
        }
        return null;
    }
}
