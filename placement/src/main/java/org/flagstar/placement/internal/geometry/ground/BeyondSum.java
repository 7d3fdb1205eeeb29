package org.flagstar.placement.internal.geometry.ground;

import org.flagstar.placement.internal.geometry.Vectors;

/** Adds up the demand in a cell that is farther than a radius from its site, and the derivatives of that. */
final class BeyondSum implements CellSum {
    /** The weight of all the corners of one node. With it they count about as much as the area beside a corner. */
    private static final double CORNER_WEIGHT = 2;

    double value;
    double slopeEast;
    double slopeNorth;
    double slopeRadius;

    private final double radius;
    private final boolean isForFullCover;
    private final PolarRing polar = new PolarRing();

    /**
     * Prepares a sum of weights or, for a full cover, of areas. To those it adds the squared excess distances of the
     * demand's corners, so that a thin or tiny piece is not overlooked.
     */
    BeyondSum(double radius, boolean isForFullCover) {
        this.radius = radius;
        this.isForFullCover = isForFullCover;
    }

    @Override
    public boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut) {
        double angle = walk.angleTo(node);
        double spread = Geodesy.angleOfChord(node.radius);
        if (angle + spread <= radius) {
            return true;
        }
        boolean isBeyond = !isCut && !isForFullCover && (angle - spread) * (1 - walk.flattening) > radius;
        value += isBeyond ? node.weight : 0;
        return isBeyond;
    }

    @Override
    public void addCorners(GroundNode node, CellWalk walk) {
        double[] corners = isForFullCover ? node.corners() : new double[0];
        double weight = 3 * CORNER_WEIGHT / Math.max(12, corners.length);
        for (int at = 0; at < corners.length; at += 3) {
            double u = Geodesy.dot(walk.east, corners, at);
            double v = Geodesy.dot(walk.north, corners, at);
            double cos = Geodesy.dot(walk.site, corners, at);
            double sin = Math.sqrt(u * u + v * v);
            double excess = Geodesy.angle(sin, cos)
                            * Geodesy.meanScale(walk.flattening, walk.site[2], corners[at + 2], sin, cos)
                    - radius;
            if (excess > 0 && sin > 0 && walk.contains(corners, at)) {
                value += weight * excess * excess;
                slopeRadius -= 2 * weight * excess;
                slopeEast -= 2 * weight * excess * u / sin;
                slopeNorth -= 2 * weight * excess * v / sin;
            }
        }
    }

    @Override
    public void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk) {
        if (!isWithin(ring, length, walk) && polar.set(ring, length, node, walk)) {
            polar.integrateBeyond(radius / polar.lengthScale);
            double scaled = (isForFullCover ? 1 : density) * polar.areaScale;
            value += scaled * polar.value;
            slopeEast += scaled * polar.slopeEast;
            slopeNorth += scaled * polar.slopeNorth;
            slopeRadius += scaled * polar.slopeRadius / polar.lengthScale;
        }
    }

    /** A quick test that the whole ring is covered, which needs a convex disc. */
    private boolean isWithin(double[] ring, int length, CellWalk walk) {
        double chord = 0;
        for (int vertex = 0; vertex < length / 3; vertex++) {
            chord = Math.max(chord, Vectors.distance(ring, vertex, walk.site));
        }
        return Geodesy.angleOfChord(chord) < Math.min(radius, Math.PI / 2);
    }
}
