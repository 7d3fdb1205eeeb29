package org.flagstar.roads.internal.lines;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.distance.Distances;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.GraphBuilder;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.flagstar.roads.internal.graph.StrongComponents;

/**
 * Makes a {@link RoadGraph} of a layer of lines. Vertices within {@link #TOLERANCE_METRES} of each other are merged, and
 * each line is cut into edges at those that are passed more than once. Lines that only cross do not join, so a bridge
 * stays apart from the road below it. Lengths are geodesics on WGS 84.
 */
public final class LineImport {
    /** More would close wider gaps that digitising leaves, and would join more lines that only come close. */
    static final double TOLERANCE_METRES = 0.1;

    /** Merging is transitive only so far, or a line with a vertex every few centimetres would shrink to a point. */
    private static final double MAX_MERGED_METRES = 5 * TOLERANCE_METRES;

    /** A longer edge is cut, as the graph keeps lengths as millimetres in an int. */
    private static final double MAX_EDGE_METRES = 1e6;

    /** Vertices that are on average nearer than this are degrees, which have been taken for metres. */
    private static final double MIN_MEAN_SEGMENT_METRES = 0.01;

    private final Polylines lines;
    private final double[] positions;
    private final SiteDistances geodesics;

    private LineImport(Polylines lines, StraightDistance ground) {
        this.lines = lines;
        positions = ground.toSpace(lines.degrees());
        geodesics = new SiteDistances(ground.shape(), positions);
    }

    /** Imports a layer, and notes what was assumed and where its lines do not join. */
    public static RoadGraph read(
            Layer layer, LineColumns columns, TravelMode mode, boolean isTime, Consumer<Note> notes)
            throws InputException {
        Crs crs = layer.crs().orElse(Crs.planar());
        Conversion toDegrees = conversionFrom(crs, layer);
        RoadGraph graph = graphOf(layer, toDegrees, columns, mode, isTime, notes);
        StrongComponents.labelAndExcludeSmall(graph);
        if (Arrays.stream(graph.snapRadii()).allMatch(radius -> radius == 0)) {
            throw new InputException(layer.source(), NoteCode.EMPTY.note("has no lines that lead there and back"));
        }
        if (!toDegrees.isIdentity() && toDegrees.note().code() == NoteCode.DATUM_SHIFT) {
            notes.accept(toDegrees.note().at(layer.source()));
        }
        new NetworkGaps(graph, new Conversion(Crs.wgs84(), crs)).report(note -> notes.accept(note.at(layer.source())));
        return graph;
    }

    private static Conversion conversionFrom(Crs crs, Layer layer) throws InputException {
        try {
            return new Conversion(crs, Crs.wgs84());
        } catch (RefusalException e) {
            throw new InputException(
                    layer.source(),
                    crs.isPlanar()
                            ? NoteCode.NO_CRS.note(
                                    "is planar, but roads need their place on the Earth; state the coordinate system")
                            : e.note());
        }
    }

    private static RoadGraph graphOf(
            Layer layer,
            Conversion toDegrees,
            LineColumns columns,
            TravelMode mode,
            boolean isTime,
            Consumer<Note> notes)
            throws InputException {
        Passage[] passages = columns.passages(layer, notes);
        Polylines lines = Polylines.of(layer, feature -> passages[feature] != Passage.CLOSED, toDegrees, notes);
        BitSet roads = new BitSet();
        Arrays.stream(lines.features()).forEach(roads::set);
        double[] speeds = columns.speeds(layer, roads::get, mode, isTime, notes);
        LineImport work = new LineImport(lines, Distances.of(layer.withCrs(Crs.wgs84()), notes));
        if (work.meanSegment() < MIN_MEAN_SEGMENT_METRES) {
            throw new InputException(
                    layer.source(),
                    NoteCode.CRS_MISMATCH.note(
                            "has lines of next to no length in {}; if it has longitude and latitude, save it with that system",
                            layer.crs().orElseThrow()));
        }
        return work.cut(work.mergedVertices(), speeds, passages);
    }

