package org.flagstar.roads.internal.osm;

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
import org.flagstar.roads.internal.graph.GraphBuilder;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.flagstar.roads.internal.graph.StrongComponents;

/** Reads an OpenStreetMap file with GraphHopper, in memory, and copies the edges that one mode may use. */
public final class GraphImport {
    /**
     * Part of a cache entry's name: GraphHopper's version, then ours. Raise ours if the graph or its format changes.
     */
    public static final String VERSION = "11.0-4";

    /** Roughly how many times larger a file is as XML than as PBF. More refuses fewer files for lack of memory. */
    private static final int XML_BYTES_PER_PBF_BYTE = 20;

    private GraphImport() {}

    /** Imports a file. The caller adds the file's name to a refusal. */
    public static RoadGraph read(OsmFile osm, TravelMode mode) throws IOException {
        // The roads take about as much memory as the whole file does in PBF, even if most of it is buildings.
        TooLargeException.requireHeap(
                "reading the roads", osm.isPbf() ? osm.size() : osm.size() / XML_BYTES_PER_PBF_BYTE);
        RoadGraph graph = osm.isPbf() ? readPbf(osm, mode) : readXml(osm, mode);
        StrongComponents.labelAndExcludeSmall(graph);
        if (Arrays.stream(graph.snapRadii()).noneMatch(radius -> radius == RoadGraph.MAX_SNAP_RADIUS)) {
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
        if (!PbfBlocks.hasLocationsOnWays(osm)) {
            return read(osm.path(), new RoadRules(mode));
        }
        try (TempFile copy = TempFile.create(".pbf")) {
            PbfNormaliser.copy(osm, copy.path());
            return read(copy.path(), new RoadRules(mode));
        }
    }

    private static RoadGraph readXml(OsmFile osm, TravelMode mode) throws IOException {
        try (TempFile copy = TempFile.create(".osm");
                TempFile wayBuffer = TempFile.create(".osm")) {
            OsmXmlNormaliser.copy(osm, copy.path(), wayBuffer.path());
            return read(copy.path(), new RoadRules(mode));
        }
    }

    private record TempFile(Path path) implements AutoCloseable {
        static TempFile create(String extension) {
            try {
                Path path = Files.createTempFile("flagstar-", extension);
                // For a run that is interrupted.
                path.toFile().deleteOnExit();
                return new TempFile(path);
            } catch (IOException e) {
                throw NoteCode.UNWRITABLE.refusal(
                        "needs a copy in {}, which cannot be written; an ordinary .osm.pbf file needs none",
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
            WholeRoadsReader reader = new WholeRoadsReader(graph, rules);
            try {
                reader.setFile(file.toFile()).readGraph();
            } catch (RuntimeException e) {
                // GraphHopper wraps an error in the file as a cause. It also throws, with no cause, if it finds no
                // road.
                if (e.getCause() != null) {
                    throw refusalOf(e);
                }
                if (graph.getNodes() > 0) {
                    throw e;
                }
            }
            reader.requireWholeRoads();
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
        if (reason.contains("must be located before")) {
            return NoteCode.MALFORMED.refusal(
                    "does not have its nodes before its ways; sort it with: {}", OsmFile.osmium("sort"));
        }
        if (reason.contains("duplicate OSM node")) {
            return OsmFile.withHistory();
        }
        if (reason.contains("must not be negative")) {
            return NoteCode.MALFORMED.refusal(
                    "has negative IDs, as an editor gives to new objects; renumber them with: {}",
                    OsmFile.osmiumKeepingLocations("renumber"));
        }
        return NoteCode.MALFORMED.refusal(
                "is damaged, or is a kind of OpenStreetMap file that is not read ({})", reason);
    }

    private static RoadGraph usablePart(BaseGraph graph, RoadRules rules) {
        GraphBuilder usable = new GraphBuilder(graph.getNodes());
        for (AllEdgesIterator edge = graph.getAllEdges(); edge.next(); ) {
            int forward = rules.speed(edge, true);
            int backward = rules.speed(edge, false);
            if (forward > 0 || backward > 0) {
                PointList points = edge.fetchWayGeometry(FetchMode.ALL);
                for (int point = 0; point < points.size(); point++) {
                    usable.addPoint(points.getLon(point), points.getLat(point));
                }
                usable.addEdge(
                        edge.getBaseNode(),
                        edge.getAdjNode(),
                        edge.getDistance(),
                        forward,
                        backward,
                        rules.snapRadius(edge));
            }
        }
        return usable.build();
    }
}
