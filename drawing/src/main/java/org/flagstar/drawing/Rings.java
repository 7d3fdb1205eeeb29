package org.flagstar.drawing;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;

/** Simple outlines for {@link Mark.Shapes}. */
final class Rings {
    /** In a five-pointed star whose edges line up, the inner corners' radius over the tips': 1/φ². */
    private static final double STAR_WAIST = (3 - Math.sqrt(5)) / 2;

    private Rings() {}

    static double[] box(double left, double top, double width, double height) {
        return new double[] {left, top, left + width, top, left + width, top + height, left, top + height};
    }

    static double[] square(Coordinate centre, double half) {
        return box(centre.x - half, centre.y - half, 2 * half, 2 * half);
    }

    static double[] diamond(Coordinate centre, double radius) {
        return round(centre, 4, 0, radius, radius);
    }

    /** As a line that ends where it begins. */
    static double[] circle(Coordinate centre, double radius, int corners) {
        double[] ring = round(centre, corners, 0, radius, radius);
        return PointList.joined(ring, Arrays.copyOf(ring, 2));
    }

    /** Five-pointed, with one tip up. */
    static double[] star(Coordinate centre, double radius) {
        return round(centre, 10, -Math.PI / 2, radius, radius * STAR_WAIST);
    }

    /** An arrowhead whose tip is at this angle. */
    static double[] arrow(Coordinate centre, double radius, double angle) {
        double[] ring = new double[8];
        double[] turns = {0, 2.5, Math.PI, -2.5};
        for (int i = 0; i < turns.length; i++) {
            double reach = i == 2 ? radius / 3 : radius;
            ring[2 * i] = centre.x + reach * StrictMath.cos(angle + turns[i]);
            ring[2 * i + 1] = centre.y + reach * StrictMath.sin(angle + turns[i]);
        }
        return ring;
    }

    private static double[] round(Coordinate centre, int corners, double start, double even, double odd) {
        double[] ring = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = start + 2 * Math.PI * i / corners;
            double radius = i % 2 == 0 ? even : odd;
            ring[2 * i] = centre.x + radius * StrictMath.cos(angle);
            ring[2 * i + 1] = centre.y + radius * StrictMath.sin(angle);
        }
        return ring;
    }
}
