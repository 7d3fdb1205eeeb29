package org.flagstar.benchmarks.suites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.benchmarks.contenders.HighsPeer;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;

/**
 * Solves the p-median and the p-centre on OR-Library's 40 graphs, and compares the times with those of HiGHS. Each case
 * runs once. Times are of the whole process.
 */
final class PmedSuite {
    /** HiGHS is given the p-centre of only the smallest, as it finishes few even of those. */
    private static final int CENTRES_FOR_HIGHS = 5;

    /** Times for the p-centre are judged only where HiGHS needs longer than this. */
    private static final double LONG_SECONDS = 10;

    private final Table table = new Table(
            "case", "total", "gap", "time (CPU)", "with --prove", "HiGHS", "ratio", "radius", "its time", "HiGHS");
    private int missedTotals;
    private int unproven;
    private int missedRadii;
    private double widestGap;
    private double worstRadiusTime;
    private final List<Double> meanRatios = new ArrayList<>();
    private final List<Double> radiusRatios = new ArrayList<>();

    private PmedSuite() {}

    static void run(Settings settings, Report report) {
        PmedSuite suite = new PmedSuite();
        List<PmedCase> cases = PmedCase.all(settings);
        for (int at = 0; at < cases.size(); at++) {
            report.progress(cases.get(at).name());
            suite.measure(cases.get(at), cases.get(at).costs(settings), at < CENTRES_FOR_HIGHS);
        }
        report.heading("OR-Library's p-median cases");
        report.paragraph(HighsPeer.CAVEAT);
        report.table(suite.table);
        report.verdicts(suite.targets());
    }

    private void measure(PmedCase known, Path costs, boolean hasCentrePeer) {
        JsonRun mean = JsonRun.of(known.count(), "--costs", costs);
        JsonRun proof = JsonRun.of(known.count(), "--costs", costs, "--prove");
        JsonRun centre = JsonRun.of(known.count(), "--costs", costs, "--goal", "farthest");
        HighsPeer peer = HighsPeer.solve("mean", known.count(), costs);
        HighsPeer centrePeer = hasCentrePeer ? HighsPeer.solve("farthest", known.count(), costs) : null;
        missedTotals += Math.abs(mean.number("totalDistance") - known.total()) < 1e-6 ? 0 : 1;
        unproven += proof.isOptimal() ? 0 : 1;
        missedRadii += centre.number("maxDistance") == known.radius() ? 0 : 1;
        widestGap = Math.max(widestGap, mean.number("gap"));
        worstRadiusTime = Math.max(
                worstRadiusTime, centre.timing().seconds() / mean.timing().seconds());
        double ratio = proof.timing().seconds() / peer.timing().seconds();
        if (peer.hasFinished()) {
            meanRatios.add(ratio);
        }
        if (centrePeer != null && centrePeer.timing().seconds() > LONG_SECONDS) {
            radiusRatios.add(centre.timing().seconds() / centrePeer.timing().seconds());
        }
        table.addRow(
                known.name(),
                String.valueOf(Math.round(mean.number("totalDistance"))),
                Figures.share(mean.number("gap")),
                Figures.timing(mean.timing()),
                Figures.timing(proof.timing()),
                peer.describe(),
                Figures.ratio(ratio),
                Figures.number(centre.number("maxDistance")),
                Figures.timing(centre.timing()),
                centrePeer == null ? "" : centrePeer.describe());
    }

    private List<Target> targets() {
        return List.of(
                Target.atMost("totals that are not the optimum", 0, missedTotals, Figures::number),
                Target.atMost("widest gap at the default effort", 0.015, widestGap, Figures::share),
                Target.atMost("totals that --prove leaves unproven", 0, unproven, Figures::number),
                Target.atMost(
                        "time of a proof over HiGHS's, where that finishes", 0.1, worst(meanRatios), Figures::ratio),
                Target.atMost("radii that are not the optimum", 0, missedRadii, Figures::number),
                Target.atMost("time of a radius over that of the mean", 5, worstRadiusTime, Figures::ratio),
                Target.atMost(
                        "time of a radius over HiGHS's, where that is over 10 s",
                        0.1,
                        worst(radiusRatios),
                        Figures::ratio));
    }

    private static double worst(List<Double> ratios) {
        return ratios.stream().max(Double::compare).orElse(Double.NaN);
    }
}
