package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;

import org.locationtech.jts.geom.Coordinate;

/** True distances and bearings from one spot, along Vincenty's geodesics. */
record AzimuthalEquidistant(Latitudes figure, double origin) implements ProjectionMethod {
    @Override
    public Coordinate forward(double lambda, double phi) {
        Sphere.Direction to = Sphere.authalic(figure).seenFrom(figure.authalic(origin), lambda, phi);
        double level = hypot(to.east(), to.north());
        double scale = level == 0 ? 0 : atan2(level, to.up()) / level;
        // Stereographic coordinates have no seam and no pole for the iteration to stumble over.
        ProjectionMethod smooth = Azimuthal.stereographic(Sphere.authalic(figure), origin, 1);
        return ProjectionMethod.solve(
                at -> {
                    Coordinate spot = inverse(at.x, at.y);
                    return smooth.forward(spot.x, spot.y);
                },
                smooth.forward(lambda, phi),
                new Coordinate(scale * to.east(), scale * to.north()));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double polar = sqrt(1 - figure.e2());
        double f = 1 - polar;
        double bearing = atan2(x, y);
        double u = atan2(polar * sin(origin), cos(origin));
        double start = atan2(sin(u), cos(u) * cos(bearing));
        double sinAlpha = cos(u) * sin(bearing);
        double cos2Alpha = 1 - sinAlpha * sinAlpha;
        double u2 = cos2Alpha * figure.e2() / (1 - figure.e2());
        double a = 1 + u2 / 16384 * (4096 + u2 * (-768 + u2 * (320 - 175 * u2)));
        double b = u2 / 1024 * (256 + u2 * (-128 + u2 * (74 - 47 * u2)));
        double first = hypot(x, y) / (polar * a);
        double sigma = first;
        double middle = 0;
        for (int step = 0; step < 6; step++) {
            middle = cos(2 * start + sigma);
            double sin = sin(sigma);
            double third = b / 6 * middle * (4 * sin * sin - 3) * (4 * middle * middle - 3);
            sigma = first + b * sin * (middle + b / 4 * (cos(sigma) * (2 * middle * middle - 1) - third));
        }
        double towards = cos(u) * cos(sigma) - sin(u) * sin(sigma) * cos(bearing);
        double east = sin(sigma) * sin(bearing);
        double c = f / 16 * cos2Alpha * (4 + f * (4 - 3 * cos2Alpha));
        double lag = (1 - c)
                * f
                * sinAlpha
                * (sigma + c * sin(sigma) * (middle + c * cos(sigma) * (2 * middle * middle - 1)));
        double rise = sin(u) * cos(sigma) + cos(u) * sin(sigma) * cos(bearing);
        return new Coordinate(
                atan2(east, towards) - lag, sigma > Math.PI ? Double.NaN : atan2(rise, polar * hypot(east, towards)));
    }
}
