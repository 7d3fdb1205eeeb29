package org.flagstar.placement.internal.model;

import java.util.Arrays;

/**
 * Raises numbers to one positive exponent, with the same result on every machine and many times as fast as
 * {@link StrictMath#pow}. The relative error is below 1e-14 for an exponent of up to 10. Immutable.
 *
 * <p>A number is split into 2^k · m · (1 + ε), where m is one of a few hundred values. The powers of the first two
 * factors come from tables, and that of the third from the binomial series.
 */
final class Power {
    private static final int MANTISSA_BITS = 52;
    private static final int TABLE_BITS = 8;
    private static final int DEGREE = 6;

    private final double exponent;
    private final double[] ofTwos;
    private final double[] ofMantissas;
    private final double[] binomials = new double[DEGREE + 1];

    Power(double exponent) {
        this.exponent = exponent;
        boolean needsTables = exponent != 1 && exponent != 2;
        ofTwos = new double[needsTables ? 2 * Double.MAX_EXPONENT + 1 : 0];
        ofMantissas = new double[needsTables ? 1 << TABLE_BITS : 0];
        Arrays.setAll(ofTwos, biased -> StrictMath.pow(Math.scalb(1.0, biased - Double.MAX_EXPONENT), exponent));
        Arrays.setAll(ofMantissas, at -> StrictMath.pow(1 + (double) at / ofMantissas.length, exponent));
        Arrays.setAll(binomials, k -> k == 0 ? 1 : binomials[k - 1] * (exponent - k + 1) / k);
    }

    double exponent() {
        return exponent;
    }

    /** The power of a number from 0 up, which may be infinite. */
    double of(double base) {
        if (ofTwos.length == 0) {
            return exponent == 2 ? base * base : base;
        }
        if (!(base >= Double.MIN_NORMAL && base <= Double.MAX_VALUE)) {
            return StrictMath.pow(base, exponent);
        }
        int dropped = MANTISSA_BITS - TABLE_BITS;
        long leading = Double.doubleToRawLongBits(base) >>> dropped;
        double truncated = Double.longBitsToDouble(leading << dropped);
        double excess = (base - truncated) / truncated;
        double series = binomials[DEGREE];
        for (int k = DEGREE - 1; k >= 0; k--) {
            series = series * excess + binomials[k];
        }
        return ofTwos[(int) (leading >>> TABLE_BITS)] * ofMantissas[(int) leading & (ofMantissas.length - 1)] * series;
    }
}
