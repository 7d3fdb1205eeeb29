package org.flagstar.placement.internal.geometry.density;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.flagstar.placement.internal.geometry.DiscOverlap;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/** For each polygon, whatever its weight: the site that serves most of it, that site's share, and the mean distance. Immutable. */
public final class PolygonShares {
    /** Of sites whose shares differ by less, the first is the main one. */
    private static final double SAME_SHARE = 1e-12;

    private final double unit;
    private final int[] mainSites;
    private final double[] mainAreas;
    private final double[] areas;
    private final double[] integrals;
    private final double[] covered;
    private final double reach;

    /**
     * Walks all cells.
     *
     * @param even the polygons, each at the density 1
     * @param walk leads a territory through the cell at a place
     * @param places each site's place among the cells, or -1
     * @param unit the distance that a length of 1 stands for
     */
    PolygonShares(Density even, int count, ObjIntConsumer<Territory> walk, int[] places, double unit, double reach) {
        this.unit = unit;
        this.reach = reach / unit;
        covered = new double[count];
        mainSites = new int[count];
        mainAreas = new double[count];
        areas = new double[count];
        integrals = new double[count];
        Arrays.fill(mainSites, -1);
        Tally tally = new Tally(count);
        Territory territory = new Territory(even.root(), tally);
        for (int site = 0; site < places.length; site++) {
            if (places[site] >= 0) {
                walk.accept(territory, places[site]);
                tally.bookTo(site);
            }
        }
    }

    /** -1 for a polygon without area. */
    public int mainSite(int polygon) {
        return mainSites[polygon];
    }

    /** From 0 to 1. */
    public double share(int polygon) {
        return Math.min(1, mainAreas[polygon] / areas[polygon]);
    }

    /** From each position of it to that position's own site. */
    public double meanDistance(int polygon) {
        return unit * integrals[polygon] / areas[polygon];
    }

    /** The share of it that is within the reach. */
    public double covered(int polygon) {
        return Math.max(0, Math.min(1, covered[polygon] / areas[polygon]));
    }

    /** What one site serves of each polygon. */
    private final class Tally implements Integrand {
        private final double[] served;
        private final IntList met = new IntList();

        Tally(int count) {
            served = new double[count];
        }

        @Override
        public boolean takes(Lump lump, Territory territory, int borders) {
            return false;
        }

        @Override
        public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
            int polygon = Objects.requireNonNull(shape).number();
            met.add(polygon);
            served[polygon] += RingGeometry.area(ring, length);
            covered[polygon] += DiscOverlap.area(ring, length, territory.siteX, territory.siteY, reach);
            integrals[polygon] += RingGeometry.distanceIntegral(ring, length, territory.siteX, territory.siteY);
        }

        void bookTo(int site) {
            while (met.size() > 0) {
                int polygon = met.removeLast();
                areas[polygon] += served[polygon];
                if (served[polygon] > (1 + SAME_SHARE) * mainAreas[polygon]) {
                    mainAreas[polygon] = served[polygon];
                    mainSites[polygon] = site;
                }
                served[polygon] = 0;
            }
        }
    }
}
