package org.flagstar.benchmarks.suites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.benchmarks.contenders.Duel;
import org.flagstar.benchmarks.contenders.FlagstarCommand;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.contenders.Region;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;
import org.locationtech.jts.geom.Geometry;

/** Equal shares, capacities and the walk, whole process. */
final class SharesSuite {
    private SharesSuite() {}

    static void run(Settings settings, Report report) {
        report.heading("Equal shares and capacities");
        List<Target> targets = new ArrayList<>(equalAreas(settings, report));
        for (int effort : settings.efforts()) {
            targets.add(capacitatedMedians(effort, settings, report));
        }
        targets.addAll(large(settings, report));
        report.verdicts(targets);
    }

    private static List<Target> equalAreas(Settings settings, Report report) {
        Table table =
                new Table("field", "N", "spcosa", "Flagstar", "areas differ by", "time (CPU)", "its recorded CPU time");
        double worstMean = 0;
        double worstArea = 0;
        double worstTime = 0;
        for (List<String> row : RecordTable.rows("equal_area.tsv", settings)) {
            report.progress("equal areas: " + row.get(0));
            Path field =
                    settings.dataFile("fields/" + row.get(0) + (row.get(0).equals("meuse_area") ? ".wkt" : ".shp"));
            Path cells = MadeUpFiles.output(".geojson");
            JsonRun run = JsonRun.median(
                    settings.runs(),
                    () -> JsonRun.of(
                            row.get(1), "--region", field, "--crs", "planar", "--equal-shares", "--cells", cells));
            DoubleSummaryStatistics areas = Region.outlines(cells).stream()
                    .mapToDouble(Geometry::getArea)
                    .summaryStatistics();
            double spread = (areas.getMax() - areas.getMin()) / areas.getAverage();
            worstMean = Math.max(worstMean, run.number("meanDistance") / Double.parseDouble(row.get(2)));
            worstArea = Math.max(worstArea, spread);
            worstTime = Math.max(worstTime, run.timing().seconds() / Double.parseDouble(row.get(3)));
            table.addRow(
                    row.get(0),
                    row.get(1),
                    row.get(2),
                    Figures.distance(run.number("meanDistance")),
                    Figures.share(spread),
                    Figures.timing(run.timing()),
                    row.get(3) + " s");
        }
        report.table(table);
        return List.of(
                Target.atMost("worst excess over spcosa's mean", 0, worstMean - 1, Figures::share),
                Target.atMost("widest spread of the written areas", 1e-6, worstArea, Figures::share),
                Target.atMost("time over spcosa's recorded time", 0.1, worstTime, Figures::ratio));
    }

    private static Target capacitatedMedians(int effort, Settings settings, Report report) {
        Table table = new Table("case, at effort " + effort, "optimum", "Flagstar", "time (CPU)");
        double worst = 0;
        for (List<String> row : RecordTable.rows("pmedcap.tsv", settings)) {
            report.progress(row.get(0));
            List<int[]> points = pointsOf(settings.dataFile("discrete/pmedcap/" + row.get(0) + ".txt"));
            StringBuilder demand = new StringBuilder("id,weight\n");
            StringBuilder costs = new StringBuilder("site,demand,cost\n");
            for (int[] point : points) {
                demand.append(point[0] + "," + point[3] + "\n");
                // The published totals are not weighted, so each cost is for one unit of the weight.
                points.forEach(site -> costs.append(site[0] + "," + point[0] + ","
                        + Math.floor(Math.hypot(site[1] - point[1], site[2] - point[2])) / point[3] + "\n"));
            }
            JsonRun run = JsonRun.of(
                    row.get(1),
                    "--capacity",
                    row.get(2),
                    "--costs",
                    MadeUpFiles.write(".csv", costs.toString()),
                    "--demand",
                    MadeUpFiles.write(".csv", demand.toString()),
                    "--weight",
                    "weight",
                    "--effort",
                    effort);
            long total = Math.round(run.number("totalDistance"));
            worst = Math.max(worst, (double) total / Double.parseDouble(row.get(3)) - 1);
            table.addRow(row.get(0), row.get(3), String.valueOf(total), Figures.timing(run.timing()));
        }
        report.table(table);
        return Target.atMost(
                "worst excess with capacities, at effort " + effort, effort == 1 ? 0.005 : 0, worst, Figures::share);
    }

    /** Each is a number, an x, a y and a weight. */
    private static List<int[]> pointsOf(Path file) {
        try {
            return Files.readAllLines(file).stream()
                    .skip(2)
                    .filter(line -> !line.isBlank())
                    .map(line -> Stream.of(line.strip().split(" +", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Target> large(Settings settings, Report report) {
        report.progress("shares: large jobs");
        Path country = settings.dataFile("regions/switzerland.wkt");
        int cells = settings.quick() ? 50 : 1000;
        Duel equal = Duel.run(
                settings.runs(),
                () -> FlagstarCommand.run(cells, "--region", country, "--equal-shares"),
                () -> FlagstarCommand.place(cells, country));
        int count = settings.quick() ? 5000 : 100_000;
        Path customers = MadeUpFiles.customers(count);
        // A customer weighs 50.5 on average, so this leaves a tenth to spare.
        long capacity = Math.round(1.1 * 50.5 * count / 50);
        Duel limited = Duel.run(
                settings.runs(),
                () -> FlagstarCommand.runInHeap(
                        "1g", 50, "--demand", customers, "--weight", "weight", "--capacity", capacity),
                () -> FlagstarCommand.runInHeap("1g", 50, "--demand", customers, "--weight", "weight"));
        Table table = new Table("job", "with (CPU)", "without (CPU)", "ratio");
        table.addRow(equal.row(Figures.count(cells) + " equal cells in Switzerland"));
        table.addRow(limited.row("50 sites with capacities for " + Figures.count(count) + " points, in 1 GB"));
        report.table(table);
        return List.of(
                Target.atMost("time with equal shares over that without", 5, equal.ratio(), Figures::ratio),
                Target.atMost("time with capacities over that without", 10, limited.ratio(), Figures::ratio));
    }
}
