package org.flagstar.drawing;

import java.util.Arrays;
import java.util.List;

/** Shades for the cells' farthest distances, in equal classes. The extremes share the ends, so as not to flatten the rest. */
final class Shading {
    static final List<Integer> SHADES = List.of(0xDAE8F6, 0xCADEF1, 0xB9D3EC, 0xA7C8E6, 0x95BCE0, 0x82AFD9, 0x6EA1D1);

    private static final double EXTREME_SHARE = 0.08;

    /** The classes span at least this share of the usual distance, or a near-perfect honeycomb would look patchy. */
    private static final double LEAST_RANGE = 0.14;

    private final double least;
    private final double step;
    private final boolean even;

    Shading(double[] distances) {
        double[] sorted =
                Arrays.stream(distances).filter(value -> value > 0).sorted().toArray();
        int extremes = (int) (EXTREME_SHARE * sorted.length);
        double low = sorted.length == 0 ? 1 : sorted[extremes];
        double high = sorted.length == 0 ? 1 : sorted[sorted.length - 1 - extremes];
        double range = Math.max(high - low, LEAST_RANGE * low);
        least = low / 2 + high / 2 - range / 2;
        step = range / SHADES.size();
        even = sorted.length == 0 || classOf(sorted[0]) == classOf(sorted[sorted.length - 1]);
    }

    /** Whether all cells have one shade. */
    boolean isEven() {
        return even;
    }

    /** An index into {@link #SHADES}. */
    int classOf(double distance) {
        return Math.max(0, Math.min(SHADES.size() - 1, (int) ((distance - least) / step)));
    }

    /** Where the palest class ends. */
    double firstBreak() {
        return least + step;
    }

    /** Where the darkest begins. */
    double lastBreak() {
        return least + (SHADES.size() - 1) * step;
    }
}
