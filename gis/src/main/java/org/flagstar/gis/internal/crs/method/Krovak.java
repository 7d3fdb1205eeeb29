package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.sin;

import org.locationtech.jts.geom.Coordinate;

/** The oblique conformal cone of the Czech and Slovak grid, with x to the east and y to the north. */
final class Krovak implements ProjectionMethod {
    private static final double APEX = Math.toRadians(59 + 42 / 60.0 + 42.69689 / 3600);
    private static final double PARALLEL = Math.toRadians(78.5);

    private final Sphere sphere;
    private final ProjectionMethod cone;

    Krovak(Latitudes figure, double origin, double scale) {
        sphere = Sphere.gaussian(figure, origin);
        cone = Conic.conformal(new Latitudes(0), Latitudes.POLE, PARALLEL, PARALLEL, scale * sphere.radius());
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        Sphere.Direction to = sphere.seenFrom(APEX, lambda, phi);
        return cone.forward(atan2(to.east(), -to.north()), atan2(to.up(), hypot(to.east(), to.north())));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        Coordinate at = cone.inverse(x, y);
        return sphere.spotOf(APEX, cos(at.y) * sin(at.x), -cos(at.y) * cos(at.x), sin(at.y));
    }
}
