package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.jspecify.annotations.Nullable;

/**
 * Measures any density on its tree. An edge at distance h from the site, with outward normal n, adds h·L/3 to the integral and
 * −n·L to the gradient, times the density, where L is its {@link EdgeIntegral}.
 */
public final class TreeMeter extends Meter implements Integrand {
    /** From a site this far out the terms of a ring's edges cancel, and only scores have such sites. */
    private static final double REMOTE = 1e3;

    private final Territory walker;
    private final double squaredGrain;

    /** Lumps that are no coarser than the grain count as soft points, so with 0 the sums are exact. */
    public TreeMeter(Node root, double squaredGrain) {
        this.squaredGrain = squaredGrain;
        walker = new Territory(root, this);
    }

    @Override
    void add(Triangulation mesh, double[] circles, int site) {
        walker.walk(mesh, site);
    }

    @Override
    public boolean takes(Lump lump, Territory territory, int borders) {
        double dx = territory.siteX - lump.x;
        double dy = territory.siteY - lump.y;
        double squared = dx * dx + dy * dy;
        if (lump.squaredCoarseness() < squaredGrain) {
            if (territory.holds(lump.x, lump.y, borders)) {
                addAt(lump.weight, dx, dy, Math.sqrt(squared + (lump.xx + lump.yy) / 2 + Double.MIN_NORMAL));
            }
            return true;
        }
        if (borders > 0 || squared <= lump.far) {
            return false;
        }
        double sideways = (lump.xx * dy * dy - 2 * lump.xy * dx * dy + lump.yy * dx * dx) / squared;
        addAt(lump.weight, dx, dy, Math.sqrt(squared + sideways));
        return true;
    }

    private void addAt(double share, double dx, double dy, double distance) {
        double pull = share / distance;
        weight += share;
        cost += share * distance;
        slopeX += pull * dx;
        slopeY += pull * dy;
        stiffness += pull;
    }

    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
        double ax = ring[length - 2] - territory.siteX;
        double ay = ring[length - 1] - territory.siteY;
        double ra = Math.sqrt(ax * ax + ay * ay);
        double sum = 0;
        for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
            double dx = ring[b] - ring[a];
            double dy = ring[b + 1] - ring[a + 1];
            double bx = ring[b] - territory.siteX;
            double by = ring[b + 1] - territory.siteY;
            double rb = Math.sqrt(bx * bx + by * by);
            double side = Math.sqrt(dx * dx + dy * dy);
            if (side > 0 && ra + rb > 0) {
                double inverse = 1 / side;
                double h = (ax * dy - ay * dx) * inverse;
                double middle = ((ax + bx) * dx + (ay + by) * dy) * inverse;
                double log = h * EdgeIntegral.logRatio(ra + rb, side);
                double along = density * (0.25 * side * (ra + rb + middle * middle / (ra + rb)) + 0.5 * h * log);
                sum += h * along;
                slopeX -= dy * inverse * along;
                slopeY += dx * inverse * along;
                stiffness += density * log;
            }
            ax = bx;
            ay = by;
            ra = rb;
        }
        weight += density * RingGeometry.area(ring, length);
        cost += ra < REMOTE
                ? sum / 3
                : density * RingGeometry.distanceIntegral(ring, length, territory.siteX, territory.siteY);
    }
}
