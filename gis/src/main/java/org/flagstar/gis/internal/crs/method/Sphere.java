package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.atan;
import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.cosh;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.pow;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sinh;
import static java.lang.StrictMath.sqrt;
import static java.lang.StrictMath.tan;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/** A sphere that stands in for the ellipsoid, with its own latitudes and a multiple of the longitudes. */
record Sphere(double radius, double turn, DoubleUnaryOperator latitude, DoubleUnaryOperator geodetic) {
    /** Gauss's conformal sphere, which fits best at one latitude. */
    static Sphere gaussian(Latitudes figure, double origin) {
        double turn = sqrt(1 + figure.e2() * pow(cos(origin), 4) / (1 - figure.e2()));
        double offset = Latitudes.atanh(sin(origin) / turn) - turn * figure.isometric(origin);
        return conformal(figure, sqrt(figure.normal(origin) * figure.meridional(origin)), turn, offset);
    }

    /** The conformal sphere that keeps longitudes, with a true scale at one latitude. */
    static Sphere conformal(Latitudes figure, double origin) {
        return conformal(figure, figure.parallel(origin) * cosh(figure.isometric(origin)), 1, 0);
    }

    private static Sphere conformal(Latitudes figure, double radius, double turn, double offset) {
        return new Sphere(
                radius,
                turn,
                phi -> atan(sinh(turn * figure.isometric(phi) + offset)),
                chi -> figure.fromIsometric((Latitudes.asinh(tan(chi)) - offset) / turn));
    }

    static Sphere authalic(Latitudes figure) {
        return new Sphere(figure.authalicRadius(), 1, figure::authalic, figure::fromAuthalic);
    }

    /** A direction from the sphere's centre, in the frame of a spot on the central meridian. */
    record Direction(double east, double north, double up) {}

    /** @param centre the latitude of that spot on the sphere */
    Direction seenFrom(double centre, double lambda, double phi) {
        double chi = latitude.applyAsDouble(phi);
        double towards = cos(chi) * cos(turn * lambda);
        return new Direction(
                cos(chi) * sin(turn * lambda),
                cos(centre) * sin(chi) - sin(centre) * towards,
                sin(centre) * sin(chi) + cos(centre) * towards);
    }

    /** The longitude and the latitude of a direction, which may have any length. */
    Coordinate spotOf(double centre, double east, double north, double up) {
        double towards = up * cos(centre) - north * sin(centre);
        double chi = atan2(up * sin(centre) + north * cos(centre), hypot(east, towards));
        return new Coordinate(atan2(east, towards) / turn, geodetic.applyAsDouble(chi));
    }
}
