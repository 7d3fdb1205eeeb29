package org.flagstar.roads.internal.osm;

import com.carrotsearch.hppc.IntArrayList;
import com.graphhopper.reader.osm.OSMReader;
import com.graphhopper.routing.OSMReaderConfig;
import com.graphhopper.routing.util.AllEdgesIterator;
import com.graphhopper.storage.BaseGraph;
import com.graphhopper.util.FetchMode;
import com.graphhopper.util.PointList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.flagstar.roads.internal.graph.Scraps;

/** Has GraphHopper read a file in memory, and keeps the edges that one mode of travel may use. */
public final class GraphImport {
    /** GraphHopper's version, and then ours. Raise ours with any change to what a file's graph is, or to how it is kept. */
    public static final String VERSION = "11.0-1";

    private GraphImport() {}

    /** A refusal does not name the file. */
    public static RoadGraph read(OsmFile osm, TravelMode mode) throws IOException {
        // Even where most of a file is buildings, its roads take about as much memory as the whole does when packed.
        TooLargeException.requireHeap("reading the roads", osm.isPbf() ? osm.size() : osm.size() / 20);
        RoadGraph graph = osm.isPbf() ? readPbf(osm, mode) : readXml(osm, mode);
        Scraps.mark(graph);
        if (Arrays.stream(graph.reaches()).noneMatch(reach -> reach == RoadGraph.FULL_REACH)) {
            throw NoteCode.EMPTY.refusal(
                    graph.edgeCount() == 0
                            ? "has no roads for travel {}"
                            : "has no streets for travel {} that lead there and back",
                    switch (mode) {
                        case CAR -> "by car";
                        case BIKE -> "by bike";
                        case FOOT -> "on foot";
                    });
        }
        return graph;
    }

    private static RoadGraph readPbf(OsmFile osm, TravelMode mode) throws IOException {
        PbfBlocks.requireWhole(osm);
        return read(osm.path(), new RoadRules(mode));
    }

    private static RoadGraph readXml(OsmFile osm, TravelMode mode) throws IOException {
        try (Scratch copy = Scratch.create();
                Scratch spare = Scratch.create()) {
            TidyXml.copy(osm, copy.path(), spare.path());
            return read(copy.path(), new RoadRules(mode));
        }
    }

    private record Scratch(Path path) implements AutoCloseable {
        static Scratch create() {
            try {
                Path path = Files.createTempFile("flagstar-", ".osm");
                // For a run that is interrupted.
                path.toFile().deleteOnExit();
                return new Scratch(path);
            } catch (IOException e) {
                throw NoteCode.UNWRITABLE.refusal(
                        "needs a copy in {}, which cannot be written; an .osm.pbf file needs none",
                        System.getProperty("java.io.tmpdir"));
            }
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(path);
        }
    }

    private static RoadGraph read(Path file, RoadRules rules) throws IOException {
        try (BaseGraph graph = new BaseGraph.Builder(rules.encoding).create()) {
            try {
                new OSMReader(graph, rules.parsers, new OSMReaderConfig().setParseWayNames(false))
                        .setFile(file.toFile())
                        .readGraph();
            } catch (RuntimeException e) {
                // A fault of the file has a cause. Without one, GraphHopper objects that it found no road.
                if (e.getCause() != null) {
                    throw refusalOf(e);
                }
                if (graph.getNodes() > 0) {
                    throw e;
                }
            }
            return usablePart(graph, rules);
        }
    }

    private static RefusalException refusalOf(RuntimeException failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return reason.contains("must be located before")
                ? NoteCode.MALFORMED.refusal("does not have its nodes before its ways; sort it, as with osmium sort")
                : NoteCode.MALFORMED.refusal(
                        "is damaged, or is a kind of OpenStreetMap file that is not read ({})", reason);
    }

    private static RoadGraph usablePart(BaseGraph graph, RoadRules rules) {
        int[] numbers = new int[graph.getNodes()];
        Arrays.fill(numbers, -1);
        int nodeCount = 0;
        IntArrayList tails = new IntArrayList();
        IntArrayList heads = new IntArrayList();
        IntArrayList lengths = new IntArrayList();
        IntArrayList forward = new IntArrayList();
        IntArrayList backward = new IntArrayList();
        IntArrayList reaches = new IntArrayList();
        IntArrayList bends = IntArrayList.from(0);
        IntArrayList shape = new IntArrayList();
        for (AllEdgesIterator edge = graph.getAllEdges(); edge.next(); ) {
            int there = rules.speed(edge, true);
            int back = rules.speed(edge, false);
            if (there == 0 && back == 0) {
                continue;
            }
            for (int node : new int[] {edge.getBaseNode(), edge.getAdjNode()}) {
                numbers[node] = numbers[node] < 0 ? nodeCount++ : numbers[node];
            }
            tails.add(numbers[edge.getBaseNode()]);
            heads.add(numbers[edge.getAdjNode()]);
            lengths.add(Math.max(1, (int) Math.round(1000 * edge.getDistance())));
            forward.add(there);
            backward.add(back);
            reaches.add(rules.reach(edge));
            PointList points = edge.fetchWayGeometry(FetchMode.ALL);
            for (int point = 0; point < points.size(); point++) {
                shape.add((int) Math.round(RoadGraph.PER_DEGREE * points.getLon(point)));
                shape.add((int) Math.round(RoadGraph.PER_DEGREE * points.getLat(point)));
            }
            bends.add(shape.size() / 2);
        }
        return new RoadGraph(
                tails.toArray(),
                heads.toArray(),
                lengths.toArray(),
                forward.toArray(),
                backward.toArray(),
                reaches.toArray(),
                bends.toArray(),
                shape.toArray(),
                new int[nodeCount]);
    }
}
