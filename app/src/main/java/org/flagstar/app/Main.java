package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.SignalInterruption;
import org.flagstar.app.cli.Streams;

/** The entry point, which runs the command on the process's own streams. */
public final class Main implements Thread.UncaughtExceptionHandler {
    /** How long a {@link Resident} waits for its next call. Longer spares more starts, and holds its memory for longer. */
    private static final long IDLE_SECONDS = 60;

    /** Made in advance, as is the stream for it: there may be no memory left when it is needed. */
    private final byte[] outOfMemory =
            "flagstar: out of memory; allow more, as in FLAGSTAR_JAVA_OPTS=-Xmx4g\n".getBytes(UTF_8);

    private final FileOutputStream error = new FileOutputStream(FileDescriptor.err);

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler(new Main());
        // Java cannot tell whether standard error alone is a terminal, so the launcher says.
        boolean errorIsTerminal = Boolean.getBoolean("flagstar.terminal");
        // Or drawing a PNG would try to open whatever DISPLAY names.
        System.setProperty("java.awt.headless", "true");
        if (args.length == 1 && args[0].equals(Resident.ARGUMENT)) {
            Duration maxIdle = Duration.ofSeconds(Long.getLong("flagstar.idle", IDLE_SECONDS));
            new Resident(new FileOutputStream(FileDescriptor.err), maxIdle).serve(System.in, () -> System.exit(0));
            System.exit(0);
        }

        // Not System.out, which hides write failures.
        Streams streams = new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                errorIsTerminal);
        SignalInterruption interruption = new SignalInterruption();
        ExitStatus status = new Flagstar(streams, interruption).run(List.of(args));
        interruption.finish(status);
        System.exit(status.code());
    }

    /** The last resort, for a thread that ran out of memory between tasks, or while it was reporting just that. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (!(failure instanceof OutOfMemoryError)) {
            failure.printStackTrace(System.err);
        } else if (!thread.isDaemon()) {
            // A daemon is an idle worker, which nobody waits for.
            try {
                error.write(outOfMemory);
            } catch (IOException nowhereToSaySo) {
                // The exit status still tells.
            }
            Runtime.getRuntime().halt(ExitStatus.FAILURE.code());
        }
    }
}
