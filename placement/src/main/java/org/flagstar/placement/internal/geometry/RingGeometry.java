package org.flagstar.placement.internal.geometry;

import java.util.Arrays;

/** Measures and cuts of a closed ring, held as the first {@code length} entries of an interleaved x, y array. */
public final class RingGeometry {
    /**
     * From D ring diameters away the closed form cancels to a relative error of about 1e-16·D, while taking the
     * centroid's distance errs by under 0.1/D². The two meet here, at 1e-11.
     */
    private static final double FAR = 1e5;

    private RingGeometry() {}

    /** An anticlockwise rectangle centred on (0, 0). */
    public static double[] box(double halfWidth, double halfHeight) {
        return new double[] {
            -halfWidth, -halfHeight, halfWidth, -halfHeight, halfWidth, halfHeight, -halfWidth, halfHeight
        };
    }

    /** Min x, min y, max x and max y of nothing. */
    public static double[] emptyBounds() {
        double far = Double.POSITIVE_INFINITY;
        return new double[] {far, far, -far, -far};
    }

    public static void widenBounds(double[] bounds, double[] ring, int length) {
        for (int i = 0; i < length; i++) {
            bounds[i % 2] = Math.min(bounds[i % 2], ring[i]);
            bounds[2 + i % 2] = Math.max(bounds[2 + i % 2], ring[i]);
        }
    }

    /**
     * Keeps what is not beyond the line through (x, y) with outward normal (dx, dy), after Sutherland and Hodgman
     * (1974). Returns the length written to {@code out}, which needs room for twice the ring.
     */
    public static int clip(double[] ring, int length, double x, double y, double dx, double dy, double[] out) {
        int kept = 0;
        double beyondA = (ring[length - 2] - x) * dx + (ring[length - 1] - y) * dy;
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double beyondB = (ring[b] - x) * dx + (ring[b + 1] - y) * dy;
            if ((beyondA > 0) != (beyondB > 0)) {
                double t = beyondA / (beyondA - beyondB);
                out[kept++] = ring[a] + t * (ring[b] - ring[a]);
                out[kept++] = ring[a + 1] + t * (ring[b + 1] - ring[a + 1]);
            }
            if (beyondB <= 0) {
                out[kept++] = ring[b];
                out[kept++] = ring[b + 1];
            }
            beyondA = beyondB;
        }
        return kept;
    }

    /** The same for a whole array, into a new one. */
    public static double[] clipped(double[] ring, double x, double y, double dx, double dy) {
        double[] out = new double[2 * ring.length];
        return Arrays.copyOf(out, clip(ring, ring.length, x, y, dx, dy, out));
    }

    /** Adds the integrals of the offsets from x and from y over the inside, signed like the area. */
    public static void addMoments(double[] ring, double x, double y, double[] moments) {
        for (int i = 2; i + 2 < ring.length; i += 2) {
            double area = twiceFanArea(ring, i) / 2;
            moments[0] += area * ((ring[0] + ring[i] + ring[i + 2]) / 3 - x);
            moments[1] += area * ((ring[1] + ring[i + 1] + ring[i + 3]) / 3 - y);
        }
    }

    /** Positive for an anticlockwise ring. */
    public static double area(double[] ring, int length) {
        double twice = 0;
        for (int i = 2; i + 2 < length; i += 2) {
            twice += twiceFanArea(ring, i);
        }
        return twice / 2;
    }

    private static double twiceFanArea(double[] ring, int i) {
        return (ring[i] - ring[0]) * (ring[i + 3] - ring[1]) - (ring[i + 1] - ring[1]) * (ring[i + 2] - ring[0]);
    }

    /** The integral, over the inside and signed like the area, of the distance to (x, y). */
    public static double distanceIntegral(double[] ring, int length, double x, double y) {
        if (length < 6) {
            return 0;
        }
        if (distance(ring, 0, x, y) > FAR * farthest(ring, length, ring[0], ring[1])) {
            return distantIntegral(ring, length, x, y);
        }
        double sum = 0;
        double ra = distance(ring, length - 2, x, y);
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double rb = distance(ring, b, x, y);
            double side = distance(ring, b, ring[a], ring[a + 1]);
            if (side > 0) {
                double unitX = (ring[b] - ring[a]) / side;
                double unitY = (ring[b + 1] - ring[a + 1]) / side;
                double h = (ring[a] - x) * unitY - (ring[a + 1] - y) * unitX;
                double ta = (ring[a] - x) * unitX + (ring[a + 1] - y) * unitY;
                sum += h * EdgeIntegral.along(h, ta, side, ra, rb);
            }
            ra = rb;
        }
        return sum / 3;
    }

    private static double distantIntegral(double[] ring, int length, double x, double y) {
        double sum = 0;
        for (int i = 2; i + 2 < length; i += 2) {
            double dx = (ring[0] + ring[i] + ring[i + 2]) / 3 - x;
            double dy = (ring[1] + ring[i + 1] + ring[i + 3]) / 3 - y;
            sum += twiceFanArea(ring, i) * Math.sqrt(dx * dx + dy * dy);
        }
        return sum / 2;
    }

    /** The distance from (x, y) to the farthest vertex. */
    public static double farthest(double[] ring, int length, double x, double y) {
        double squared = 0;
        for (int i = 0; i < length; i += 2) {
            squared = Math.max(squared, (ring[i] - x) * (ring[i] - x) + (ring[i + 1] - y) * (ring[i + 1] - y));
        }
        return Math.sqrt(squared);
    }

    public static double distance(double[] ring, int i, double x, double y) {
        return Math.sqrt((ring[i] - x) * (ring[i] - x) + (ring[i + 1] - y) * (ring[i + 1] - y));
    }
}
