package org.flagstar.placement.internal.geometry;

/** The area that a ring and a disc share, in closed form. */
public final class DiscOverlap {
    private DiscOverlap() {}

    /**
     * Takes the first {@code length} entries of an interleaved ring, and is signed like its area. Each edge adds the
     * triangle from the centre to its part in the disc, and the sectors that face its other parts.
     */
    public static double area(double[] ring, int length, double x, double y, double radius) {
        if (RingGeometry.farthest(ring, length, x, y) <= radius) {
            return RingGeometry.area(ring, length);
        }
        double twice = 0;
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double side = RingGeometry.distance(ring, b, ring[a], ring[a + 1]);
            if (side > 0) {
                double unitX = (ring[b] - ring[a]) / side;
                double unitY = (ring[b + 1] - ring[a + 1]) / side;
                double h = (ring[a] - x) * unitY - (ring[a + 1] - y) * unitX;
                double from = (ring[a] - x) * unitX + (ring[a + 1] - y) * unitY;
                double to = from + side;
                double halfChord = Math.sqrt(Math.max(0, (radius - h) * (radius + h)));
                double enters = Math.max(from, Math.min(to, -halfChord));
                double leaves = Math.max(from, Math.min(to, halfChord));
                twice += h * (leaves - enters) + radius * radius * (angle(h, from, enters) + angle(h, leaves, to));
            }
        }
        return twice / 2;
    }

    /** Under which a stretch of a line at distance h is seen. */
    private static double angle(double h, double from, double to) {
        return from == to ? 0 : StrictMath.atan2(h * (to - from), h * h + from * to);
    }
}
