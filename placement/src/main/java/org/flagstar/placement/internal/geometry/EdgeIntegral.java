package org.flagstar.placement.internal.geometry;

/**
 * The integral L of the distance r from a site along a straight edge, from which the objective and its gradient are
 * both built.
 *
 * <p>Its logarithm is our own, made from + − × ÷ and a table from {@link StrictMath}: {@code Math.log} may differ
 * between processors, and {@code StrictMath.log} is several times slower.
 */
public final class EdgeIntegral {
    private static final int TABLE_BITS = 7;
    private static final int MANTISSA_BITS = 52;
    private static final double LN_2 = 0.6931471805599453;

    /** For each of 128 slices of [1, 2): the reciprocal of its middle, then minus that reciprocal's logarithm. */
    private static final double[] TABLE = new double[2 << TABLE_BITS];

    static {
        for (int i = 0; i < 1 << TABLE_BITS; i++) {
            TABLE[2 * i] = 1 / (1 + (i + 0.5) / (1 << TABLE_BITS));
            TABLE[2 * i + 1] = -StrictMath.log(TABLE[2 * i]);
        }
    }

    private EdgeIntegral() {}

    /**
     * ∫ r ds between two positions of a line at distance h from the site. They lie at ta and tb along the line, counted
     * from its nearest position, and at distances ra and rb from the site. Negative if tb comes before ta.
     */
    static double between(double h, double ta, double ra, double tb, double rb) {
        return 0.5 * (tb * rb - ta * ra + h * h * logRatio(ra + rb, tb - ta));
    }

    /** The same, from the line's nearest position to the one at t. */
    public static double upTo(double h, double t) {
        return between(h, 0, h, t, Math.sqrt(h * h + t * t));
    }

    /** The same for an edge of known length that starts at ta; no terms cancel, however far off the site is. */
    public static double along(double h, double ta, double length, double ra, double rb) {
        double sum = ra + rb;
        double middle = 2 * ta + length;
        return sum == 0 ? 0 : 0.25 * length * (sum + middle * middle / sum) + 0.5 * h * h * logRatio(sum, length);
    }

    /** ln((sum + length) / (sum − length)), or 0 where the site is on the edge and h² cancels the term. */
    public static double logRatio(double sum, double length) {
        double size = Math.abs(length);
        if (16 * size < sum) {
            // 2 atanh q keeps its relative accuracy on short edges; the first term left out is q¹⁴/15 < 1e-18.
            double q = length / sum;
            double s = q * q;
            double tail = 2.0 / 7 + s * (2.0 / 9 + s * (2.0 / 11 + s * (2.0 / 13)));
            return q * (2 + s * (2.0 / 3 + s * (2.0 / 5 + s * tail)));
        }
        return size < sum ? log((sum + length) / (sum - length)) : 0;
    }

    /** For a positive normal x; the absolute error is a few times 1e-16, plus the result's own rounding. */
    private static double log(double x) {
        long bits = Double.doubleToRawLongBits(x);
        int exponent = (int) (bits >> MANTISSA_BITS) - Double.MAX_EXPONENT;
        int slice = 2 * ((int) (bits >> (MANTISSA_BITS - TABLE_BITS)) & ((1 << TABLE_BITS) - 1));
        double mantissa = Double.longBitsToDouble(bits - ((long) exponent << MANTISSA_BITS));
        // |r| < 2⁻⁸, so the first term left out is r⁷/7 < 2e-18.
        double r = mantissa * TABLE[slice] - 1;
        double s = r * r;
        double series = r + s * (-0.5 + r * (1.0 / 3) + s * (-0.25 + r * 0.2 - s * (1.0 / 6)));
        return exponent * LN_2 + TABLE[slice + 1] + series;
    }
}
