package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of the repository's launcher and sources that tests may build, change and run as real processes. */
final class Checkout {
    /** Maven runs tests in the module's folder. */
    static final Path REPOSITORY = Path.of("..").toAbsolutePath().normalize();

    private final Path root;
    private final List<Process> runs = new ArrayList<>();

    private Checkout(Path root) {
        this.root = root;
    }

    static Checkout copyTo(Path root) throws IOException {
        return copy(root, "src/main");
    }

    /** Copies the launcher and the whole build, but none of the program's sources. */
    static Checkout copyBuildTo(Path root) throws IOException {
        return copy(root, "src/main/archive");
    }

    private static Checkout copy(Path root, String sources) throws IOException {
        List<Path> parts = new ArrayList<>(List.of(REPOSITORY.resolve("flagstar"), REPOSITORY.resolve("pom.xml")));
        try (Stream<Path> folders = Files.list(REPOSITORY)) {
            folders.forEach(module -> parts.addAll(List.of(module.resolve("pom.xml"), module.resolve(sources))));
        }
        for (Path part : parts.stream().filter(Files::exists).toList()) {
            try (Stream<Path> paths = Files.walk(part)) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    Path copy = root.resolve(REPOSITORY.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        return new Checkout(root);
    }

    Path root() {
        return root;
    }

    Path launcher() {
        return root.resolve("flagstar");
    }

    /** Starts a shell script, outside the checkout, in which {@code $0} is the launcher. */
    Process start(String script, Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        "/bin/sh", "-c", script, launcher().toString())
                .directory(root.getParent().toFile());
        // The JVM announces these on standard error.
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS").forEach(builder.environment()::remove);
        builder.environment().remove("FLAGSTAR_JAVA_OPTS");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        Process run = builder.start();
        runs.add(run);
        return run;
    }

    /** Kills whatever was started here and still runs. */
    void endRuns() {
        for (Process run : runs) {
            if (run.isAlive()) {
                run.descendants().forEach(ProcessHandle::destroyForcibly);
                run.destroyForcibly();
            }
        }
        runs.clear();
    }

    Outcome run(String arguments) throws IOException, InterruptedException {
        return run(arguments, Map.of());
    }

    Outcome run(String arguments, Map<String, String> environment) throws IOException, InterruptedException {
        return finish(start("exec \"$0\" " + arguments, environment));
    }

    /** Waits for a process whose standard error is short enough to sit in its pipe. */
    static Outcome finish(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String error = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, error);
    }
}
