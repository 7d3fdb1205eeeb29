package org.flagstar.roads.internal.lines;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Tells where the lines of a layer fail to join, so that the user can mend them: at the gap that cuts off the most road,
 * and where many cross without a shared vertex. It measures in an equirectangular projection, which is true enough for
 * that.
 *
 * @param toFile converts from WGS 84 to the coordinates that the user knows
 */
record NetworkGaps(RoadGraph graph, Conversion toFile) {
    private static final double METRES_PER_DEGREE = 111_195;

    /** So many edges are tested for crossings. More tell their share more exactly, and take longer. */
    private static final int SAMPLED_EDGES = 500;

    /** Bridges cross a few edges in a hundred. If this share is crossed, the lines were not split at their junctions. */
    private static final double MAX_CROSSED_SHARE = 0.2;

    private static final String CURE = "split the lines where they meet, as with Split with lines in QGIS";

    /** The projection about a point, in metres. */
    private record Plane(double longitude, double latitude, double metresPerLongitude) {
        static Plane about(double longitude, double latitude) {
            return new Plane(longitude, latitude, METRES_PER_DEGREE * StrictMath.cos(Math.toRadians(latitude)));
        }

        Coordinate of(RoadGraph graph, int point) {
            double east = graph.longitude(point) - longitude;
            return new Coordinate(
                    metresPerLongitude * (east - 360 * Math.rint(east / 360)),
                    METRES_PER_DEGREE * (graph.latitude(point) - latitude));
        }

        Coordinate toDegrees(Coordinate spot) {
            return new Coordinate(
                    Math.IEEEremainder(longitude + spot.x / metresPerLongitude, 360),
                    latitude + spot.y / METRES_PER_DEGREE);
        }
    }

    private record Segment(int edge, LineSegment line) {
        Envelope box() {
            return new Envelope(line.p0, line.p1);
        }
    }

    void report(Consumer<Note> notes) {
        noteNetworks(notes);
        noteCrossings(notes);
    }

    /** A network is a connected component, whatever the directions of its streets. */
    private void noteNetworks(Consumer<Note> notes) {
        DisjointSets networks = new DisjointSets(graph.nodeCount());
        IntStream.range(0, graph.edgeCount()).forEach(edge -> networks.union(graph.tails()[edge], graph.heads()[edge]));
        int[] networkOf = Arrays.stream(graph.tails()).map(networks::find).toArray();
        long[] lengths = new long[graph.nodeCount()];
        for (int edge = 0; edge < networkOf.length; edge++) {
            lengths[networkOf[edge]] += graph.lengths()[edge];
        }
        int[] longestFirst = IntStream.range(0, lengths.length)
                .filter(network -> lengths[network] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(network -> -lengths[network]))
                .mapToInt(Integer::intValue)
                .toArray();
        if (longestFirst.length == 1) {
            return;
        }
        // The gap that cuts off the most road is that between the two longest networks.
        IntPredicate isCutOff = edge -> networkOf[edge] == longestFirst[1];
        Plane plane = planeAt(IntStream.range(0, networkOf.length)
                .filter(isCutOff)
                .findFirst()
                .orElseThrow());
        Coordinate[] gap = nearestPoints(plane, isCutOff, edge -> networkOf[edge] == longestFirst[0]);
        double width = gap[0].distance(gap[1]);
        boolean touches = width <= LineImport.TOLERANCE_METRES;
        notes.accept(NoteCode.ROAD_GAPS.note(
                "its lines form {} separate networks; the gap that cuts off the most road, {}, is {} wide, at {}"
                        + (touches
                                ? ", where lines meet without a shared vertex; unless that is a bridge, " + CURE
                                : ""),
                longestFirst.length,
                inWords(lengths[longestFirst[1]] / 1000.0),
                inWords(touches ? 0 : width),
                placeOf(plane, gap[0])));
    }

