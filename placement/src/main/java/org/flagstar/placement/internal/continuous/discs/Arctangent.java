package org.flagstar.placement.internal.continuous.discs;

import java.util.stream.IntStream;

/** An arctangent from + − × ÷ and a table, which is the same on every processor and faster than {@link StrictMath}'s. */
final class Arctangent {
    private static final int SLICES = 16;
    private static final double[] TABLE = IntStream.rangeClosed(0, SLICES)
            .mapToDouble(slice -> StrictMath.atan((double) slice / SLICES))
            .toArray();

    private Arctangent() {}

    /** As {@link Math#atan2}, to a few units in the last place. */
    static double of(double y, double x) {
        double rise = Math.abs(y);
        if (SLICES * rise < x) {
            return small(y / x);
        }
        double run = Math.abs(x);
        double angle = rise == 0 ? 0 : rise <= run ? upToOne(rise / run) : Math.PI / 2 - upToOne(run / rise);
        return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
    }

    private static double upToOne(double tangent) {
        int slice = (int) (tangent * SLICES + 0.5);
        double known = (double) slice / SLICES;
        return TABLE[slice] + small((tangent - known) / (1 + tangent * known));
    }

    /** For |q| up to 1/16, where the first term left out is under 1e-18 of the sum. */
    private static double small(double q) {
        double s = q * q;
        double tail = 1.0 / 7 - s * (1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13)));
        return q * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * tail)));
    }
}
