package org.flagstar.placement.internal.route;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds a short way through points of the plane: a greedy tour, then 3-opt moves among near neighbours, then seeded kicks.
 * Each method takes interleaved x and y, and gives the points' indices in the order of visiting.
 *
 * @param effort the number of kicks, as a multiple of the default
 * @param stop once it says yes, the route so far is given
 */
public record ShortRoute(long seed, double effort, BooleanSupplier stop) {
    private static final int KICKS_PER_POINT = 25;

    /** Beyond this many kicks there is only one more for every few points, as the descent does most of the good. */
    private static final int AMPLE_KICKS = 10_000;

    private static final int POINTS_PER_LATE_KICK = 8;

    /** A tour that returns to where it began, which is the first point. */
    public int[] closed(double[] xy) {
        return find(xy, false, -1);
    }

    /** A path that may begin and end anywhere. */
    public int[] open(double[] xy) {
        return find(xy, true, -1);
    }

    /** A path that begins at a given point. */
    public int[] from(int start, double[] xy) {
        return find(xy, true, Objects.checkIndex(start, xy.length / 2));
    }

    public static double length(double[] xy, int[] order, boolean isClosed) {
        double length = 0;
        for (int i = isClosed ? 0 : 1; i < order.length; i++) {
            length += Legs.distance(xy, order[i == 0 ? order.length - 1 : i - 1], order[i]);
        }
        return length;
    }

    private int[] find(double[] xy, boolean isOpen, int start) {
        if (xy.length == 0) {
            return new int[0];
        }
        // Points that share a position are one stop, and stops are numbered along a curve, which keeps neighbours close
        // in
        // memory.
        double[] scaled = inUnitSquare(xy);
        int[] curve = HilbertOrder.of(scaled);
        int[] firsts = IntStream.rangeClosed(0, curve.length)
                .filter(at -> at == 0 || at == curve.length || Legs.distance(scaled, curve[at - 1], curve[at]) > 0)
                .toArray();
        int count = firsts.length - 1;
        double[] positions = new double[2 * count];
        Arrays.setAll(positions, at -> scaled[2 * curve[firsts[at / 2]] + at % 2]);
        int first = Math.max(0, start);
        int home = IntStream.range(0, count)
                .filter(position -> positions[2 * position] == scaled[2 * first]
                        && positions[2 * position + 1] == scaled[2 * first + 1])
                .findFirst()
                .orElse(0);

        Legs legs = new Legs(positions, isOpen, start < 0 ? -1 : home);
        Circuit circuit = new Circuit(legs.circuitOf(GreedyTour.of(positions, legs)));
        ThreeOpt search = new ThreeOpt(circuit, legs, stop);
        search.descend();
        double kicks = effort
                * Math.min((double) KICKS_PER_POINT * count, AMPLE_KICKS + (double) count / POINTS_PER_LATE_KICK);
        search.kick((long) kicks, new Rng(seed, 0));

        int[] order = new int[curve.length];
        order[0] = first;
        boolean hasFirst = !isOpen || start >= 0;
        int filled = hasFirst ? 1 : 0;
        boolean forwards = start < 0 || circuit.next(count, true) == home;
        for (int position = isOpen ? circuit.next(count, forwards) : home, left = count;
                left > 0;
                left--, position = circuit.next(position, forwards)) {
            for (int at = firsts[position]; at < firsts[position + 1]; at++) {
                if (!hasFirst || curve[at] != first) {
                    order[filled++] = curve[at];
                }
            }
        }
        return order;
    }

    /** Rounded to a billionth of it, so that positions that differ have a distance. */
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
