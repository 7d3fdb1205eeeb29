package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What only a real process shows, run through the launcher. */
@UsesLauncher
class ProcessTest {
    private static final String SEARCH = "60 1.4 1.0 --effort 0.2";
    private static final Pattern SUPPORTED_JDK = Pattern.compile("JAVA_VERSION=\"(1[7-9]|[2-9]\\d)");

    private static Checkout checkout;

    @BeforeAll
    static void share(Checkout built) {
        checkout = built;
    }

    @AfterEach
    void endRunsThatAFailureLeft() {
        checkout.endRuns();
    }

    @Test
    void runsThroughAChainOfLinksAndKeepsTheWorkingFolder() throws Exception {
        String script = """
                mkdir 'my bin' && ln -s '../a checkout/flagstar' 'my bin/first' && ln -s "$PWD/my bin/first" second
                file=$(printf 'Z\\303\\274rich points.csv') && echo 0.5,0.5 > "$file"
                LC_ALL=C ./second score "$file" 1 1; rm "$file"
                """;
        assertThat(Checkout.finish(checkout.start(script, Map.of()))).isEqualTo(Outcome.of("score - 1 1", "0.5,0.5"));
    }

    @Test
    void drawsAPngWithoutADisplayOrAFont() throws Exception {
        String script = """
                FLAGSTAR_JAVA_OPTS=-Xlog:class+load:file=classes.log DISPLAY=gone "$0" 3 1 1 --quiet -o map.png &&
                  head -c 4 map.png | tail -c 3 && grep -o -e FontManager -e ' sun.java2d.SunGraphics2D ' classes.log
                """;
        assertThat(Checkout.finish(checkout.start(script, Map.of())))
                .isEqualTo(new Outcome(0, "PNG sun.java2d.SunGraphics2D \n", ""));
    }

    @Test
    void passesOnTheExitStatus() throws Exception {
        checkout.run("0 1 1").assertOneLineOnly(2, "N must be");
    }

    @Test
    void threadsLocaleAndCollectorChangeNoByte() throws Exception {
        Outcome expected = Outcome.of(SEARCH + " --threads 1");
        String options = "-Duser.language=de -Duser.country=DE -Dfile.encoding=UTF-16 -XX:+UseG1GC";
        assertThat(checkout.run(SEARCH + " --threads 5", Map.of("FLAGSTAR_JAVA_OPTS", options)))
                .isEqualTo(expected);
    }

