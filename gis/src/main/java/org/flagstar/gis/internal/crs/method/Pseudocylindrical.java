package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.asin;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.pow;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/**
 * Pseudocylindrical world maps, in which parallels are straight, horizontal and evenly divided by the meridians.
 *
 * @param width x for one radian of longitude, as a function of the latitude
 * @param northing y as a function of the latitude, which must be increasing
 */
record Pseudocylindrical(DoubleUnaryOperator width, DoubleUnaryOperator northing) implements ProjectionMethod {
    /** How far rounding may put a point past the map's edge: about 6 m on the Earth. */
    private static final double EDGE_TOLERANCE = 1e-6;

    static ProjectionMethod sinusoidal(UnitEllipsoid ellipsoid) {
        return new Pseudocylindrical(ellipsoid::parallelRadius, ellipsoid::meridianArc);
    }

    /** Solves 2θ + sin 2θ = π sin φ by bisection. The closed-form inverse avoids one bisection inside another. */
    static ProjectionMethod mollweide() {
        double width = 2 * sqrt(2) / Math.PI;
        return new ProjectionMethod() {
            @Override
            public Coordinate forward(double lambda, double phi) {
                double theta = bisect(angle -> 2 * angle + sin(2 * angle), Math.PI * sin(phi));
                return new Coordinate(lambda * (width * cos(theta)), sqrt(2) * sin(theta));
            }

            @Override
            public Coordinate inverse(double x, double y) {
                double theta = asin(Math.max(-1, Math.min(1, y / sqrt(2))));
                double lambda = longitude(x, width * cos(theta));
                boolean isOnMap = !Double.isNaN(lambda) && Math.abs(y) < sqrt(2) + EDGE_TOLERANCE;
                return new Coordinate(
                        lambda,
                        isOnMap ? asin(Math.min(1, Math.max(-1, (2 * theta + sin(2 * theta)) / Math.PI))) : Double.NaN);
            }
        };
    }

    /** The Equal Earth projection of Šavrič, Patterson and Jenny (2018). */
    static ProjectionMethod equalEarth(UnitEllipsoid ellipsoid) {
        double halfSqrt3 = sqrt(3) / 2;
        double radius = ellipsoid.authalicRadius();
        DoubleUnaryOperator theta = phi -> asin(halfSqrt3 * sin(ellipsoid.authalic(phi)));
        DoubleUnaryOperator width = t -> radius
                * cos(t)
                / (halfSqrt3 * (1.340264 - 3 * 0.081106 * t * t + pow(t, 6) * (7 * 0.000893 + 9 * 0.003796 * t * t)));
        DoubleUnaryOperator northing =
                t -> radius * t * (1.340264 - 0.081106 * t * t + pow(t, 6) * (0.000893 + 0.003796 * t * t));
        return new Pseudocylindrical(width.compose(theta), northing.compose(theta));
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        return new Coordinate(lambda * width.applyAsDouble(phi), northing.applyAsDouble(phi));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double phi = bisect(northing, y);
        double lambda = longitude(x, width.applyAsDouble(phi));
        boolean isOnMap = !Double.isNaN(lambda) && Math.abs(northing.applyAsDouble(phi) - y) < EDGE_TOLERANCE;
        return new Coordinate(lambda, isOnMap ? phi : Double.NaN);
    }

    /** NaN past the map's edge. The test is on x, as a parallel may be so short that rounding is a whole turn of it. */
    private static double longitude(double x, double width) {
        return Math.abs(x) < Math.PI * (width + EDGE_TOLERANCE)
                ? Math.max(-Math.PI, Math.min(Math.PI, x / width))
                : Double.NaN;
    }

    /** The angle between -π/2 and π/2 at which an increasing function takes the value. */
    private static double bisect(DoubleUnaryOperator increasing, double value) {
        double angle = 0;
        for (double step = UnitEllipsoid.HALF_PI / 2; step > 1e-15; step /= 2) {
            angle += increasing.applyAsDouble(angle) < value ? step : -step;
        }
        return angle;
    }
}
