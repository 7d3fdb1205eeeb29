package org.flagstar.placement.internal.geometry.ground;

import java.util.Arrays;
import java.util.Objects;
import org.flagstar.placement.internal.optimise.IntList;

/** Adds up, for each polygon of the demand, how it is served. It is given one site's cell after another. */
final class PolygonTally implements CellSum {
    private final double reach;
    private final PolarRing polar = new PolarRing();
    private final int[] mainSites;
    private final double[] mainAreas;
    private final double[] areas;
    private final double[] integrals;
    private final double[] beyond;

    // The area of each polygon that the current site serves, and the polygons that have some.
    private final double[] served;
    private final IntList touched = new IntList();
    private int site;

    PolygonTally(int polygons, double reach) {
        this.reach = reach;
        mainSites = new int[polygons];
        mainAreas = new double[polygons];
        areas = new double[polygons];
        integrals = new double[polygons];
        beyond = new double[polygons];
        served = new double[polygons];
        Arrays.fill(mainSites, -1);
    }

    /** Finishes the last site, and begins this one. */
    CellSum forSite(int next) {
        while (touched.size() > 0) {
            int polygon = touched.removeLast();
            areas[polygon] += served[polygon];
            if (served[polygon] > mainAreas[polygon]) {
                mainAreas[polygon] = served[polygon];
                mainSites[polygon] = site;
            }
            served[polygon] = 0;
        }
        site = next;
        return this;
    }

    @Override
    public boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut) {
        return false;
    }

    @Override
    public void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk) {
        if (polar.set(ring, length, node, walk)) {
            int polygon = Objects.requireNonNull(node.shape).number();
            touched.add(polygon);
            served[polygon] += polar.areaScale * polar.area;
            polar.integrateAngle();
            integrals[polygon] += polar.areaScale * polar.lengthScale * polar.value;
            polar.integrateBeyond(reach / polar.lengthScale);
            beyond[polygon] += polar.areaScale * polar.value;
        }
    }

    /** The result, with distances multiplied by a scale. */
    GroundScorer.Shares shares(double scale) {
        forSite(-1);
        double[] means = new double[areas.length];
        double[] covered = new double[areas.length];
        Arrays.setAll(means, polygon -> scale * integrals[polygon] / areas[polygon]);
        // A polygon that is wholly beyond the reach is so only to within rounding.
        Arrays.setAll(covered, polygon -> {
            double share = 1 - beyond[polygon] / areas[polygon];
            return share > 1e-7 ? Math.min(1, share) : 0;
        });
        return new GroundScorer.Shares(mainSites, means, covered);
    }
}
