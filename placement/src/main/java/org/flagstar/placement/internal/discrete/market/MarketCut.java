package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Quickselect;

/** A linear bound on the market share: no sites win more than the constant plus the savings of their columns. */
public record MarketCut(double constant, double[] savings) {
    /** The cut for the rows of both. */
    MarketCut plus(MarketCut other) {
        double[] sums = new double[savings.length];
        Arrays.setAll(sums, column -> savings[column] + other.savings[column]);
        return new MarketCut(constant + other.constant, sums);
    }

    /** So many columns with the greatest savings. */
    int[] best(int count) {
        return Quickselect.largest(IntStream.range(0, savings.length).toArray(), savings, count);
    }

    /** The most that so many sites can win. */
    double bound(int count) {
        return constant
                + Arrays.stream(best(count))
                        .mapToDouble(column -> savings[column])
                        .sum();
    }
}
