package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Weighted rows, what each costs at each site, and the limits. Immutable.
 *
 * @param longest no cost that is finite is greater
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and tables are never compared.
record LoadTable(Costs costs, double[] weights, Limits limits, double longest) {
    /** A row beyond the reach costs this many of the longest distances more, so that coverage comes first. */
    private static final double TOLL = 20;

    /** Takes distances, and the reach within which as much as can be is to be served; infinite for none. */
    static LoadTable of(Costs distances, double[] weights, Limits limits, double longest, double reach) {
        double span = longest > 0 ? longest : 1;
        if (Double.isInfinite(reach)) {
            return new LoadTable(distances, weights, limits, span);
        }
        Costs tolled = (row, into) -> {
            distances.fill(row, into);
            for (int site = 0; site < into.length; site++) {
                into[site] = tolled(into[site], reach, span);
            }
        };
        return new LoadTable(tolled, weights, limits, (TOLL + 1) * span);
    }

    static double tolled(double distance, double reach, double longest) {
        return distance <= reach ? distance : distance + TOLL * longest;
    }

    int rows() {
        return weights.length;
    }

    int sites() {
        return limits.room().length;
    }

    /** The cost of a unit that finds no room. No chain of moves through all the sites costs as much. */
    double penalty() {
        return 2 * longest * (sites() + 1);
    }

    LoadTable with(Limits other) {
        return new LoadTable(costs, weights, other, longest);
    }

    /** Writes the costs of one unit of a row's size. */
    void fillUnitCosts(int row, double[] into) {
        costs.fill(row, into);
        double size = limits.sizes()[row];
        if (size < weights[row]) {
            // Capped, so that the penalty still outweighs it.
            double scale = Math.min(2, weights[row] / size);
            for (int site = 0; site < into.length; site++) {
                into[site] *= scale;
            }
        }
    }

    /** One row in so many, with room in proportion. */
    LoadTable thinned(int stride) {
        UnaryOperator<double[]> some = all -> IntStream.range(0, rows() / stride)
                .mapToDouble(row -> all[stride * row])
                .toArray();
        double[] sizes = some.apply(limits.sizes());
        double share = Limits.ROUNDING
                * Arrays.stream(sizes).sum()
                / Arrays.stream(limits.sizes()).sum();
        double[] room = Arrays.stream(limits.room()).map(whole -> whole * share).toArray();
        return new LoadTable(
                (row, into) -> costs.fill(stride * row, into),
                some.apply(weights),
                new Limits(sizes, room, room, room),
                longest);
    }
}
