package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.Vectors;

/**
 * Finds the demand that is farthest from its site, by branch and bound. It is at a vertex of a clipped ring, unless it
 * is over 90° away. Then it may also be inside an edge, or at the antipode.
 */
final class FarthestDemand implements CellSum {
    /** A ring that is thinner than about this only touches the cell. */
    private static final double TOUCHING = 1e-13;

    double distance;
    double[] position = {0, 0, 1};

    @Override
    public boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut) {
        return walk.angleTo(node) + Geodesy.angleOfChord(node.radius) <= distance;
    }

    @Override
    public void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk) {
        if (Math.abs(SphericalRings.area(ring, length)) <= TOUCHING * node.radius) {
            return;
        }
        double[] antipode = Vectors.minus(new double[3], walk.site);
        boolean isFar = Vectors.dot(antipode, node.centre) > -node.radius;
        boolean holdsAntipode = false;
        for (int a = length / 3 - 1, b = 0; b < length / 3; a = b, b++) {
            double[] end = Vectors.at(ring, b);
            consider(end, node, walk);
            if (isFar) {
                double[] start = Vectors.at(ring, a);
                double[] pole = Vectors.unit(Vectors.cross(start, end));
                double[] foot = Vectors.unit(Vectors.plus(antipode, -Vectors.dot(antipode, pole), pole));
                if (Vectors.dot(Vectors.cross(start, foot), pole) > 0
                        && Vectors.dot(Vectors.cross(foot, end), pole) > 0) {
                    consider(foot, node, walk);
                }
                // A ray from the antipode crosses the ring an odd number of times if it starts inside.
                boolean isUpwards = Vectors.dot(walk.north, end) > 0;
                holdsAntipode ^= (Vectors.dot(walk.north, start) > 0) != isUpwards
                        && (Vectors.dot(pole, antipode) > 0) == isUpwards;
            }
        }
        if (holdsAntipode) {
            consider(antipode, node, walk);
        }
    }

    private void consider(double[] candidate, GroundNode node, CellWalk walk) {
        double length = Geodesy.distance(walk.flattening, walk.site, candidate);
        if (length > distance && node.hasDemandAt(candidate)) {
            distance = length;
            position = candidate;
        }
    }
}
