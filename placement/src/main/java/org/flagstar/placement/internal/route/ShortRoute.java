package org.flagstar.placement.internal.route;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds a short path through points of the plane, with free ends. It builds a {@link GreedyTour}, and improves it by
 * iterated local search with {@link ThreeOpt}. Points are given as interleaved x and y.
 *
 * @param effort the number of kicks, as a multiple of the default
 * @param stop ends the search early, with the best path so far
 */
public record ShortRoute(long seed, double effort, BooleanSupplier stop) {
    // At effort 1, n stops get min(KICKS_PER_POINT·n, AMPLE_KICKS + n / POINTS_PER_LATE_KICK) kicks, which are the
    // perturbations of the search. More gives a shorter path, in proportionally more time.
    private static final int KICKS_PER_POINT = 25;
    private static final int AMPLE_KICKS = 10_000;
    private static final int POINTS_PER_LATE_KICK = 8;

    /** The length of the path that visits the points in their given order. */
    public static double length(double[] xy) {
        double length = 0;
        for (int point = 1; point < xy.length / 2; point++) {
            length += NeighbourGraph.distance(xy, point - 1, point);
        }
        return length;
    }

    /** Returns the indices of the points in the order of visiting. */
    public int[] order(double[] xy) {
        return order(xy, false);
    }

    /** As {@link #order}, for a path that is drawn and so must not cross itself. */
    public int[] orderWithoutCrossings(double[] xy) {
        return order(xy, true);
    }

    private int[] order(double[] xy, boolean uncrosses) {
        if (xy.length == 0) {
            return new int[0];
        }
        // Coincident points become one stop. Stops are numbered along a Hilbert curve, for locality in memory.
        double[] scaled = inUnitSquare(xy);
        int[] curve = HilbertOrder.of(scaled);
        // Stop i consists of the points from curve[firsts[i]] to curve[firsts[i + 1] - 1].
        int[] firsts = IntStream.rangeClosed(0, curve.length)
                .filter(at ->
                        at == 0 || at == curve.length || NeighbourGraph.distance(scaled, curve[at - 1], curve[at]) > 0)
                .toArray();
        int count = firsts.length - 1;
        double[] positions = new double[2 * count];
        Arrays.setAll(positions, at -> scaled[2 * curve[firsts[at / 2]] + at % 2]);

        NeighbourGraph graph = new NeighbourGraph(positions);
        ArrayTour tour = new ArrayTour(graph.withDummy(GreedyTour.of(positions, graph)));
        ThreeOpt search = new ThreeOpt(tour, graph, stop);
        search.descend();
        double kicks = effort
                * Math.min((double) KICKS_PER_POINT * count, AMPLE_KICKS + (double) count / POINTS_PER_LATE_KICK);
        search.kick((long) kicks, new Rng(seed, 0));
        if (uncrosses) {
            new Uncrosser(tour, graph, positions).removeCrossings(stop);
        }

        int[] order = new int[curve.length];
        int filled = 0;
        for (int at = tour.next(graph.dummy(), true); at != graph.dummy(); at = tour.next(at, true)) {
            int repeats = firsts[at + 1] - firsts[at];
            System.arraycopy(curve, firsts[at], order, filled, repeats);
            filled += repeats;
        }
        return order;
    }

    /** Scales to the unit square and rounds to multiples of 2⁻³⁰, so that distinct points have a positive distance. */
    private static double[] inUnitSquare(double[] xy) {
        Envelope box = new Envelope();
        for (int at = 0; at < xy.length; at += 2) {
            box.expandToInclude(xy[at], xy[at + 1]);
        }
        double extent = box.maxExtent() > 0 ? box.maxExtent() : 1;
        double[] scaled = new double[xy.length];
        Arrays.setAll(
                scaled,
                at -> Math.rint((xy[at] - (at % 2 == 0 ? box.getMinX() : box.getMinY())) / extent * 0x1p30) * 0x1p-30);
        return scaled;
    }
}
