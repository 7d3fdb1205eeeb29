package org.flagstar.drawing.internal.scene;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;

/** The outlines of simple shapes, as arrays of interleaved x and y for a {@link Mark}. */
public final class Outlines {
    /** The radius of a regular pentagram's inner corners over that of its tips: 1/φ², for the golden ratio φ. */
    private static final double STAR_INNER_RADIUS = (3 - Math.sqrt(5)) / 2;

    private Outlines() {}

    public static double[] box(double left, double top, double width, double height) {
        return new double[] {left, top, left + width, top, left + width, top + height, left, top + height};
    }

    public static double[] square(Coordinate centre, double halfSide) {
        return box(centre.x - halfSide, centre.y - halfSide, 2 * halfSide, 2 * halfSide);
    }

    public static double[] diamond(Coordinate centre, double radius) {
        return starPolygon(centre, 4, 0, radius, radius);
    }

    /** An equilateral triangle with one tip up. */
    public static double[] triangle(Coordinate centre, double radius) {
        return starPolygon(centre, 3, -Math.PI / 2, radius, radius);
    }

    /** An X whose arms taper. */
    public static double[] cross(Coordinate centre, double radius) {
        return starPolygon(centre, 8, Math.PI / 4, 1.3 * radius, 0.35 * radius);
    }

    /** A regular polygon as a polyline whose last point repeats its first, so that it can be clipped. */
    public static double[] circle(Coordinate centre, double radius, int corners) {
        double[] ring = starPolygon(centre, corners, 0, radius, radius);
        return PointList.joined(ring, Arrays.copyOf(ring, 2));
    }

    /** A five-pointed star with one tip up. */
    public static double[] star(Coordinate centre, double radius) {
        return starPolygon(centre, 10, -Math.PI / 2, radius, radius * STAR_INNER_RADIUS);
    }

    /** A notched arrowhead that points at this angle, in radians. */
    public static double[] arrow(Coordinate centre, double radius, double angle) {
        double[] ring = new double[8];
        double[] angles = {0, 2.5, Math.PI, -2.5};
        for (int i = 0; i < angles.length; i++) {
            double distance = i == 2 ? radius / 3 : radius;
            ring[2 * i] = centre.x + distance * StrictMath.cos(angle + angles[i]);
            ring[2 * i + 1] = centre.y + distance * StrictMath.sin(angle + angles[i]);
        }
        return ring;
    }

    /** Corners at equal angles about a centre, which alternate between two radii. */
    private static double[] starPolygon(
            Coordinate centre, int corners, double firstAngle, double evenRadius, double oddRadius) {
        double[] ring = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = firstAngle + 2 * Math.PI * i / corners;
            double radius = i % 2 == 0 ? evenRadius : oddRadius;
            ring[2 * i] = centre.x + radius * StrictMath.cos(angle);
            ring[2 * i + 1] = centre.y + radius * StrictMath.sin(angle);
        }
        return ring;
    }
}
