package org.flagstar.placement.internal.geometry.region;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import org.flagstar.placement.internal.Ranges;

/** The numbers that have at most so many decimal places. */
public final class DecimalGrid {
    /** Powers of ten up to here, and whole numbers below 2⁵³, are exact doubles; their quotient rounds correctly. */
    private static final int MAX_EXACT_POWER = 22;

    /** Below this, a product's own rounding cannot take a number that is on the grid to its neighbour. */
    private static final double MAX_EXACT_STEPS = 0x1p50;

    private final int decimals;
    private final double scale;

    public DecimalGrid(int decimals) {
        this.decimals = decimals;
        scale = BigDecimal.ONE.scaleByPowerOfTen(decimals).doubleValue();
    }

    /** The fewest decimal places that spell all the points. */
    public static int placesOf(double[] xy) {
        DecimalGrid grid = new DecimalGrid(0);
        for (int at = 0; at < xy.length; at += 2) {
            while (grid.decimals < Ranges.MAX_DECIMALS && !grid.spells(xy[at], xy[at + 1])) {
                grid = new DecimalGrid(grid.decimals + 1);
            }
        }
        return grid.decimals;
    }

    double step() {
        return 1 / scale;
    }

    /** Never a negative zero. */
    public double round(double value) {
        if (decimals <= MAX_EXACT_POWER && Math.abs(value * scale) < MAX_EXACT_STEPS) {
            return Math.rint(value * scale) / scale + 0.0;
        }
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).doubleValue();
    }

    public double[] round(double[] values) {
        return Arrays.stream(values).map(this::round).toArray();
    }

    public boolean spells(double x, double y) {
        return round(x) == x && round(y) == y;
    }
}
