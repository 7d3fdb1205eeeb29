package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.Vectors;

/**
 * Lengths and areas on the sphere of directions, and the factors that turn them into those on the ellipsoid.
 *
 * <p>A geodesic is shortest, so a path near it has the same length to first order. The distance on the ellipsoid is
 * therefore the angle times the mean scale along the great circle, as in the formula of Andoyer and Lambert. It errs by
 * about 1e-5, and by up to 5e-4 within a degree of the antipode.
 */
final class Geodesy {
    // Two smooth functions of cos θ are interpolated in a table, to about 1e-8, as StrictMath is many times slower.
    private static final int STEPS_PER_UNIT = 4096;
    private static final double LEAST_COSINE = -0.75;

    /** For each step, θ / sin θ and then (sin θ − θ cos θ) / sin³ θ. */
    private static final double[] TABLE = new double[2 * (int) ((1 - LEAST_COSINE) * STEPS_PER_UNIT + 1)];

    /** Below this sine, two positions coincide or are antipodes, and no one great circle joins them. */
    private static final double MIN_SINE = 1e-7;

    static {
        TABLE[0] = 1;
        TABLE[1] = 1.0 / 3;
        for (int step = 1; step < TABLE.length / 2; step++) {
            double cos = 1 - (double) step / STEPS_PER_UNIT;
            double sin = Math.sqrt((1 - cos) * (1 + cos));
            double angle = StrictMath.atan2(sin, cos);
            TABLE[2 * step] = angle / sin;
            TABLE[2 * step + 1] = (sin - angle * cos) / (sin * sin * sin);
        }
    }

    private Geodesy() {}

    /** Returns θ / sin θ, for an angle of up to 138°. */
    static double angleOverSine(double cos) {
        return interpolated(cos, 0);
    }

    /** The integral of the angle over a cap, for each radian of its rim, divided by sin³ θ. */
    static double momentOverCubedSine(double cos) {
        return interpolated(cos, 1);
    }

    private static double interpolated(double cos, int column) {
        double steps = (1 - cos) * STEPS_PER_UNIT;
        int step = Math.min((int) steps, TABLE.length / 2 - 2);
        double low = TABLE[2 * step + column];
        return low + (steps - step) * (TABLE[2 * step + 2 + column] - low);
    }

    /** The angle from 0 to π that has this sine and cosine. */
    static double angle(double sin, double cos) {
        return cos >= 0 ? sin * angleOverSine(cos) : Math.PI - sin * angleOverSine(-cos);
    }

    /** The angle that a chord subtends. */
    static double angleOfChord(double chord) {
        double half = Math.min(1, chord / 2);
        return 2 * angle(half, Math.sqrt(1 - half * half));
    }

    /** The mean scale of the ellipsoid along a great circle between the heights {@code from} and {@code to}. */
    static double meanScale(double flattening, double from, double to, double sin, double cos) {
        if (sin < MIN_SINE) {
            return 1 - flattening * (cos > 0 ? from * from : 0.5);
        }
        // The height at the angle t along the way is from · cos t + rise · sin t.
        double angle = angle(sin, cos);
        double rise = (to - from * cos) / sin;
        double meanSquare = (from * from + rise * rise) / 2
                + ((from * from - rise * rise) * cos / 2 + from * rise * sin) * sin / angle;
        // No two places are farther apart than the poles.
        return Math.min(1 - flattening * meanSquare, Math.PI * (1 - flattening / 2) / angle);
    }

    /** The distance on the ellipsoid. */
    static double distance(double flattening, double[] from, double[] to) {
        double[] normal = Vectors.cross(from, to);
        double sin = Math.sqrt(Vectors.dot(normal, normal));
        double cos = Vectors.dot(from, to);
        return angle(sin, cos) * meanScale(flattening, from[2], to[2], sin, cos);
    }

    /** The area on the ellipsoid of a unit of area on the sphere, at a height. */
    static double areaScale(double flattening, double z) {
        double scale = 1 - flattening * z * z;
        return scale * scale;
    }

    /** Two unit vectors that make a right-handed frame with a third. Away from the poles they point east and north. */
    static double[][] axesAt(double[] up) {
        double[] pole = Math.abs(up[2]) < 0.999 ? new double[] {0, 0, 1} : new double[] {1, 0, 0};
        double[] east = Vectors.unit(Vectors.cross(pole, up));
        return new double[][] {east, Vectors.cross(up, east)};
    }

    /** The dot product of a vector with the three entries that begin at an index. */
    static double dot(double[] vector, double[] positions, int at) {
        return vector[0] * positions[at] + vector[1] * positions[at + 1] + vector[2] * positions[at + 2];
    }
}
