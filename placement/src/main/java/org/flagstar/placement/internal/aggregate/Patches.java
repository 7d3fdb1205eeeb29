package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.outline.Confinement;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * A region cut into small patches, each standing for its area at one position inside. They guide starts and perturbations; no score
 * is ever taken from them.
 *
 * <p>The patch with the greatest area times diameter is halved, again and again. So thin arms get their share, and a
 * remote islet soon has a patch of its own however small it is. Immutable.
 */
public final class Patches {
    /** Interleaved, in Hilbert order. */
    public final double[] xy;

    public final double[] area;
    private final double[] areaUpTo;

    /** Which of the given groups of rings each comes from. */
    public final int[] part;

    /** About the mean distance from its position to the rest of it. */
    public final double[] radius;

    public Patches(Outline outline, int count) {
        this(outline, List.of(outline.rings()), count, 0);
    }

    /** No patch spans two of the parts, and none is cut that is no wider than {@code fineEnough}. */
    public Patches(Outline outline, List<List<double[]>> parts, int count, double fineEnough) {
        List<Piece> pieces = cut(parts, count, fineEnough);
        double[] centres = new double[2 * pieces.size()];
        for (int i = 0; i < pieces.size(); i++) {
            pieces.get(i).centroid(centres, 2 * i);
        }
        new Confinement(outline, pieces.size(), 0).project(centres, 0, centres.length);
        int[] order = HilbertOrder.of(centres);
        xy = new double[centres.length];
        area = new double[order.length];
        areaUpTo = new double[order.length];
        part = new int[order.length];
        radius = new double[order.length];
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(centres, 2 * order[i], xy, 2 * i, 2);
            area[i] = pieces.get(order[i]).area;
            part[i] = pieces.get(order[i]).part;
            radius[i] = 0.19 * pieces.get(order[i]).span();
            areaUpTo[i] = area[i] + (i == 0 ? 0 : areaUpTo[i - 1]);
        }
    }

    private static List<Piece> cut(List<List<double[]>> parts, int count, double fineEnough) {
        AtomicInteger made = new AtomicInteger();
        List<Piece> start = new ArrayList<>();
        parts.forEach(rings -> start.add(new Piece(rings, start.size(), made.getAndIncrement())));
        // A halving can leave one side empty, as where the cut runs through a hole; the cap is for hopeless slivers.
        List<Piece> pieces = Refinement.toCount(
                start,
                count,
                10L * count + 100 - parts.size() / 2,
                Comparator.naturalOrder(),
                whole -> whole.span() < 2 * fineEnough ? List.of() : whole.halves(made.getAndAdd(2)));
        pieces.sort(null);
        return pieces;
    }

    public int count() {
        return area.length;
    }

    /** Writes a position, chosen about uniformly over the region, at {@code at}. */
    public void sample(Rng rng, double[] out, int at) {
        spotAt(rng.unit(), out, at);
    }

    /** Writes the position that has this share of the area before it on the curve. */
    public void spotAt(double share, double[] out, int at) {
        System.arraycopy(xy, 2 * indexAt(share, areaUpTo), out, at, 2);
    }

    /** The index at which running sums pass this share of their total. */
    public static int indexAt(double share, double[] runningSums) {
        double target = share * runningSums[runningSums.length - 1];
        int low = 0;
        int high = runningSums.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runningSums[middle] > target) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Part of the region, as clipped rings. The coarsest sorts first. */
    private static final class Piece implements Comparable<Piece> {
        private final List<double[]> rings;
        private final int part;
        private final int number;
        private final double[] box = RingGeometry.emptyBounds();
        private final double area;
        private final double coarseness;

        Piece(List<double[]> rings, int part, int number) {
            this.part = part;
            this.rings = rings;
            this.number = number;
            double sum = 0;
            for (double[] ring : rings) {
                sum += RingGeometry.area(ring, ring.length);
                RingGeometry.widenBounds(box, ring, ring.length);
            }
            area = sum;
            coarseness = rings.isEmpty() ? 0 : area * span();
        }

        /** Its width plus its height. */
        double span() {
            return box[2] - box[0] + box[3] - box[1];
        }

        /** Its two halves, without one that has next to no area. */
        List<Piece> halves(int firstNumber) {
            Piece lower = half(1, firstNumber);
            Piece upper = half(-1, firstNumber + 1);
            return Math.min(lower.area, upper.area) > 1e-9 * area
                    ? List.of(lower, upper)
                    : List.of(lower.area >= upper.area ? lower : upper);
        }

        private Piece half(int side, int halfNumber) {
            boolean wide = box[2] - box[0] >= box[3] - box[1];
            List<double[]> kept = new ArrayList<>();
            for (double[] ring : rings) {
                double[] clipped = RingGeometry.clipped(
                        ring, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, wide ? side : 0, wide ? 0 : side);
                if (clipped.length >= 6) {
                    kept.add(clipped);
                }
            }
            return new Piece(kept, part, halfNumber);
        }

        void centroid(double[] out, int at) {
            double[] moments = new double[2];
            for (double[] ring : rings) {
                RingGeometry.addMoments(ring, box[0], box[1], moments);
            }
            out[at] = box[0] + (area > 0 ? moments[0] / area : 0);
            out[at + 1] = box[1] + (area > 0 ? moments[1] / area : 0);
        }

        @Override
        public int compareTo(Piece other) {
            int order = Double.compare(other.coarseness, coarseness);
            return order != 0 ? order : Integer.compare(number, other.number);
        }
    }
}
