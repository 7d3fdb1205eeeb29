package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.RingGeometry;

/** Adds up the weight, the moments and the bounds of some demand, about a spot near it so that little cancels. */
final class Moments {
    /** From so many of its radii away, a lump's third moments change its mean distance by under 1e-10. */
    private static final double FAR = 2000;

    private final double originX;
    private final double originY;
    private final double[] bounds = RingGeometry.emptyBounds();
    private double weight;
    private double sumX;
    private double sumY;
    private double xx;
    private double xy;
    private double yy;

    Moments(double originX, double originY) {
        this.originX = originX;
        this.originY = originY;
    }

    void add(Lump lump) {
        double dx = lump.x - originX;
        double dy = lump.y - originY;
        weight += lump.weight;
        sumX += lump.weight * dx;
        sumY += lump.weight * dy;
        xx += lump.weight * (lump.xx + dx * dx);
        xy += lump.weight * (lump.xy + dx * dy);
        yy += lump.weight * (lump.yy + dy * dy);
        bounds[0] = Math.min(bounds[0], lump.middleX - lump.halfWidth);
        bounds[1] = Math.min(bounds[1], lump.middleY - lump.halfHeight);
        bounds[2] = Math.max(bounds[2], lump.middleX + lump.halfWidth);
        bounds[3] = Math.max(bounds[3], lump.middleY + lump.halfHeight);
    }

    /** Sums over the triangles that the edges make with the origin. */
    void add(double[] ring, double density) {
        for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
            double ax = ring[a] - originX;
            double ay = ring[a + 1] - originY;
            double bx = ring[b] - originX;
            double by = ring[b + 1] - originY;
            double triangle = density * (ax * (by - ay) - ay * (bx - ax)) / 2;
            weight += triangle;
            sumX += triangle * (ax + bx) / 3;
            sumY += triangle * (ay + by) / 3;
            xx += triangle * (ax * ax + ax * bx + bx * bx) / 6;
            yy += triangle * (ay * ay + ay * by + by * by) / 6;
            xy += triangle * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by) / 12;
        }
        RingGeometry.widenBounds(bounds, ring, ring.length);
    }

    void writeTo(Lump lump) {
        if (!(weight > 0)) {
            return;
        }
        double dx = sumX / weight;
        double dy = sumY / weight;
        lump.weight = weight;
        lump.x = originX + dx;
        lump.y = originY + dy;
        lump.xx = Math.max(0, xx / weight - dx * dx);
        lump.xy = xy / weight - dx * dy;
        lump.yy = Math.max(0, yy / weight - dy * dy);
        lump.middleX = (bounds[0] + bounds[2]) / 2;
        lump.middleY = (bounds[1] + bounds[3]) / 2;
        lump.halfWidth = (bounds[2] - bounds[0]) / 2;
        lump.halfHeight = (bounds[3] - bounds[1]) / 2;
        lump.far = FAR * FAR * lump.squaredReach(lump.x, lump.y);
    }
}
