package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.server.LocalServer;
import org.flagstar.app.studio.Studio;
import org.flagstar.app.studio.TemporaryFolder;

/** {@code flagstar serve}: runs the local site until the user stops it. */
public record ServeCommand(Streams streams, Interruption interruption) implements Command {
    private static final int DEFAULT_PORT = 8383;
    private static final int FIRST_UNPRIVILEGED_PORT = 1024;
    private static final int MAX_PORT = 65_535;
    private static final Option PORT = Option.withValue(
            "--port", "P", "The port to listen on; 0 picks a free one. Default: " + DEFAULT_PORT + ".");

    /**
     * The property that says where SQLite unpacks its native library. On Windows that file stays until the JVM exits
     * normally, which it does not after Ctrl-C, so it goes in the studio's temporary folder.
     */
    private static final String SQLITE_FOLDER = "org.sqlite.tmpdir";

    @Override
    public Syntax syntax() {
        return Syntax.plain(
                "serve",
                "Open the studio and both puzzles in a browser.",
                "flagstar serve [--port P]",
                "Starts a site with the studio, where you can watch a search and move its points, and both coin"
                        + " puzzles. Prints its address, which only this machine can reach. Ctrl-C ends it.",
                List.of(List.of(PORT)),
                List.of("flagstar serve", "flagstar serve --port 0"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        arguments.operands();
        Argument chosen = arguments.value(PORT);
        int port = chosen == null ? DEFAULT_PORT : chosen.count(0, MAX_PORT);
        Properties system = System.getProperties();
        Path parent = Path.of(system.getProperty("java.io.tmpdir"));
        try (TemporaryFolder temporary = folderIn(parent)) {
            system.putIfAbsent(SQLITE_FOLDER, temporary.path().toString());
            try {
                serve(port, temporary.path());
            } finally {
                system.remove(SQLITE_FOLDER, temporary.path().toString());
            }
        }
        return ExitStatus.ANSWER;
    }

    private static TemporaryFolder folderIn(Path parent) throws UsageException {
        try {
            return TemporaryFolder.in(parent);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot make a temporary folder in " + parent
                            + "; name another, as in FLAGSTAR_JAVA_OPTS=-Djava.io.tmpdir=FOLDER",
                    e);
        }
    }

    private void serve(int port, Path temporary) throws UsageException, IOException {
        try (LocalServer server = start(port, temporary)) {
            // Listen before printing the address, so that any Ctrl-C after that closes the server cleanly.
            interruption.listen();
            streams.print(server.address() + "\n");
            if (streams.errorIsTerminal()) {
                streams.report("open this address in a browser; Ctrl-C ends the site");
            }
            interruption.await();
        }
    }

    private LocalServer start(int port, Path temporary) throws UsageException {
        try {
            return LocalServer.start(port, new Studio(temporary));
        } catch (IOException e) {
            // Java gives only the system's message, in the user's language, so the cause is guessed from the port.
            String problem = port < FIRST_UNPRIVILEGED_PORT ? "cannot be used" : "is taken";
            throw new UsageException(
                    "port " + port + " " + problem + " (" + e.getMessage()
                            + "); choose another with --port, or any free one with --port 0",
                    e);
        }
    }
}
