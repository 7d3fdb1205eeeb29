package org.flagstar.placement.internal.density;

import org.jspecify.annotations.Nullable;

/** Adds up the weight that is no farther than some distance from its site. */
final class DiscWeight implements Integrand {
    private final double squaredRadius;
    private double weight;

    DiscWeight(double radius) {
        squaredRadius = radius * radius;
    }

    double weight() {
        return weight;
    }

    @Override
    public boolean takes(Lump lump, Territory territory, int borders) {
        if (borders == 0 && lump.squaredReach(territory.siteX, territory.siteY) <= squaredRadius) {
            weight += lump.weight;
            return true;
        }
        return lump.squaredGap(territory.siteX, territory.siteY) >= squaredRadius;
    }

    /** Seen from the site, an edge spans a triangle where it is inside the circle, and a sector where it is outside. */
    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
        double twice = 0;
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double dx = ring[b] - ring[a];
            double dy = ring[b + 1] - ring[a + 1];
            double side = Math.sqrt(dx * dx + dy * dy);
            double x = ring[a] - territory.siteX;
            double y = ring[a + 1] - territory.siteY;
            if (side > 0 && x * dy != y * dx) {
                double h = (x * dy - y * dx) / side;
                double start = (x * dx + y * dy) / side;
                double end = start + side;
                double half = Math.sqrt(Math.max(0, squaredRadius - h * h));
                double enters = Math.max(start, Math.min(end, -half));
                double leaves = Math.max(start, Math.min(end, half));
                twice += h * (leaves - enters) + sector(h, start, enters) + sector(h, leaves, end);
            }
        }
        weight += density * twice / 2;
    }

    /** Twice the area of the sector that a stretch of a line at distance h spans. */
    private double sector(double h, double from, double to) {
        return from == to ? 0 : squaredRadius * StrictMath.atan2(h * (to - from), h * h + from * to);
    }
}
