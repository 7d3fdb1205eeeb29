package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.DiscOverlap;
import org.jspecify.annotations.Nullable;

/** Adds up the weight that is no farther than some distance from its site. */
final class DiscWeight implements Integrand {
    private final double radius;
    private final double squaredRadius;
    private double weight;

    DiscWeight(double radius) {
        this.radius = radius;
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

    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
        weight += density * DiscOverlap.area(ring, length, territory.siteX, territory.siteY, radius);
    }
}
