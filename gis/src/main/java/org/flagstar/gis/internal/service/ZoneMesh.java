package org.flagstar.gis.internal.service;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/**
 * Outlines the zones of a plane, given the zone of any point, by marching triangles. Immutable.
 *
 * <p>Points of known zone are triangulated, and edges between two zones are split until they are short. An outline
 * crosses each such edge where bisection finds that the zone changes. So outlines never cross, neighbours share their
 * vertices, and each of the given points lies inside its zone.
 */
final class ZoneMesh {
    /** The zone of what belongs to none. */
    static final int NONE = -1;

    /** The most times that edges are split. */
    private static final int MAX_ROUNDS = 5;

    /** The steps that place a crossing on its edge. More gives smoother outlines, and is slower. */
    private static final int BISECTIONS = 2;

    /** An edge to {@link #NONE} may be this many times as long as others, as that outline is smooth. */
    private static final double OUTER_TOLERANCE = 3;

    /** An edge is split this share of its length to one side, as points in line make the triangulation slow. */
    private static final double SKEW = 1e-3;

    /** There is room to split edges so many times, or once for each of the given points. */
    private static final int MIN_ROOM = 300_000;

    private static final int EDGES_PER_TASK = 256;

    /** Gives the zone of a point. Safe to use from many threads. */
    interface Zones {
        int at(double x, double y);
    }

    private final Triangulation mesh;
    private final int[] zones;

    /** The vertices in use. It changes only while the mesh is built. */
    private int count;

    /** For each edge between two zones, the x and y at which the outline crosses it. */
    private final double[] crossings;

    /** The half-edges that lead from one zone to another, in the order of the zones that they leave. */
    private final int[] leaving;

    /**
     * Builds the mesh.
     *
     * @param points must be surrounded by points of no zone; of equal ones, the first counts
     * @param tolerance the length down to which the edges at an x and y are split
     */
    ZoneMesh(double[] points, int[] known, Zones zoneAt, DoubleBinaryOperator tolerance, Workers workers) {
        int[] order = distinctInCurveOrder(points);
        count = order.length;
        int room = count + Math.max(MIN_ROOM, count);
        mesh = new Triangulation(
                room, 2 * Arrays.stream(points).map(Math::abs).max().orElseThrow());
        mesh.build(PointList.select(points, order));
        zones = Arrays.copyOf(Indices.select(known, order), room + 3);
        Arrays.fill(zones, room, zones.length, NONE);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            splitLongEdges(zoneAt, tolerance, workers);
        }

        int[] edges = edgesBetweenZones();
        crossings = new double[6 * count];
        workers.forEachInRuns(edges.length, EDGES_PER_TASK, at -> cross(edges[at], zoneAt));
        leaving = Arrays.stream(edges)
                .flatMap(edge -> IntStream.of(edge, edge ^ 1))
                .filter(half -> zoneOfOrigin(half) != NONE)
                .mapToLong(half -> (long) zoneOfOrigin(half) << Integer.SIZE | half)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    static int[] zonesOf(double[] points, Zones zoneAt, Workers workers) {
        int[] zones = new int[points.length / 2];
        workers.forEachInRuns(
                zones.length, EDGES_PER_TASK, at -> zones[at] = zoneAt.at(points[2 * at], points[2 * at + 1]));
        return zones;
    }

    private static int[] distinctInCurveOrder(double[] xy) {
        int[] order = HilbertOrder.of(xy);
        return IntStream.range(0, order.length)
                .filter(at -> at == 0
                        || xy[2 * order[at]] != xy[2 * order[at - 1]]
                        || xy[2 * order[at] + 1] != xy[2 * order[at - 1] + 1])
                .map(at -> order[at])
                .toArray();
    }

    /** One half of each edge whose ends are in different zones. */
    private int[] edgesBetweenZones() {
        IntList edges = new IntList();
        for (int half = 0; half < 6 * count; half += 2) {
            if (zoneOfOrigin(half) != zoneOfOrigin(half + 1)) {
                edges.add(half);
            }
        }
        return edges.toArray();
    }

