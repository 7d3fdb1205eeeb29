package org.flagstar.placement.internal.aggregate;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** Some rows that lie apart, each with the weight of all the rows that are near it. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and nets are never compared.
public record EpsilonNet(int[] rows, double[] weights) {
    /**
     * The finest net that is small enough.
     *
     * @param positions the x, y and z of all rows, as the weights are of all
     * @param rows those that it is to stand for
     * @param finest the least spacing that is tried
     */
    public static EpsilonNet of(
            double[] positions, double[] weights, int[] rows, double finest, Predicate<int[]> fits, WorkBudget work) {
        double[] own = Vectors.select(positions, rows);
        SiteIndex index = new SiteIndex(own, 3);
        for (double spacing = Math.max(finest, Double.MIN_NORMAL); ; spacing *= 1.4) {
            boolean[] isNear = new boolean[rows.length];
            IntList kept = new IntList();
            for (int at = 0; at < rows.length; at++) {
                if (!isNear[at]) {
                    kept.add(rows[at]);
                    index.within(own[3 * at], own[3 * at + 1], own[3 * at + 2], spacing, other -> isNear[other] = true);
                }
            }
            work.spend(30L * rows.length);
            if (kept.size() <= 1 || fits.test(kept.toArray())) {
                return weighed(kept.toArray(), positions, weights, rows);
            }
        }
    }

    private static EpsilonNet weighed(int[] kept, double[] positions, double[] weights, int[] rows) {
        SiteIndex index = new SiteIndex(Vectors.select(positions, kept), 3);
        double[] sums = new double[kept.length];
        for (int row : rows) {
            sums[index.nearest(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2])] += weights[row];
        }
        return new EpsilonNet(kept, sums);
    }

    /** No two of the positions are farther apart. */
    public static double diameter(double[] positions) {
        double[] first = Vectors.at(positions, 0);
        return 2
                * IntStream.range(0, positions.length / 3)
                        .mapToDouble(at -> Vectors.distance(positions, at, first))
                        .max()
                        .orElseThrow();
    }
}
