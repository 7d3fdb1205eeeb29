package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.RingGeometry;
import org.jspecify.annotations.Nullable;

/** Finds the demand that is farthest from its site. It is at a corner of some clipped ring. */
final class Farthest implements Integrand {
    /** A clipped ring with a smaller share of the square of its distance for an area only touches the territory. */
    private static final double TOUCHING = 1e-18;

    private double squared;
    private double x;
    private double y;

    double distance() {
        return Math.sqrt(squared);
    }

    double[] position() {
        return new double[] {x, y};
    }

    void forget() {
        squared = 0;
    }

    @Override
    public boolean takes(Lump lump, Territory territory, int borders) {
        return lump.squaredReach(territory.siteX, territory.siteY) <= squared;
    }

    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
        if (Math.abs(RingGeometry.area(ring, length)) <= TOUCHING * Math.min(1, squared)) {
            return;
        }
        for (int at = 0; at < length; at += 2) {
            double dx = ring[at] - territory.siteX;
            double dy = ring[at + 1] - territory.siteY;
            if (dx * dx + dy * dy > squared && (shape == null || shape.covers(ring[at], ring[at + 1]))) {
                squared = dx * dx + dy * dy;
                x = ring[at];
                y = ring[at + 1];
            }
        }
    }
}