    /** Adds a point near the middle of each long edge between two zones, unless there is no room for them all. */
    private void splitLongEdges(Zones zoneAt, DoubleBinaryOperator tolerance, Workers workers) {
        int[] edges = Arrays.stream(edgesBetweenZones())
                .filter(edge -> isLong(edge, tolerance))
                .toArray();
        if (count + edges.length > mesh.siteCount()) {
            return;
        }
        int[] starts = Arrays.stream(edges).map(mesh::origin).toArray();
        double[] middles = new double[2 * edges.length];
        for (int at = 0; at < edges.length; at++) {
            double dx = mesh.x(mesh.target(edges[at])) - mesh.x(starts[at]);
            double dy = mesh.y(mesh.target(edges[at])) - mesh.y(starts[at]);
            middles[2 * at] = mesh.x(starts[at]) + dx / 2 - SKEW * dy;
            middles[2 * at + 1] = mesh.y(starts[at]) + dy / 2 + SKEW * dx;
        }

        int[] own = zonesOf(middles, zoneAt, workers);
        for (int at = 0; at < own.length; at++) {
            if (mesh.add(count, middles[2 * at], middles[2 * at + 1], starts[at])) {
                zones[count++] = own[at];
            }
        }
    }

    private boolean isLong(int edge, DoubleBinaryOperator tolerance) {
        int to = mesh.target(edge);
        double longest = tolerance.applyAsDouble(mesh.x(to), mesh.y(to))
                * (zoneOfOrigin(edge) == NONE || zoneOfOrigin(edge + 1) == NONE ? OUTER_TOLERANCE : 1);
        return mesh.squaredDistance(mesh.origin(edge), mesh.x(to), mesh.y(to)) > longest * longest;
    }

    private void cross(int edge, Zones zoneAt) {
        int from = mesh.origin(edge);
        double dx = mesh.x(mesh.target(edge)) - mesh.x(from);
        double dy = mesh.y(mesh.target(edge)) - mesh.y(from);
        double share = 0.5;
        for (int step = 0; step < BISECTIONS; step++) {
            boolean isSame = zoneAt.at(mesh.x(from) + share * dx, mesh.y(from) + share * dy) == zones[from];
            share += (isSame ? 0.25 : -0.25) / (1 << step);
        }
        crossings[edge] = mesh.x(from) + share * dx;
        crossings[edge + 1] = mesh.y(from) + share * dy;
    }

    private int zoneOfOrigin(int half) {
        return zones[mesh.origin(half)];
    }

    private Coordinate crossingOf(int half) {
        return new Coordinate(crossings[half & ~1], crossings[half | 1]);
    }

    /** The rings around the zones from {@code first} up to but not including {@code end}, taken together. */
    List<List<Coordinate>> rings(int first, int end) {
        IntPredicate leavesInside = half -> zoneOfOrigin(half) >= first && zoneOfOrigin(half) < end;
        Set<Integer> traced = new HashSet<>();
        List<List<Coordinate>> rings = new ArrayList<>();
        for (int at = firstLeaving(first); at < leaving.length && leavesInside.test(leaving[at]); at++) {
            List<Coordinate> ring = new ArrayList<>();
            for (int half = leaving[at]; !leavesInside.test(half ^ 1) && traced.add(half); ) {
                int second = mesh.next(half);
                int third = mesh.next(second);
                ring.add(crossingOf(half));
                // Three zones meet between the crossings of a triangle that has a corner in each.
                if (zoneOfOrigin(third) != zoneOfOrigin(half) && zoneOfOrigin(third) != zoneOfOrigin(second)) {
                    ring.add(middleOf(half, second, third));
                }
                half = (leavesInside.test(third) ? second : third) ^ 1;
            }
            if (!ring.isEmpty()) {
                rings.add(ring);
            }
        }
        return rings;
    }

    /** The sum is in the order of the edges' numbers, so that all three zones get the same point. */
    private Coordinate middleOf(int... halves) {
        Arrays.sort(halves);
        Coordinate middle = new Coordinate(0, 0);
        for (int half : halves) {
            middle.x += crossingOf(half).x / 3;
            middle.y += crossingOf(half).y / 3;
        }
        return middle;
    }

    /** The first index in {@link #leaving} of this zone or a later one. */
    private int firstLeaving(int zone) {
        int low = 0;
        for (int high = leaving.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (zoneOfOrigin(leaving[middle]) < zone) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
