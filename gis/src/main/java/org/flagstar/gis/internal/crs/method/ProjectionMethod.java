package org.flagstar.gis.internal.crs.method;

import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/**
 * A projection of an ellipsoid whose equator has the radius 1. Angles are in radians, with longitudes counted from the
 * central meridian. A spot that has no image gives coordinates that are not finite. Immutable.
 */
interface ProjectionMethod {
    Coordinate forward(double lambda, double phi);

    /** Gives the longitude as x, and the latitude as y. */
    Coordinate inverse(double x, double y);

    /** Newton's method, for a direction that has no closed form. */
    static Coordinate solve(UnaryOperator<Coordinate> map, Coordinate wanted, Coordinate guess) {
        double h = 1e-7;
        Coordinate at = guess;
        for (int step = 0; step < 40; step++) {
            Coordinate image = map.apply(at);
            double ex = wanted.x - image.x;
            double ey = wanted.y - image.y;
            if (Math.abs(ex) + Math.abs(ey) < 1e-14) {
                break;
            }
            Coordinate right = map.apply(new Coordinate(at.x + h, at.y));
            Coordinate up = map.apply(new Coordinate(at.x, at.y + h));
            double a = right.x - image.x;
            double b = up.x - image.x;
            double c = right.y - image.y;
            double d = up.y - image.y;
            double factor = h / (a * d - b * c);
            at = new Coordinate(at.x + factor * (d * ex - b * ey), at.y + factor * (a * ey - c * ex));
        }
        return map.apply(at).distance(wanted) < 1e-10 ? at : new Coordinate(Double.NaN, Double.NaN);
    }

    /** The inverse, sought from a guess. */
    default Coordinate inverseFrom(double x, double y, double lambda, double phi) {
        return solve(at -> forward(at.x, at.y), new Coordinate(x, y), new Coordinate(lambda, phi));
    }
}
