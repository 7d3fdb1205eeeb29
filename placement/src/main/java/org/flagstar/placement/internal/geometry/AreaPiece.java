package org.flagstar.placement.internal.geometry;

import java.util.ArrayList;
import java.util.List;

/** The part of a region in one square of a quadtree. */
public final class AreaPiece implements DemandPiece {

    private final List<double[]> rings;
    private final double density;
    private final double centreX;
    private final double centreY;
    private final double side;
    private final Patch patch;

    /** Takes rings that lie in the square, with the inside on their left. */
    public AreaPiece(List<double[]> rings, double centreX, double centreY, double side) {
        this(rings, 1, centreX, centreY, side);
    }

    AreaPiece(List<double[]> rings, double density, double centreX, double centreY, double side) {
        this.rings = rings;
        this.density = density;
        this.centreX = centreX;
        this.centreY = centreY;
        this.side = side;
        patch = measure();
    }

    private Patch measure() {
        double[] first = rings.get(0);
        Moments moments = new Moments(first[0], first[1]);
        rings.forEach(ring -> moments.add(ring, 1));
        // To leave demand out is always safe for a lower bound.
        if (moments.isLostInRounding()) {
            return Patch.inPlane(0, first[0], first[1], 0, 0, 0, 0);
        }
        Moments.Central central = moments.central();
        double radius = 0;
        for (double[] ring : rings) {
            radius = Math.max(radius, RingGeometry.farthest(ring, ring.length, central.x(), central.y()));
        }
        Patch any = Patch.inPlane(
                density * moments.weight(), central.x(), central.y(), radius, central.xx(), central.xy(), central.yy());
        return moments.weight() >= (1 - 1e-12) * side * side ? any.asSquare() : any;
    }

    @Override
    public Patch patch() {
        return patch;
    }

    @Override
    public List<DemandPiece> split() {
        List<DemandPiece> quarters = new ArrayList<>(4);
        for (int east = -1; east <= 1; east += 2) {
            List<double[]> half = clipped(rings, -east, 0);
            for (int north = -1; north <= 1; north += 2) {
                List<double[]> quarter = clipped(half, 0, -north);
                if (!quarter.isEmpty()) {
                    quarters.add(new AreaPiece(
                            quarter, density, centreX + east * side / 4, centreY + north * side / 4, side / 2));
                }
            }
        }
        return quarters;
    }

    private List<double[]> clipped(List<double[]> whole, int outwardX, int outwardY) {
        List<double[]> kept = new ArrayList<>(whole.size());
        for (double[] ring : whole) {
            double[] part = RingGeometry.clipped(ring, centreX, centreY, outwardX, outwardY);
            if (part.length >= 6) {
                kept.add(part);
            }
        }
        return kept;
    }
}