    /** The closest pair of points on two sets of edges, the first of which starts at the plane's origin. */
    private Coordinate[] nearestPoints(Plane plane, IntPredicate isNear, IntPredicate isFar) {
        STRtree near = new STRtree();
        Envelope reach = new Envelope();
        forEachSegment(plane, isNear, segment -> {
            near.insert(segment.box(), segment.line());
            reach.expandToInclude(segment.box());
        });
        // The distance from the origin bounds the gap, which as a rule leaves few of the other edges to index.
        double[] bound = {Double.POSITIVE_INFINITY};
        forEachSegment(
                plane,
                isFar,
                segment -> bound[0] = Math.min(bound[0], segment.line().distance(new Coordinate(0, 0))));
        reach.expandBy(bound[0] + LineImport.TOLERANCE_METRES);
        STRtree far = new STRtree();
        forEachSegment(plane, isFar, segment -> {
            if (reach.intersects(segment.box())) {
                far.insert(segment.box(), segment.line());
            }
        });
        Object[] pair = near.nearestNeighbour(
                far, (one, other) -> ((LineSegment) one.getItem()).distance((LineSegment) other.getItem()));
        return ((LineSegment) pair[0]).closestPoints((LineSegment) pair[1]);
    }

    /** Lines that were never split at their junctions may still form one network, whose routes are then far too long. */
    private void noteCrossings(Consumer<Note> notes) {
        Plane plane = planeAt(0);
        int step = (graph.edgeCount() + SAMPLED_EDGES - 1) / SAMPLED_EDGES;
        HPRtree sample = new HPRtree();
        forEachSegment(plane, edge -> edge % step == 0, segment -> {
            Envelope box = segment.box();
            box.expandBy(LineImport.TOLERANCE_METRES);
            sample.insert(box, segment);
        });
        BitSet crossed = new BitSet();
        Coordinate first = new Coordinate();
        forEachSegment(
                plane,
                edge -> true,
                other -> sample.query(other.box(), item -> {
                    Segment own = (Segment) item;
                    if (!areJoined(own.edge(), other.edge())
                            && own.line().distance(other.line()) <= LineImport.TOLERANCE_METRES) {
                        if (crossed.isEmpty()) {
                            first.setCoordinate(own.line().closestPoints(other.line())[0]);
                        }
                        crossed.set(own.edge());
                    }
                }));
        int sampled = (graph.edgeCount() + step - 1) / step;
        if (crossed.cardinality() > MAX_CROSSED_SHARE * sampled) {
            notes.accept(NoteCode.ROAD_GAPS.note(
                    "about {}% of its lines meet another without a shared vertex, as at {}, and do not join there; unless those are bridges, "
                            + CURE,
                    100 * crossed.cardinality() / sampled,
                    placeOf(plane, first)));
        }
    }

    private boolean areJoined(int edge, int other) {
        int tail = graph.tails()[other];
        int head = graph.heads()[other];
        return graph.tails()[edge] == tail
                || graph.tails()[edge] == head
                || graph.heads()[edge] == tail
                || graph.heads()[edge] == head;
    }

    private Plane planeAt(int edge) {
        int point = graph.shapeStarts()[edge];
        return Plane.about(graph.longitude(point), graph.latitude(point));
    }

    private void forEachSegment(Plane plane, IntPredicate isWanted, Consumer<Segment> action) {
        IntStream.range(0, graph.edgeCount()).filter(isWanted).forEach(edge -> {
            for (int end = graph.shapeStarts()[edge] + 1; end < graph.shapeStarts()[edge + 1]; end++) {
                action.accept(new Segment(edge, new LineSegment(plane.of(graph, end - 1), plane.of(graph, end))));
            }
        });
    }

    private String placeOf(Plane plane, Coordinate spot) {
        Coordinate point = toFile.apply(plane.toDegrees(spot));
        int decimals = toFile.target().isAngular() ? 6 : 1;
        return Words.plainText(Rounded.toPlaces(point.x, decimals)) + ","
                + Words.plainText(Rounded.toPlaces(point.y, decimals));
    }

    private static String inWords(double metres) {
        boolean isLong = metres >= 1000;
        return Words.plainText(
                        Rounded.toDigits(isLong ? metres / 1000 : metres, 2).doubleValue())
                + (isLong ? " km" : " m");
    }
}
