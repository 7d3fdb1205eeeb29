package org.flagstar.placement.internal.geometry;

/**
 * The area of the intersection of a polygon and a disc, in closed form. Each edge contributes the triangle between the
 * centre and its part inside the disc, and the circular sectors that its parts outside subtend.
 */
public final class DiscOverlap {
    private DiscOverlap() {}

    /** The signed area within the radius of (x, y), for a ring as in {@link RingGeometry}. */
    public static double area(double[] ring, int length, double x, double y, double radius) {
        return integral(ring, length, x, y, radius, false);
    }

    /** The same, where a point at distance d from the centre counts for 1 − d / radius: the volume under a cone. */
    public static double cone(double[] ring, int length, double x, double y, double radius) {
        return integral(ring, length, x, y, radius, true);
    }

    private static double integral(double[] ring, int length, double x, double y, double radius, boolean isCone) {
        if (RingGeometry.farthest(ring, length, x, y) <= radius) {
            return RingGeometry.area(ring, length)
                    - (isCone ? RingGeometry.distanceIntegral(ring, length, x, y) / radius : 0);
        }
        double twiceArea = 0;
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double edgeLength = RingGeometry.distance(ring, b, ring[a], ring[a + 1]);
            if (edgeLength > 0) {
                double unitX = (ring[b] - ring[a]) / edgeLength;
                double unitY = (ring[b + 1] - ring[a + 1]) / edgeLength;
                // The edge's line passes the centre at signed distance h. Positions along it are measured from the foot
                // of the perpendicular.
                double h = (ring[a] - x) * unitY - (ring[a + 1] - y) * unitX;
                double from = (ring[a] - x) * unitX + (ring[a + 1] - y) * unitY;
                double to = from + edgeLength;
                double halfChord = Math.sqrt(Math.max(0, (radius - h) * (radius + h)));
                double enters = Math.max(from, Math.min(to, -halfChord));
                double leaves = Math.max(from, Math.min(to, halfChord));
                double sectors = radius * radius * (angle(h, from, enters) + angle(h, leaves, to));
                twiceArea += h * (leaves - enters) + sectors;
                if (isCone) {
                    // Over a sector, the mean distance is 2/3 of the radius.
                    double along = EdgeIntegral.upTo(Math.abs(h), leaves) - EdgeIntegral.upTo(Math.abs(h), enters);
                    twiceArea -= 2.0 / 3 * (h * along / radius + sectors);
                }
            }
        }
        return twiceArea / 2;
    }

    /** The signed angle that a segment of a line subtends at a point at distance h from the line. */
    private static double angle(double h, double from, double to) {
        return from == to ? 0 : StrictMath.atan2(h * (to - from), h * h + from * to);
    }
}
