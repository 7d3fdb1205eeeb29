package org.flagstar.benchmarks.suites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.benchmarks.contenders.Comparison;
import org.flagstar.benchmarks.contenders.FlagstarCommand;
import org.flagstar.benchmarks.contenders.GraphHopperPeer;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;
import org.locationtech.jts.geom.Envelope;

/**
 * Measures the discrete p-median: against the published totals for TSPLIB's fl1400 (Resende and Werneck, 2004), against
 * free sites for very many points, and against GraphHopper alone on real roads. Times are of the whole process.
 */
final class CandidatesSuite {
    private CandidatesSuite() {}

    static void run(Settings settings, Report report) {
        report.heading("Choosing among candidates");
        List<Target> targets = new ArrayList<>(List.of(publishedTotals(settings, report)));
        targets.add(largeGaps(settings, report));
        Table table = new Table("job", "Flagstar (CPU)", "against (CPU)", "ratio");
        targets.add(manyPoints(settings, table));
        targets.add(roads(settings, table));
        report.table(table);
        report.verdicts(targets);
    }

    private static Target publishedTotals(Settings settings, Report report) {
        Path points = settings.dataFile("demand/fl1400.csv");
        Table table = new Table("fl1400, sites", "published", "Flagstar", "excess", "gap", "time (CPU)");
        double worst = Double.NEGATIVE_INFINITY;
        for (List<String> row : ReferenceTable.rows("fl1400.tsv", settings)) {
            report.progress("fl1400: N = " + row.get(0));
            JsonRun run = JsonRun.of(row.get(0), "--demand", points, "--candidates", points);
            double excess = run.number("totalDistance") / Double.parseDouble(row.get(1)) - 1;
            worst = Math.max(worst, excess);
            table.addRow(
                    row.get(0),
                    row.get(1),
                    Figures.distance(run.number("totalDistance")),
                    Figures.share(excess),
                    Figures.share(run.number("gap")),
                    Figures.timing(run.timing()));
        }
        report.table(table);
        return Target.atMost("worst excess for fl1400", 1e-4, worst, Figures::share);
    }

    /** Every point is a candidate, and there are too many for one table. */
    private static Target largeGaps(Settings settings, Report report) {
        Table table = new Table("points", "sites", "total", "gap", "time (CPU)");
        double worst = 0;
        List<String> cases = List.of("rl5934 10", "usa13509 50", "pla85900 100", "pla85900 2000");
        for (String line : settings.quick() ? cases.subList(0, 1) : cases) {
            report.progress(line);
            String[] words = line.split(" ", 2);
            Path points = settings.dataFile("demand/" + words[0] + ".csv");
            JsonRun run = JsonRun.of(words[1], "--demand", points, "--candidates", points, "--crs", "planar");
            worst = Math.max(worst, run.number("gap"));
            table.addRow(
                    words[0],
                    words[1],
                    Figures.distance(run.number("totalDistance")),
                    Figures.share(run.number("gap")),
                    Figures.timing(run.timing()));
        }
        report.table(table);
        return Target.atMost("worst gap among very many candidates", 0.01, worst, Figures::share);
    }

    private static Target manyPoints(Settings settings, Table table) {
        int count = settings.quick() ? 10_000 : 100_000;
        Path demand = SyntheticFiles.customers(count);
        Path lots = SyntheticFiles.scatter("x,y", count / 20, new Envelope(0, 1e5, 0, 1e5));
        Comparison comparison = Comparison.run(
                settings.runs(),
                () -> FlagstarCommand.runInHeap(
                        "1g", 100, "--demand", demand, "--weight", "weight", "--candidates", lots),
                () -> FlagstarCommand.runInHeap("1g", 100, "--demand", demand, "--weight", "weight"));
        table.addRow(comparison.row("100 of " + Figures.count(count / 20) + " for " + Figures.count(count)
                + " points in 1 GB; free sites"));
        return Target.atMost("time among candidates over that for free sites", 1, comparison.ratio(), Figures::ratio);
    }

    private static Target roads(Settings settings, Table table) {
        Path roads = settings.dataFile("roads/andorra.osm.pbf");
        Path homes = SyntheticFiles.scatter("lon,lat", 1000, new Envelope(1.48, 1.62, 42.48, 42.58));
        Comparison comparison = Comparison.run(
                settings.runs(),
                () -> JsonRun.inJvm("-Dflagstar.cache=", 5, "--demand", homes, "--roads", roads)
                        .timeOnly(),
                () -> GraphHopperPeer.run(roads, homes));
        table.addRow(
                comparison.row("5 junctions for 1,000 points in Andorra, with no cache; import and routing alone"));
        return Target.atMost("time on roads over that of import and routing", 3, comparison.ratio(), Figures::ratio);
    }
}
