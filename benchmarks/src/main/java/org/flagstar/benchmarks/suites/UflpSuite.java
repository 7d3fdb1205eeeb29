package org.flagstar.benchmarks.suites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.flagstar.benchmarks.contenders.HighsPeer;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;

/**
 * Solves the fixed-charge location problem on OR-Library's and Kratica's instances, and compares the times with those
 * of HiGHS. Each case runs once. Times are of the whole process.
 */
final class UflpSuite {
    /** Times are judged only where HiGHS needs longer than this. */
    private static final double LONG_SECONDS = 5;

    /** The published totals have three decimals, and some are cut off rather than rounded. */
    private static final double PRECISION = 0.001;

    private UflpSuite() {}

    /** An instance as the command reads it: a table of costs, and a list of sites with their opening costs. */
    private record Instance(Path costs, Path sites) {}

    static void run(Settings settings, Report report) {
        Table table = new Table(
                "case", "optimum", "Flagstar", "sites", "gap", "time (CPU)", "with --prove", "HiGHS", "ratio");
        int missed = 0;
        int unproven = 0;
        double worstRatio = 0;
        for (List<String> row : ReferenceTable.rows("uflp.tsv", settings)) {
            report.progress(row.get(0));
            Instance instance = read(settings.dataFile("discrete/uflp/" + row.get(0) + ".txt"));
            JsonRun run = solve(instance);
            JsonRun proof = solve(instance, "--prove");
            HighsPeer peer = HighsPeer.cheapest(instance.sites(), instance.costs());
            double total = run.number("totalCost");
            double ratio = run.timing().seconds() / peer.timing().seconds();
            missed += Math.abs(total - Double.parseDouble(row.get(1))) <= PRECISION ? 0 : 1;
            unproven += proof.isOptimal() ? 0 : 1;
            worstRatio = Math.max(worstRatio, peer.timing().seconds() > LONG_SECONDS ? ratio : 0);
            table.addRow(
                    row.get(0),
                    row.get(1),
                    String.format(Locale.ROOT, "%.3f", total),
                    Figures.number(run.number("count")),
                    Figures.share(1 - run.number("goalBound") / total),
                    Figures.timing(run.timing()),
                    Figures.timing(proof.timing()) + (proof.isOptimal() ? "" : ", unproven"),
                    peer.describe(),
                    Figures.ratio(ratio));
        }
        report.heading("Opening costs and a free count");
        report.paragraph(HighsPeer.CAVEAT);
        report.table(table);
        report.verdicts(List.of(
                Target.atMost("totals that are not the optimum", 0, missed, Figures::number),
                Target.atMost("totals that --prove leaves unproven", 0, unproven, Figures::number),
                Target.atMost("time over HiGHS's, where that is over 5 s", 0.1, worstRatio, Figures::ratio)));
    }

    private static JsonRun solve(Instance instance, Object... more) {
        Stream<Object> job = Stream.of(
                "--goal",
                "cost",
                "--site-cost",
                "cost",
                "--costs",
                instance.costs(),
                "--candidates",
                instance.sites(),
                "--candidate-id",
                "id");
        return JsonRun.of(Stream.concat(job, Stream.of(more)).toArray());
    }

    /**
     * A file has the numbers of sites and customers, then each site's capacity and opening cost, and then each
     * customer's demand and the cost of serving all of it from each site. Capacities and demands play no part.
     */
    private static Instance read(Path file) {
        String[] words;
        try {
            words = Files.readString(file).strip().split("\\s+", -1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int count = Integer.parseInt(words[0]);
        StringBuilder sites = new StringBuilder("id,cost\n");
        StringBuilder costs = new StringBuilder("site,demand,cost\n");
        for (int site = 1; site <= count; site++) {
            sites.append(site + "," + Double.parseDouble(words[2 * site + 1]) + "\n");
            for (int customer = 1; customer <= Integer.parseInt(words[1]); customer++) {
                String cost = words[2 + 2 * count + (customer - 1) * (count + 1) + site];
                costs.append(site + "," + customer + "," + Double.parseDouble(cost) + "\n");
            }
        }
        return new Instance(
                SyntheticFiles.write(".csv", costs.toString()), SyntheticFiles.write(".csv", sites.toString()));
    }
}