    private double metres(int vertex, int other) {
        return geodesics.between(positions, vertex, positions, other);
    }

    private double meanSegment() {
        double sum = 0;
        for (int line = 0; line < lines.features().length; line++) {
            for (int end = lines.starts()[line] + 1; end < lines.starts()[line + 1]; end++) {
                sum += metres(end - 1, end);
            }
        }
        return sum / (lines.vertexCount() - lines.features().length);
    }

    /** For each vertex, the first of those that it is merged with. */
    private int[] mergedVertices() {
        SiteIndex index = new SiteIndex(positions, 3);
        DisjointSets sets = new DisjointSets(lines.vertexCount());
        // A copy of an earlier vertex has the same neighbours, and needs no search of its own.
        BitSet isDone = (BitSet) lines.added().clone();
        for (int next = isDone.nextClearBit(0); next < lines.vertexCount(); next = isDone.nextClearBit(next + 1)) {
            int vertex = next;
            index.within(
                    positions[3 * vertex],
                    positions[3 * vertex + 1],
                    positions[3 * vertex + 2],
                    TOLERANCE_METRES,
                    other -> {
                        if (!lines.added().get(other)
                                && metres(sets.find(vertex), sets.find(other)) <= MAX_MERGED_METRES) {
                            sets.union(vertex, other);
                            if (metres(vertex, other) == 0) {
                                isDone.set(other);
                            }
                        }
                    });
        }
        int[] merged = new int[lines.vertexCount()];
        Arrays.setAll(merged, sets::find);
        return merged;
    }

    /** Gives a line's merged vertices in order, without those that repeat the one before. */
    private void trace(int line, int[] merged, IntList path) {
        path.clear();
        for (int vertex = lines.starts()[line]; vertex < lines.starts()[line + 1]; vertex++) {
            if (path.size() == 0 || path.get(path.size() - 1) != merged[vertex]) {
                path.add(merged[vertex]);
            }
        }
    }

    private RoadGraph cut(int[] merged, double[] speeds, Passage[] passages) {
        IntList path = new IntList();
        int[] visits = new int[merged.length];
        for (int line = 0; line < lines.features().length; line++) {
            trace(line, merged, path);
            for (int at = 0; at < path.size(); at++) {
                visits[path.get(at)]++;
            }
        }
        GraphBuilder graph = new GraphBuilder(merged.length);
        for (int line = 0; line < lines.features().length; line++) {
            trace(line, merged, path);
            int feature = lines.features()[line];
            addEdges(
                    path,
                    visits,
                    passages[feature] == Passage.BACKWARD ? 0 : speeds[feature],
                    passages[feature] == Passage.FORWARD ? 0 : speeds[feature],
                    graph);
        }
        return graph.build();
    }

    private void addEdges(IntList path, int[] visits, double forwardKmh, double backwardKmh, GraphBuilder graph) {
        int tail = 0;
        double length = 0;
        for (int at = 1; at < path.size(); at++) {
            int from = path.get(at - 1);
            int to = path.get(at);
            if (tail == at - 1) {
                graph.addPoint(lines.longitude(from), lines.latitude(from));
            }
            // An edge ends just past the antimeridian, with a longitude beyond 180, so that it does not span the map.
            double wrap = 360 * Math.rint((lines.longitude(from) - lines.longitude(to)) / 360);
            graph.addPoint(lines.longitude(to) + wrap, lines.latitude(to));
            length += metres(from, to);
            if (at == path.size() - 1 || visits[to] > 1 || wrap != 0 || length > MAX_EDGE_METRES) {
                graph.addEdge(path.get(tail), to, length, forwardKmh, backwardKmh, RoadGraph.MAX_SNAP_RADIUS);
                tail = at;
                length = 0;
            }
        }
    }
}
