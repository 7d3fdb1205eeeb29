package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.tan;

import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/** Projections for a country or a town, whose formulas run only from the ellipsoid to the map. */
record LocalGrid(Latitudes figure, double origin, UnaryOperator<Coordinate> formula) implements ProjectionMethod {
    /** From the change of latitude, in 100,000 seconds, to that of the isometric latitude; the highest power first. */
    private static final double[] NEW_ZEALAND_LATITUDE = {
        -0.00034,
        0.00067,
        -0.001333,
        0.0026906,
        -0.0055161,
        0.0117879,
        -0.02526853,
        0.063294409,
        -0.1358797613,
        0.6399175073
    };

    /** The real and the imaginary part of each coefficient; the highest power first. */
    private static final double[][] NEW_ZEALAND_GRID = {
        {-0.6870983, -1.1651967}, {-0.26623489, -0.36249218}, {-0.10162907, 0.01727609},
        {-0.001541739, 0.041058560}, {0.249204646, 0.003371507}, {0.7557853228, 0}
    };

    static ProjectionMethod cassini(Latitudes figure, double origin) {
        return new LocalGrid(figure, origin, at -> {
            double a = at.x * cos(at.y);
            double t = tan(at.y) * tan(at.y);
            double c = figure.e2() * cos(at.y) * cos(at.y) / (1 - figure.e2());
            double normal = figure.normal(at.y);
            return new Coordinate(
                    normal * a * (1 - a * a * t * (1.0 / 6 + (8 - t + 8 * c) * a * a / 120)),
                    figure.arc(at.y)
                            - figure.arc(origin)
                            + normal * tan(at.y) * a * a * (0.5 + (5 - t + 6 * c) * a * a / 24));
        });
    }

    static ProjectionMethod polyconic(Latitudes figure, double origin) {
        return new LocalGrid(figure, origin, at -> {
            double half = at.x * sin(at.y) / 2;
            double chord = at.x * figure.parallel(at.y) * (half == 0 ? 1 : sin(half) / half);
            return new Coordinate(chord * cos(half), figure.arc(at.y) - figure.arc(origin) + chord * sin(half));
        });
    }

    /** @param height of the town's plane, over the equator's radius */
    static ProjectionMethod colombiaUrban(Latitudes figure, double origin, double height) {
        return new LocalGrid(figure, origin, at -> {
            double east = at.x * figure.parallel(at.y);
            double bend = tan(origin) / (2 * figure.meridional(origin) * figure.normal(origin));
            double lift = 1 + height / figure.meridional((at.y + origin) / 2);
            return new Coordinate(
                    (1 + height / figure.normal(origin)) * east,
                    lift * figure.meridional(origin) * (at.y - origin + bend * east * east));
        });
    }

    static ProjectionMethod newZealand(Latitudes figure, double origin) {
        return new LocalGrid(figure, origin, at -> {
            double psi = 0;
            for (double term : NEW_ZEALAND_LATITUDE) {
                psi = (psi + term) * Math.toDegrees(at.y - origin) * 0.036;
            }
            Coordinate sum = new Coordinate(0, 0);
            for (double[] term : NEW_ZEALAND_GRID) {
                double real = sum.y + term[0];
                double imaginary = sum.x + term[1];
                sum = new Coordinate(real * at.x + imaginary * psi, real * psi - imaginary * at.x);
            }
            return sum;
        });
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        return formula.apply(new Coordinate(lambda, phi));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double phi = figure.fromArc(figure.arc(origin) + y);
        return inverseFrom(x, y, x / figure.parallel(phi), phi);
    }
}
