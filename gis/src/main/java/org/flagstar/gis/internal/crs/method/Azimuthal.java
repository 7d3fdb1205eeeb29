package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sqrt;

import org.locationtech.jts.geom.Coordinate;

/** The stereographic and the equal-area projection of a sphere, about any spot. */
record Azimuthal(Sphere sphere, double centre, boolean isConformal, double width, double height)
        implements ProjectionMethod {
    static ProjectionMethod stereographic(Sphere sphere, double origin, double scale) {
        double size = scale * sphere.radius();
        return new Azimuthal(sphere, sphere.latitude().applyAsDouble(origin), true, size, size);
    }

    static ProjectionMethod equalArea(Latitudes figure, double origin) {
        Sphere sphere = Sphere.authalic(figure);
        double centre = figure.authalic(origin);
        double stretch = cos(centre) < 1e-9 ? 1 : figure.parallel(origin) / (sphere.radius() * cos(centre));
        return new Azimuthal(sphere, centre, false, sphere.radius() * stretch, sphere.radius() / stretch);
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        Sphere.Direction to = sphere.seenFrom(centre, lambda, phi);
        double scale = isConformal ? 2 / (1 + to.up()) : sqrt(2 / (1 + to.up()));
        return new Coordinate(width * scale * to.east(), height * scale * to.north());
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double u = x / width;
        double v = y / height;
        double quarter = (u * u + v * v) / 4;
        return isConformal
                ? sphere.spotOf(centre, u, v, 1 - quarter)
                : sphere.spotOf(centre, u * sqrt(1 - quarter), v * sqrt(1 - quarter), 1 - 2 * quarter);
    }
}
