package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.log;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/**
 * Projections in which parallels are arcs about one apex.
 *
 * @param cone the angle on the map for each angle of longitude; like the radii, it is negative in the south
 */
record Conic(double cone, double originRadius, DoubleUnaryOperator radius, DoubleUnaryOperator latitude)
        implements ProjectionMethod {
    static ProjectionMethod conformal(Latitudes figure, double origin, double first, double second, double scale) {
        double cone = isTangent(first, second)
                ? sin(first)
                : log(figure.parallel(first) / figure.parallel(second))
                        / (figure.isometric(second) - figure.isometric(first));
        return conformal(
                figure, origin, cone, scale * figure.parallel(first) * exp(cone * figure.isometric(first)) / cone);
    }

    /** The conformal cone, opened out flat. It has the scale on one parallel, which may be the pole. */
    static ProjectionMethod polarStereographic(Latitudes figure, double pole, double parallel, double scale) {
        double side = Math.signum(pole);
        double e = sqrt(figure.e2());
        double phi = Math.abs(parallel);
        double equator = (1 + sin(phi)) * figure.normal(phi) * exp(-e * Latitudes.atanh(e * sin(phi)));
        return conformal(figure, pole, side, side * scale * equator);
    }

    private static ProjectionMethod conformal(Latitudes figure, double origin, double cone, double equator) {
        DoubleUnaryOperator radius = phi ->
                Math.signum(cone) * phi > Latitudes.POLE - 1e-12 ? 0 : equator * exp(-cone * figure.isometric(phi));
        return new Conic(
                cone, radius.applyAsDouble(origin), radius, rho -> figure.fromIsometric(-log(rho / equator) / cone));
    }

    static ProjectionMethod albers(Latitudes figure, double origin, double first, double second) {
        double m1 = figure.parallel(first);
        double m2 = figure.parallel(second);
        double cone = isTangent(first, second)
                ? sin(first)
                : (m1 * m1 - m2 * m2) / (figure.zone(second) - figure.zone(first));
        double c = m1 * m1 + cone * figure.zone(first);
        DoubleUnaryOperator radius = phi -> sqrt(c - cone * figure.zone(phi)) / cone;
        return new Conic(
                cone,
                radius.applyAsDouble(origin),
                radius,
                rho -> figure.fromZone((c - rho * rho * cone * cone) / cone));
    }

    static ProjectionMethod equidistant(Latitudes figure, double origin, double first, double second) {
        double cone = isTangent(first, second)
                ? sin(first)
                : (figure.parallel(first) - figure.parallel(second)) / (figure.arc(second) - figure.arc(first));
        double equator = figure.parallel(first) / cone + figure.arc(first);
        return new Conic(
                cone,
                equator - figure.arc(origin),
                phi -> equator - figure.arc(phi),
                rho -> figure.fromArc(equator - rho));
    }

    private static boolean isTangent(double first, double second) {
        return Math.abs(first - second) < 1e-10;
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        double rho = radius.applyAsDouble(phi);
        return new Coordinate(rho * sin(cone * lambda), originRadius - rho * cos(cone * lambda));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double side = Math.signum(cone);
        return new Coordinate(
                atan2(side * x, side * (originRadius - y)) / cone,
                latitude.applyAsDouble(side * hypot(x, originRadius - y)));
    }
}
