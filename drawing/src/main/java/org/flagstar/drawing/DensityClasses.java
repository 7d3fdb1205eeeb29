package org.flagstar.drawing;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Shades for densities. Each class is the same multiple of the one before, as a city is a thousand times as dense as its
 * countryside. The ends are set by shares of the demand, so that neither a desert nor one tower flattens the rest.
 */
final class DensityClasses {
    static final List<Integer> SHADES = List.of(0xFCF6E8, 0xF9ECD0, 0xF5DFB4, 0xF0D097, 0xE9BD7A, 0xE0A860, 0xD28F4A);

    private static final double SHARE_BELOW = 0.01;
    private static final double SHARE_ABOVE = 0.05;

    /** The classes span at least this ratio, or a nearly even density would look patchy. */
    private static final double LEAST_RATIO = 2;

    /** Densities are sorted by their logarithms into bins, so many to a factor of e. */
    private static final double BINS_PER_E = 64;

    private final double[] breaks = new double[SHADES.size() - 1];
    private final int palest;
    private final int darkest;

    /** Takes each patch's density, which is finite and above 0, and its amount of demand. There is at least one. */
    DensityClasses(double[] densities, double[] amounts) {
        DoubleSummaryStatistics all = Arrays.stream(densities).summaryStatistics();
        double origin = StrictMath.log(all.getMin());
        double[] bins = new double[(int) ((StrictMath.log(all.getMax()) - origin) * BINS_PER_E) + 1];
        for (int i = 0; i < densities.length; i++) {
            bins[(int) ((StrictMath.log(densities[i]) - origin) * BINS_PER_E)] += amounts[i];
        }
        double low = origin + binAt(bins, SHARE_BELOW) / BINS_PER_E;
        double high = origin + binAt(bins, 1 - SHARE_ABOVE) / BINS_PER_E;
        double range = Math.max(high - low, StrictMath.log(LEAST_RATIO));
        for (int i = 0; i < breaks.length; i++) {
            breaks[i] = Math.min(
                    Double.MAX_VALUE, StrictMath.exp((low + high - range) / 2 + range * (i + 1) / SHADES.size()));
        }
        palest = classOf(all.getMin());
        darkest = classOf(all.getMax());
    }

    private static int binAt(double[] bins, double share) {
        double left = share * Arrays.stream(bins).sum();
        int bin = 0;
        while (bin < bins.length - 1 && left > bins[bin]) {
            left -= bins[bin++];
        }
        return bin;
    }

    /** An index into {@link #SHADES}. */
    int classOf(double density) {
        int shade = 0;
        while (shade < breaks.length && density >= breaks[shade]) {
            shade++;
        }
        return shade;
    }

    void explain(Legend legend, boolean inMetres) {
        if (palest == darkest) {
            legend.addSymbol(
                    "demand", at -> Mark.Shapes.filled("key", List.of(Rings.square(at, 8)), SHADES.get(palest)));
            return;
        }
        double unit = inMetres ? 1e6 : 1;
        legend.addShades(
                "demand per " + (inMetres ? "km\u00b2" : "square unit") + ": under " + figure(breaks[0] * unit),
                SHADES,
                "over " + figure(breaks[breaks.length - 1] * unit));
    }

    private static String figure(double density) {
        return Wording.number(Math.min(Double.MAX_VALUE, density), 2);
    }
}
