package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.asin;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.pow;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/**
 * Projections in which parallels are level and evenly divided.
 *
 * @param width x for a radian of longitude, at a latitude
 * @param northing y at a latitude, with which it grows
 */
record WorldMap(DoubleUnaryOperator width, DoubleUnaryOperator northing) implements ProjectionMethod {
    static ProjectionMethod sinusoidal(Latitudes figure) {
        return new WorldMap(figure::parallel, figure::arc);
    }

    /** Only the way onto the map needs a search. The way back has a closed form, where a search would hold another within it. */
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
                double lambda = x / (width * cos(theta));
                boolean isOnMap = Math.abs(lambda) < Math.PI + 1e-6 && Math.abs(y) < sqrt(2) + 1e-6;
                return new Coordinate(
                        lambda,
                        isOnMap ? asin(Math.min(1, Math.max(-1, (2 * theta + sin(2 * theta)) / Math.PI))) : Double.NaN);
            }
        };
    }

    static ProjectionMethod equalEarth(Latitudes figure) {
        double half = sqrt(3) / 2;
        double radius = figure.authalicRadius();
        DoubleUnaryOperator theta = phi -> asin(half * sin(figure.authalic(phi)));
        DoubleUnaryOperator width = t -> radius
                * cos(t)
                / (half * (1.340264 - 3 * 0.081106 * t * t + pow(t, 6) * (7 * 0.000893 + 9 * 0.003796 * t * t)));
        DoubleUnaryOperator northing =
                t -> radius * t * (1.340264 - 0.081106 * t * t + pow(t, 6) * (0.000893 + 0.003796 * t * t));
        return new WorldMap(width.compose(theta), northing.compose(theta));
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        return new Coordinate(lambda * width.applyAsDouble(phi), northing.applyAsDouble(phi));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double phi = bisect(northing, y);
        double lambda = x / width.applyAsDouble(phi);
        boolean isOnMap = Math.abs(lambda) < Math.PI + 1e-6 && Math.abs(northing.applyAsDouble(phi) - y) < 1e-6;
        return new Coordinate(lambda, isOnMap ? phi : Double.NaN);
    }

    /** The angle, between the poles, at which a growing function has a value. */
    private static double bisect(DoubleUnaryOperator growing, double value) {
        double angle = 0;
        for (double step = Latitudes.POLE / 2; step > 1e-15; step /= 2) {
            angle += growing.applyAsDouble(angle) < value ? step : -step;
        }
        return angle;
    }
}
