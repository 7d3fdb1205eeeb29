package org.flagstar.benchmarks;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.flagstar.benchmarks.contenders.FlagstarCommand;
import org.flagstar.benchmarks.contenders.KMeansPeer;
import org.flagstar.benchmarks.contenders.LloydPeer;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.suites.Settings;
import org.flagstar.benchmarks.suites.Suite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. Start it with {@code benchmarks/run}, which installs the peers. */
@Command(
        name = "benchmarks/run",
        description = "Runs Flagstar beside its peers, and prints the figures and their targets as Markdown.",
        sortOptions = false)
public final class Main implements Runnable {
    @Parameters(
            paramLabel = "SUITE",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: start, evaluation, small and outline.")
    private List<Suite> suites = List.of(Suite.START, Suite.EVALUATION, Suite.SMALL, Suite.OUTLINE);

    @Option(names = "--runs", paramLabel = "R", description = "Take each median over R runs. Default: 5.")
    private int runs = 5;

    @Option(names = "--every-n", description = "In small, try every N from 1 to 100, not a spread of them.")
    private boolean everyCount;

    @Option(names = "--effort", paramLabel = "E", split = ",", description = "In quality, 1 or 10. Default: both.")
    private List<Integer> efforts = List.of(1, 10);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The files for the suites on real regions and demand: see docs/benchmarks.md.")
    private @Nullable Path data;

    @Option(names = "--quick", description = "Only check that the suites work: one short run of a few cases.")
    private boolean quick;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    @Override
    public void run() {
        Settings settings = settings();
        Report report = new Report(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8));
        report.heading("Hardware and versions");
        report.table(setUp());
        report.paragraph(
                quick
                        ? "A quick run only shows that the suites work. Do not quote its figures."
                        : "Runs per median: " + runs + ". CPU time, summed over all threads, is in brackets.");
        suites.forEach(suite -> suite.run(settings, report));
        report.tally();
    }

    private Settings settings() {
        if (data == null && suites.stream().anyMatch(Suite::needsData)) {
            throw new ParameterException(
                    new CommandLine(this),
                    suites.stream().filter(Suite::needsData).findFirst().orElseThrow() + " needs --data DIR");
        }
        try {
            return new Settings(quick ? 1 : runs, quick, everyCount, efforts, data);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(new CommandLine(this), e.getMessage(), e);
        }
    }

    /** Asking for the versions also builds Flagstar and fills the file cache, so that no timed run pays for either. */
    private static Table setUp() {
        Table table = new Table("part", "in this run");
        table.addRow("machine", Machine.hardware() + ", " + Machine.system());
        table.addRow("Flagstar", FlagstarCommand.version() + ", " + Machine.java());
        table.addRow("Lloyd peer", LloydPeer.version());
        table.addRow("k-means peer", KMeansPeer.version());
        return table;
    }
}
