package org.flagstar.placement.internal.geometry;

/**
 * Some demand, of which only the weight, the centroid and the spread are known.
 *
 * @param radius none of it is farther from the centroid
 * @param mostVariance no direction has a greater variance
 * @param leastVariance no direction has a lesser one
 * @param meanVariance only the fit goes by it
 * @param isSquare whether it is spread evenly over a square
 */
public record Patch(
        double weight,
        double x,
        double y,
        double z,
        double radius,
        double mostVariance,
        double leastVariance,
        double meanVariance,
        boolean isSquare) {
    /** The share by which a spread is widened, against rounding. */
    private static final double SAFETY = 1e-6;

    private static final double HALF_SIDE = Math.sqrt(0.5);

    /** Takes the second moments about the centroid, as shares of the weight. */
    public static Patch inPlane(double weight, double x, double y, double radius, double xx, double xy, double yy) {
        double mean = Math.max(0, (xx + yy) / 2);
        double apart = Math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy) + SAFETY * radius * radius;
        return new Patch(weight, x, y, 0, radius * (1 + SAFETY), mean + apart, Math.max(0, mean - apart), mean, false);
    }

    /** Takes the trace of the second moments, and their Frobenius norm, which no eigenvalue exceeds. */
    static Patch inSpace(double weight, double[] centroid, double radius, double trace, double norm) {
        return new Patch(
                weight,
                centroid[0],
                centroid[1],
                centroid[2],
                radius * (1 + SAFETY),
                norm * (1 + SAFETY),
                0,
                trace / 2,
                false);
    }

    Patch asSquare() {
        return new Patch(weight, x, y, z, radius, mostVariance, leastVariance, meanVariance, true);
    }

    /** About the mean distance from a position. */
    public double meanChord(double[] position) {
        return Math.sqrt((x - position[0]) * (x - position[0])
                + (y - position[1]) * (y - position[1])
                + (z - position[2]) * (z - position[2])
                + meanVariance);
    }

    /** About how much is lost by knowing no more than this. */
    public double coarseness() {
        return weight * Math.sqrt(meanVariance);
    }

    /**
     * At least the mean of max(0, t − Z), for any Z that has the mean 0, at most this variance and at most this size. It is
     * Scarf's bound, with the tails that a limited range allows.
     */
    public static double meanExcess(double t, double variance, double radius) {
        double size = Math.abs(t);
        double squared = radius * radius;
        if (size >= radius) {
            return t > 0 ? t : 0;
        }
        return 2 * radius * size <= squared - variance
                ? (t + Math.sqrt(t * t + variance)) / 2
                : (t + size) / 2 + variance * (radius - size) / (squared + variance);
    }

    /**
     * The same for a square of this radius, seen from any direction. Its Z is symmetric with one peak, so it is a mixture
     * of uniform variables (Khinchine), and the worst mixture has at most two parts.
     */
    public static double meanExcessInSquare(double t, double radius) {
        double size = Math.abs(t);
        double half = HALF_SIDE * radius;
        double above = size >= radius
                ? 0
                : 3 * size >= radius
                        ? (radius - size) * (radius - size) / (8 * radius)
                        : 3 * size >= half ? half * half / (27 * size) : (half - size) * (half - size) / (4 * half);
        return (t + size) / 2 + above;
    }
}
