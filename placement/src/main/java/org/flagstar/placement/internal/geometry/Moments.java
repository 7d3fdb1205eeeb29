package org.flagstar.placement.internal.geometry;

/**
 * Accumulates the weight, the first and second moments, and the bounding box of some demand. The sums are taken about
 * an origin near the demand, to limit cancellation.
 */
public final class Moments {
    /** If the weight is below this fraction of the terms that cancelled in it, the moments are rounding noise. */
    private static final double NEGLIGIBLE = 1e-8;

    private final double originX;
    private final double originY;
    private final double[] bounds = RingGeometry.emptyBounds();
    private double weight;

    /** The sum of the magnitudes of the terms in the rings' shoelace formulas. */
    private double absoluteSum;

    private double sumX;
    private double sumY;
    private double xx;
    private double xy;
    private double yy;

    public Moments(double originX, double originY) {
        this.originX = originX;
        this.originY = originY;
    }

    /** Adds a weight, given its centroid (x, y), its own covariance about that, and its bounding box. */
    public void add(double added, double x, double y, double ownXx, double ownXy, double ownYy, double[] box) {
        double dx = x - originX;
        double dy = y - originY;
        weight += added;
        sumX += added * dx;
        sumY += added * dy;
        xx += added * (ownXx + dx * dx);
        xy += added * (ownXy + dx * dy);
        yy += added * (ownYy + dy * dy);
        RingGeometry.widenBounds(bounds, box, box.length);
    }

    /** Adds a ring of uniform density, as the signed triangles that its edges make with the origin. */
    public void add(double[] ring, double density) {
        for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
            double ax = ring[a] - originX;
            double ay = ring[a + 1] - originY;
            double bx = ring[b] - originX;
            double by = ring[b + 1] - originY;
            double triangle = density * (ax * (by - ay) - ay * (bx - ax)) / 2;
            weight += triangle;
            absoluteSum += density * (Math.abs(ax * (by - ay)) + Math.abs(ay * (bx - ax)));
            sumX += triangle * (ax + bx) / 3;
            sumY += triangle * (ay + by) / 3;
            xx += triangle * (ax * ax + ax * bx + bx * bx) / 6;
            yy += triangle * (ay * ay + ay * by + by * by) / 6;
            xy += triangle * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by) / 12;
        }
        RingGeometry.widenBounds(bounds, ring, ring.length);
    }

    public double weight() {
        return weight;
    }

    /** Whether the rings are such slivers that their moments mean nothing. */
    public boolean isLostInRounding() {
        return !(weight > NEGLIGIBLE * absoluteSum);
    }

    /** The centroid, and the covariance matrix: the second moments about the centroid, divided by the weight. */
    public record Central(double x, double y, double xx, double xy, double yy) {}

    public Central central() {
        double dx = sumX / weight;
        double dy = sumY / weight;
        return new Central(
                originX + dx, originY + dy, xx / weight - dx * dx, xy / weight - dx * dy, yy / weight - dy * dy);
    }

    /** Min x, min y, max x and max y. */
    public double[] bounds() {
        return bounds;
    }

    /**
     * Four points of equal weight that have a given mean and covariance (Julier and Uhlmann, 1997). They lie at ±√2
     * times each column of its Cholesky factor.
     */
    public static double[] sigmaPoints(double x, double y, double xx, double xy, double yy) {
        double along = Math.sqrt(2 * Math.max(0, xx));
        double shear = along > 0 ? 2 * xy / along : 0;
        double across = Math.sqrt(Math.max(0, 2 * yy - shear * shear));
        return new double[] {x + along, y + shear, x - along, y - shear, x, y + across, x, y - across};
    }
}
