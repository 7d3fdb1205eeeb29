package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.DiscOverlap;
import org.jspecify.annotations.Nullable;

/** Adds up the weight that is within a given radius of the site that serves it. */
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

    /** The weight so far. The sum then starts again from 0. */
    double takeWeight() {
        double taken = weight;
        weight = 0;
        return taken;
    }

    @Override
    public boolean handleWhole(DemandSummary summary, CellTraversal traversal, int borders) {
        if (borders == 0 && summary.squaredMaxDistance(traversal.siteX, traversal.siteY) <= squaredRadius) {
            weight += summary.weight;
            return true;
        }
        return summary.squaredMinDistance(traversal.siteX, traversal.siteY) >= squaredRadius;
    }

    @Override
    public void addRing(
            double[] ring, int length, double density, @Nullable SourcePolygon shape, CellTraversal traversal) {
        weight += density * DiscOverlap.area(ring, length, traversal.siteX, traversal.siteY, radius);
    }
}
