package org.flagstar.benchmarks.suites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.benchmarks.contenders.Comparison;
import org.flagstar.benchmarks.contenders.GraphHopperPeer;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.measure.Timing;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.flagstar.roads.internal.osm.GraphImport;
import org.flagstar.roads.internal.osm.OsmFile;

/** Measures siting and service areas on the roads of made-up towns, and Andorra's roads as a layer of lines. */
final class RoadsSuite {
    /** GraphHopper routes from one point in so many, so that its time is that share of what a whole table takes. */
    private static final int PEER_SHARE = 10;

    private RoadsSuite() {}

    static void run(Settings settings, Report report) {
        Table table = new Table("case", "time (CPU)", "beside", "ratio", "gap");
        List<Target> targets = new ArrayList<>();
        for (boolean isPlain : List.of(true, false)) {
            report.progress(isPlain ? "grid towns" : "towns with main roads");
            measureTowns(settings, isPlain, table, targets);
        }
        report.progress("Andorra as lines");
        targets.add(Target.atMost(
                "greatest difference of a cost by lines from that by OpenStreetMap",
                0.01,
                linesAgainstOsm(settings),
                Figures::share));

        report.heading("Roads");
        report.paragraph("Whole process. Flagstar's roads are in its cache.");
        report.table(table);
        report.verdicts(targets);
    }

    private static void measureTowns(Settings settings, boolean isPlain, Table table, List<Target> targets) {
        String kind = isPlain ? "grid: " : "main roads: ";
        int points = settings.quick() ? 500 : 5000;
        SyntheticTown town = SyntheticTown.of(settings.quick() ? 60 : 316, isPlain);
        JsonRun small = place(settings.runs(), town, 10, points, "-Xmx1g");
        Timing peer = GraphHopperPeer.run(town.roads(), town.homes(points / PEER_SHARE))
                .timing();
        addRow(table, kind + "10 sites in 1 GB, beside routing from a tenth of the points", small, peer);
        targets.add(Target.atMost(
                kind + "time over that of routing from a tenth of the points",
                1,
                small.timing().seconds() / peer.seconds(),
                Figures::ratio));
        targets.add(Target.atMost(kind + "gap", 0.02, small.number("gap"), Figures::share));

        JsonRun large = place(1, SyntheticTown.of(settings.quick() ? 100 : 1000, isPlain), 50, 10 * points, "-Xmx2g");
        addRow(table, kind + "50 sites, for 10 times the points and junctions, in 2 GB", large, small.timing());
        targets.add(Target.atMost(
                kind + "time of the large town over that of the small",
                15,
                large.timing().seconds() / small.timing().seconds(),
                Figures::ratio));

        Path sites = town.homes(50);
        Path homes = town.homes(points);
        Path cells = SyntheticFiles.output(".geojson");
        Comparison areas = Comparison.run(
                settings.runs(),
                () -> JsonRun.of("score", sites, "--demand", homes, "--roads", town.roads(), "--cells", cells)
                        .timeOnly(),
                () -> JsonRun.of("score", sites, "--demand", homes, "--roads", town.roads())
                        .timeOnly());
        table.addRow(areas.row(kind + "scoring 50 sites with their service areas, and without", ""));
        targets.add(
                Target.atMost(kind + "time with service areas over that of scoring", 2, areas.ratio(), Figures::ratio));
    }

    private static JsonRun place(int runs, SyntheticTown town, int count, int points, String heap) {
        // This fills the cache, within the same heap.
        Path one = town.homes(1);
        JsonRun.inJvm(heap, "score", one, "--demand", one, "--roads", town.roads());
        Path homes = town.homes(points);
        return JsonRun.median(runs, () -> JsonRun.inJvm(heap, count, "--demand", homes, "--roads", town.roads()));
    }

    private static void addRow(Table table, String label, JsonRun run, Timing beside) {
        table.addRow(
                label,
                Figures.timing(run.timing()),
                Figures.timing(beside),
                Figures.ratio(run.timing().seconds() / beside.seconds()),
                Figures.share(run.number("gap")));
    }

    /** The greatest relative difference among the costs between some junctions. */
    private static double linesAgainstOsm(Settings settings) {
        try {
            Path osm = settings.dataFile("roads/andorra.osm.pbf");
            RoadGraph graph = GraphImport.read(OsmFile.at(osm), TravelMode.CAR);
            Path homes = junctions(graph, 1000);
            Path sites = junctions(graph, 50);
            Path byOsm = SyntheticFiles.output(".csv");
            Path byLines = SyntheticFiles.output(".csv");
            JsonRun.of("score", sites, "--demand", homes, "--roads", osm, "--write-costs", byOsm);
            JsonRun.of(
                    "score",
                    sites,
                    "--demand",
                    homes,
                    "--roads",
                    asLines(graph),
                    "--speed",
                    "kmh",
                    "--one-way",
                    "oneway",
                    "--write-costs",
                    byLines);
            double[] expected = costsIn(byOsm);
            double[] found = costsIn(byLines);
            return IntStream.range(0, expected.length)
                    .filter(pair -> found[pair] != expected[pair])
                    .mapToDouble(pair -> Math.abs(found[pair] / expected[pair] - 1))
                    .max()
                    .orElse(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path junctions(RoadGraph graph, int count) {
        return SyntheticFiles.write(
                ".csv",
                new Random(count)
                        .ints(0, graph.edgeCount())
                        .filter(edge -> graph.snapRadii()[edge] == RoadGraph.MAX_SNAP_RADIUS)
                        .limit(count)
                        .map(edge -> graph.shapeStarts()[edge])
                        .mapToObj(point -> graph.longitude(point) + "," + graph.latitude(point))
                        .collect(Collectors.joining("\n", "lon,lat\n", "\n")));
    }

    /** Each direction of each edge, as a one-way line with its speed. */
    private static Path asLines(RoadGraph graph) {
        StringBuilder table = new StringBuilder("kmh,oneway,WKT\n");
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            String line = IntStream.range(graph.shapeStarts()[edge], graph.shapeStarts()[edge + 1])
                    .mapToObj(point -> graph.longitude(point) + " " + graph.latitude(point))
                    .collect(Collectors.joining(",", "\"LINESTRING (", ")\"\n"));
            for (int way : new int[] {1, -1}) {
                int speed = (way > 0 ? graph.forward() : graph.backward())[edge];
                table.append(speed == 0 ? "" : (double) speed / RoadGraph.speedOf(1) + "," + way + "," + line);
            }
        }
        return SyntheticFiles.write(".csv", table.toString());
    }

    private static double[] costsIn(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(row -> row.substring(row.lastIndexOf(',') + 1))
                .mapToDouble(cost -> cost.isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(cost))
                .toArray();
    }
}
