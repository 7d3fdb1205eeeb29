package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.Vectors;

/** Adds up the weight of a cell, the integral of the distance to its site, and that integral's gradient. */
final class DistanceSum implements CellSum {
    double weight;
    double integral;
    double slopeEast;
    double slopeNorth;

    private final double farRatio;
    private final PolarRing polar = new PolarRing();

    /** A node is taken by its sigma points once its radius is below this share of its distance. */
    DistanceSum(double farRatio) {
        this.farRatio = farRatio;
    }

    void clear() {
        weight = 0;
        integral = 0;
        slopeEast = 0;
        slopeNorth = 0;
    }

    @Override
    public boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut) {
        // The distance has a kink at the antipode as well as at the site.
        double squaredChord = 2 - 2 * Math.abs(Vectors.dot(walk.site, node.centre));
        if (isCut
                || node.radius > GroundNode.MAX_SUMMARY_RADIUS
                || node.radius * node.radius >= farRatio * farRatio * squaredChord) {
            return false;
        }
        for (int at = 0; at < node.sigmaPoints.length; at += 3) {
            double u = Geodesy.dot(walk.east, node.sigmaPoints, at);
            double v = Geodesy.dot(walk.north, node.sigmaPoints, at);
            double cos = Geodesy.dot(walk.site, node.sigmaPoints, at);
            double sin = Math.sqrt(u * u + v * v);
            double scaled = node.weight
                    / 4
                    * Geodesy.meanScale(walk.flattening, walk.site[2], node.sigmaPoints[at + 2], sin, cos);
            integral += scaled * Geodesy.angle(sin, cos);
            slopeEast -= scaled * u / sin;
            slopeNorth -= scaled * v / sin;
        }
        weight += node.weight;
        return true;
    }

    @Override
    public void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk) {
        if (polar.set(ring, length, node, walk)) {
            polar.integrateAngle();
            double scaled = density * polar.areaScale * polar.lengthScale;
            weight += density * polar.areaScale * polar.area;
            integral += scaled * polar.value;
            slopeEast += scaled * polar.slopeEast;
            slopeNorth += scaled * polar.slopeNorth;
        }
    }
}
