package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Moves points to the nearest road within reach; of equally near ones, to the first. Safe to use from many threads. */
final class Snapper {
    /** On GraphHopper's sphere. */
    private static final double METRES_PER_DEGREE = 6_371_000 * Math.PI / 180;

    private static final double FIRST_RADIUS = 20;

    /** In millimetres. Rounded coordinates of a junction must not land just past it, on a one-way street. */
    private static final int AT_THE_NODE = 500;

    private static final int POINTS_PER_TASK = 512;

    private final RoadGraph graph;
    private final HPRtree edges = new HPRtree();

    Snapper(RoadGraph graph) {
        this.graph = graph;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (graph.reaches()[edge] > 0) {
                Envelope box = new Envelope();
                for (int point = graph.bends()[edge]; point < graph.bends()[edge + 1]; point++) {
                    box.expandToInclude(graph.longitude(point), graph.latitude(point));
                }
                edges.insert(box, edge);
            }
        }
        edges.build();
    }

    /** The ends of ordinary roads, each spot once, from south to north and then from west to east. */
    double[] junctions() {
        int[] shape = graph.shape();
        long[] spots = IntStream.range(0, graph.edgeCount())
                .filter(edge -> graph.reaches()[edge] == RoadGraph.FULL_REACH)
                .flatMap(edge -> IntStream.of(graph.bends()[edge], graph.bends()[edge + 1] - 1))
                .mapToLong(point -> ((long) shape[2 * point + 1] << Integer.SIZE) + shape[2 * point])
                .sorted()
                .toArray();
        double[] xy = new double[2 * spots.length];
        int length = 0;
        for (int at = 0; at < spots.length; at++) {
            if (at == 0 || spots[at] != spots[at - 1]) {
                int longitude = (int) spots[at];
                xy[length++] = longitude / RoadGraph.PER_DEGREE;
                xy[length++] = (int) ((spots[at] - longitude) >> Integer.SIZE) / RoadGraph.PER_DEGREE;
            }
        }
        return Arrays.copyOf(xy, length);
    }

    Snap[] snap(double[] points, Workers workers) {
        Snap[] snaps = new Snap[points.length / 2];
        workers.forEach((snaps.length + POINTS_PER_TASK - 1) / POINTS_PER_TASK, task -> {
            for (int at = task * POINTS_PER_TASK; at < Math.min(snaps.length, (task + 1) * POINTS_PER_TASK); at++) {
                snaps[at] = new Probe(Math.IEEEremainder(points[2 * at], 360), points[2 * at + 1]).snap();
            }
        });
        return snaps;
    }

    /** One point's search, on a map about it whose unit is a degree of latitude. */
    private final class Probe {
        private final double longitude;
        private final double latitude;
        private final double shrink;
        private double least = Double.POSITIVE_INFINITY;
        private int bestEdge = -1;
        private int bestPoint;
        private double bestShare;

        Probe(double longitude, double latitude) {
            this.longitude = longitude;
            this.latitude = latitude;
            shrink = StrictMath.cos(Math.toRadians(latitude));
        }

        Snap snap() {
            double radius = FIRST_RADIUS;
            while (true) {
                double height = radius / METRES_PER_DEGREE;
                double width = height / shrink;
                edges.query(
                        new Envelope(longitude - width, longitude + width, latitude - height, latitude + height),
                        edge -> visit((Integer) edge));
                double offset = METRES_PER_DEGREE * Math.sqrt(least);
                if (offset <= radius) {
                    return new Snap(bestEdge, along(), offset);
                }
                if (radius >= RoadGraph.FULL_REACH) {
                    return Snap.NONE;
                }
                radius = Math.min(Math.min(offset, 3 * radius), RoadGraph.FULL_REACH);
            }
        }

        private void visit(int edge) {
            double reach = graph.reaches()[edge] / METRES_PER_DEGREE;
            for (int point = graph.bends()[edge]; point < graph.bends()[edge + 1] - 1; point++) {
                double x = shrink * (graph.longitude(point) - longitude);
                double y = graph.latitude(point) - latitude;
                double dx = shrink * (graph.longitude(point + 1) - longitude) - x;
                double dy = graph.latitude(point + 1) - latitude - y;
                double span = dx * dx + dy * dy;
                double share = span == 0 ? 0 : Math.max(0, Math.min(1, -(x * dx + y * dy) / span));
                x += share * dx;
                y += share * dy;
                double square = x * x + y * y;
                if (square <= reach * reach && (square < least || (square == least && edge < bestEdge))) {
                    least = square;
                    bestEdge = edge;
                    bestPoint = point;
                    bestShare = share;
                }
            }
        }

        private int along() {
            double before = 0;
            double whole = 0;
            for (int point = graph.bends()[bestEdge]; point < graph.bends()[bestEdge + 1] - 1; point++) {
                double dx = shrink * (graph.longitude(point + 1) - graph.longitude(point));
                double dy = graph.latitude(point + 1) - graph.latitude(point);
                double step = Math.sqrt(dx * dx + dy * dy);
                before = point == bestPoint ? whole + bestShare * step : before;
                whole += step;
            }
            int length = graph.lengths()[bestEdge];
            int along = whole == 0 ? 0 : (int) Math.round(length * (before / whole));
            if (Math.min(along, length - along) > AT_THE_NODE) {
                return along;
            }
            return along <= length - along ? 0 : length;
        }
    }
}
