package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/**
 * Snaps each point to the nearest edge whose snap radius it is within; a tie goes to the lowest-numbered edge. It
 * queries an R-tree of the edges with a growing box. Thread-safe.
 */
final class Snapper {
    /** On GraphHopper's sphere. */
    static final double METRES_PER_DEGREE = 6_371_000 * Math.PI / 180;

    /** The half-side of the first query box. A larger one needs fewer queries, and tests more edges in each. */
    private static final double INITIAL_RADIUS_METRES = 20;

    /** Snaps this close to a node go to the node, or a rounded junction could land past it on a one-way street. */
    private static final int NODE_TOLERANCE_MM = 500;

    /** More points in a task cost less to schedule, and spread less evenly over the threads. */
    private static final int POINTS_PER_TASK = 512;

    /** The most that the box grows from one query to the next; the trade is that of the initial radius. */
    private static final int RADIUS_GROWTH = 3;

    /** An edge that crosses the antimeridian keeps the longitudes of its own side, for less than this far. */
    private static final double MAX_OVERHANG_METRES = 1000;

    private final RoadGraph graph;
    private final HPRtree edges = new HPRtree();

    Snapper(RoadGraph graph) {
        this.graph = graph;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (graph.snapRadii()[edge] > 0) {
                Envelope box = new Envelope();
                for (int point = graph.shapeStarts()[edge]; point < graph.shapeStarts()[edge + 1]; point++) {
                    box.expandToInclude(graph.longitude(point), graph.latitude(point));
                }
                edges.insert(box, edge);
            }
        }
        edges.build();
    }

    /** The distinct ends of ordinary roads, as interleaved x and y, from south to north and then from west to east. */
    double[] junctions() {
        int[] shape = graph.shape();
        // Each key is latitude × 2³² + longitude, so that sorting the keys sorts the points.
        long[] keys = IntStream.range(0, graph.edgeCount())
                .filter(edge -> graph.snapRadii()[edge] == RoadGraph.MAX_SNAP_RADIUS)
                .flatMap(edge -> IntStream.of(graph.shapeStarts()[edge], graph.shapeStarts()[edge + 1] - 1))
                .mapToLong(point -> ((long) shape[2 * point + 1] << Integer.SIZE) + shape[2 * point])
                .sorted()
                .toArray();
        double[] xy = new double[2 * keys.length];
        int length = 0;
        for (int at = 0; at < keys.length; at++) {
            if (at == 0 || keys[at] != keys[at - 1]) {
                int longitude = (int) keys[at];
                xy[length++] = longitude / RoadGraph.UNITS_PER_DEGREE;
                xy[length++] = (int) ((keys[at] - longitude) >> Integer.SIZE) / RoadGraph.UNITS_PER_DEGREE;
            }
        }
        return Arrays.copyOf(xy, length);
    }

    Snap[] snap(double[] points, Workers workers) {
        Snap[] snaps = new Snap[points.length / 2];
        workers.forEach((snaps.length + POINTS_PER_TASK - 1) / POINTS_PER_TASK, task -> {
            for (int at = task * POINTS_PER_TASK; at < Math.min(snaps.length, (task + 1) * POINTS_PER_TASK); at++) {
                snaps[at] = snap(points[2 * at], points[2 * at + 1], RoadGraph.MAX_SNAP_RADIUS);
            }
        });
        return snaps;
    }

    /** Snaps one point, unless it has no road within so many metres. */
    Snap snap(double longitude, double latitude, double maxOffset) {
        double east = Math.abs(longitude) <= 180 ? longitude : Math.IEEEremainder(longitude, 360);
        NearestEdgeSearch search = new NearestEdgeSearch(east, latitude);
        Snap snap = search.snap(maxOffset);
        double reach = Math.min(snap.offset(), Math.min(maxOffset, RoadGraph.MAX_SNAP_RADIUS));
        if ((180 - Math.abs(east)) * search.cosLatitude * METRES_PER_DEGREE > reach + MAX_OVERHANG_METRES) {
            return snap;
        }
        Snap across = new NearestEdgeSearch(east - Math.copySign(360, east), latitude).snap(reach);
        return across.offset() < snap.offset()
                ? new Snap(across.edge(), across.along(), across.offset(), east, latitude)
                : snap;
    }

    /** The search for one point, in an equirectangular projection about it whose unit is a degree of latitude. */
    private final class NearestEdgeSearch {
        private final double longitude;
        private final double latitude;
        private final double cosLatitude;
        private double minSquaredDistance = Double.POSITIVE_INFINITY;
        private int bestEdge = -1;
        private int bestPoint;
        private double bestFraction;

        NearestEdgeSearch(double longitude, double latitude) {
            this.longitude = longitude;
            this.latitude = latitude;
            cosLatitude = StrictMath.cos(Math.toRadians(latitude));
        }

        Snap snap(double wantedOffset) {
            double maxOffset = Math.min(wantedOffset, RoadGraph.MAX_SNAP_RADIUS);
            double radius = Math.min(INITIAL_RADIUS_METRES, maxOffset);
            while (true) {
                double height = radius / METRES_PER_DEGREE;
                double width = height / cosLatitude;
                edges.query(
                        new Envelope(longitude - width, longitude + width, latitude - height, latitude + height),
                        edge -> visit((Integer) edge));
                double offset = METRES_PER_DEGREE * Math.sqrt(minSquaredDistance);
                if (offset <= radius) {
                    return new Snap(bestEdge, along(), offset, longitude, latitude);
                }
                if (radius >= maxOffset) {
                    return Snap.NONE;
                }
                radius = Math.min(Math.min(offset, RADIUS_GROWTH * radius), maxOffset);
            }
        }

        private void visit(int edge) {
            double snapRadius = graph.snapRadii()[edge] / METRES_PER_DEGREE;
            for (int point = graph.shapeStarts()[edge]; point < graph.shapeStarts()[edge + 1] - 1; point++) {
                double x = cosLatitude * (graph.longitude(point) - longitude);
                double y = graph.latitude(point) - latitude;
                double dx = cosLatitude * (graph.longitude(point + 1) - longitude) - x;
                double dy = graph.latitude(point + 1) - latitude - y;
                double squaredLength = dx * dx + dy * dy;
                double fraction = squaredLength == 0 ? 0 : Math.max(0, Math.min(1, -(x * dx + y * dy) / squaredLength));
                x += fraction * dx;
                y += fraction * dy;
                double square = x * x + y * y;
                if (square <= snapRadius * snapRadius
                        && (square < minSquaredDistance || (square == minSquaredDistance && edge < bestEdge))) {
                    minSquaredDistance = square;
                    bestEdge = edge;
                    bestPoint = point;
                    bestFraction = fraction;
                }
            }
        }

        /** The best point's distance from its edge's tail, in millimetres. */
        private int along() {
            double before = 0;
            double whole = 0;
            for (int point = graph.shapeStarts()[bestEdge]; point < graph.shapeStarts()[bestEdge + 1] - 1; point++) {
                double dx = cosLatitude * (graph.longitude(point + 1) - graph.longitude(point));
                double dy = graph.latitude(point + 1) - graph.latitude(point);
                double step = Math.sqrt(dx * dx + dy * dy);
                before = point == bestPoint ? whole + bestFraction * step : before;
                whole += step;
            }
            int length = graph.lengths()[bestEdge];
            int along = whole == 0 ? 0 : (int) Math.round(length * (before / whole));
            if (Math.min(along, length - along) > NODE_TOLERANCE_MM) {
                return along;
            }
            return along <= length - along ? 0 : length;
        }
    }
}