    @Test
    void anotherJdkChangesNoByteAndPrintsNoWarning() throws Exception {
        List<Path> others = otherJdks();
        assumeFalse(others.isEmpty(), "no second JDK is installed beside this one");
        Outcome placed = Outcome.of(SEARCH);
        Outcome scored = Outcome.of("score - 1.4 1.0 --json --grid 100", placed.out());
        for (Path jdk : others) {
            Map<String, String> environment = Map.of("JAVA_HOME", jdk.toString(), "POINTS", placed.out());
            assertThat(checkout.run(SEARCH, environment)).isEqualTo(placed);
            String score = "echo \"$POINTS\" | \"$0\" score - 1.4 1.0 --json --grid 100";
            assertThat(Checkout.finish(checkout.start(score, environment))).isEqualTo(scored);
        }
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() throws Exception {
        // More output than a pipe holds, so that a write must fail.
        Process process = checkout.start("exec \"$0\" 3000 1.4 1 --effort 0.01 --decimals 30", Map.of());
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReported() throws Exception {
        checkout.run("1 1 1 > /dev/full").assertOneLineOnly(1, "cannot write to standard output");
    }

    @Test
    void aJobTooLargeForTheHeapIsRefusedWithTheCure() throws Exception {
        checkout.run("2000000 1.4 1", Map.of("FLAGSTAR_JAVA_OPTS", "-Xmx24m"))
                .assertOneLineOnly(2, "FLAGSTAR_JAVA_OPTS=-Xmx2g");
    }

    @Test
    void manyFeaturesFitASmallHeapAndTooManyAreRefused() throws Exception {
        Path region = checkout.root().resolveSibling("many.json");
        Map<String, String> small = Map.of("FLAGSTAR_JAVA_OPTS", "-Xmx16m -XX:TieredStopAtLevel=1");
        String triangle = "{\"type\":\"Polygon\",\"coordinates\":[[[9,48],[9.01,48],[9,48.01]]]}\n";
        String job = "1 --region many.json --each --effort 0.001 --threads 2 -o many.csv";
        Files.writeString(region, triangle.repeat(6000));
        assertThat(checkout.run(job, small).error()).startsWith("6000 points in 6000 features");
        assertThat(Files.readAllLines(region.resolveSibling("many.csv"))).hasSize(6001);

        Files.writeString(region, triangle.repeat(200_000));
        checkout.run(job, small).assertOneLineOnly(2, "reading many.json would need about");
    }

    /** Uses util-linux's {@code script} for a real terminal, and types Ctrl-C once progress shows on it. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCOnATerminalWritesTheBestSoFar() throws Exception {
        assumeTrue(Checkout.finish(checkout.start("script --version", Map.of())).status() == 0, "script is missing");
        // A build started in the background would hand down an ignored SIGINT.
        String run = "mkdir scratch; exec env --default-signal=INT FLAGSTAR_JAVA_OPTS=-Djava.io.tmpdir=scratch"
                + " \"$LAUNCHER\" 900 1.4 1 --effort 10000 --cells best.gpkg > best.csv";
        Process terminal = checkout.start(
                "LAUNCHER=$0 SHELL=/bin/sh exec script --quiet --return --command \"$RUN\" /dev/null",
                Map.of("RUN", run));

        assertThat(readUpTo('%', terminal.getInputStream())).matches("\r\\d+");
        terminal.getOutputStream().write(3);
        terminal.getOutputStream().flush();

        assertThat(new String(terminal.getInputStream().readAllBytes(), UTF_8))
                .contains("flagstar: interrupted", "900 points: mean distance");
        assertThat(terminal.waitFor()).isEqualTo(3);
        assertThat(Files.readAllLines(checkout.root().resolveSibling("best.csv")))
                .hasSize(900)
                .allMatch(line -> line.matches("[\\d.]+,[\\d.]+"));
        assertThat(checkout.root().resolveSibling("best.gpkg")).isNotEmptyFile();
        assertThat(checkout.root().resolveSibling("scratch")).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theSiteRunsUntilCtrlCAndEndsQuietly() throws Exception {
        Process site = checkout.start("exec env --default-signal=INT \"$0\" serve --port 0", Map.of());
        URI address = URI.create(readUpTo('\n', site.getInputStream()));
        try (InputStream page = address.resolve("star").toURL().openStream()) {
            assertThat(new String(page.readAllBytes(), UTF_8)).contains("Coins on a Star");
        }
        checkout.run("serve --port " + address.getPort())
                .assertOneLineOnly(2, "port " + address.getPort() + " is taken");

        Checkout.finish(checkout.start("kill -INT " + site.pid(), Map.of()));
        assertThat(Checkout.finish(site)).isEqualTo(new Outcome(0, "", ""));
    }

    private static String readUpTo(char end, InputStream in) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int c = in.read(); c >= 0 && c != end; c = in.read()) {
            text.append((char) c);
        }
        return text.toString();
    }

    private static List<Path> otherJdks() throws IOException {
        Path own = Path.of(System.getProperty("java.home")).toRealPath();
        try (Stream<Path> siblings = Files.list(own.getParent())) {
            return siblings.filter(jdk -> !jdk.equals(own) && !Files.isSymbolicLink(jdk) && isSupportedJdk(jdk))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isSupportedJdk(Path folder) {
        try {
            return SUPPORTED_JDK
                    .matcher(Files.readString(folder.resolve("release")))
                    .find();
        } catch (IOException notAJdk) {
            return false;
        }
    }
}
