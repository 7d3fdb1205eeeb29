package org.flagstar.placement.internal.geometry;

import java.util.ArrayList;
import java.util.List;

/** The part of a region in one square of a quadtree. */
public final class AreaPiece implements DemandPiece {
    /** The moments of a thinner share of a square are lost in rounding. To leave demand out is always safe. */
    private static final double NEGLIGIBLE = 1e-8;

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

    /** Sums over the triangles that the edges make with the first vertex. */
    private Patch measure() {
        double originX = rings.get(0)[0];
        double originY = rings.get(0)[1];
        double area = 0;
        double gross = 0;
        double sumX = 0;
        double sumY = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (double[] ring : rings) {
            for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
                double ax = ring[a] - originX;
                double ay = ring[a + 1] - originY;
                double bx = ring[b] - originX;
                double by = ring[b + 1] - originY;
                double triangle = (ax * (by - ay) - ay * (bx - ax)) / 2;
                area += triangle;
                gross += Math.abs(ax * (by - ay)) + Math.abs(ay * (bx - ax));
                sumX += triangle * (ax + bx) / 3;
                sumY += triangle * (ay + by) / 3;
                xx += triangle * (ax * ax + ax * bx + bx * bx) / 6;
                yy += triangle * (ay * ay + ay * by + by * by) / 6;
                xy += triangle * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by) / 12;
            }
        }
        if (!(area > NEGLIGIBLE * gross)) {
            return Patch.inPlane(0, originX, originY, 0, 0, 0, 0);
        }
        double x = sumX / area;
        double y = sumY / area;
        double radius = 0;
        for (double[] ring : rings) {
            radius = Math.max(radius, RingGeometry.farthest(ring, ring.length, originX + x, originY + y));
        }
        Patch any = Patch.inPlane(
                density * area,
                originX + x,
                originY + y,
                radius,
                xx / area - x * x,
                xy / area - x * y,
                yy / area - y * y);
        return area >= (1 - 1e-12) * side * side ? any.asSquare() : any;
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
