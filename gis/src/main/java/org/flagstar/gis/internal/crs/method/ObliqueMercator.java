package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.asin;
import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sinh;
import static java.lang.StrictMath.tan;

import org.locationtech.jts.geom.Coordinate;

/** Hotine's projection, of which the Swiss and the Hungarian grid are the case whose central line runs east. */
final class ObliqueMercator implements ProjectionMethod {
    private final Sphere sphere;
    private final double centre;
    private final double azimuth;
    private final double skew;
    private final double radius;
    private final double start;

    /**
     * @param skew the angle from the central line to the grid's north
     * @param countsFromEquator whether the origin is where the central line meets the sphere's equator
     */
    ObliqueMercator(
            Latitudes figure, double origin, double azimuth, double skew, double scale, boolean countsFromEquator) {
        sphere = Sphere.gaussian(figure, origin);
        centre = sphere.latitude().applyAsDouble(origin);
        // A line has two azimuths, and the formulas that define the grids take the northward one.
        this.azimuth = asin(sin(azimuth));
        this.skew = skew;
        radius = scale * sphere.radius();
        start = countsFromEquator ? atan2(tan(centre), cos(this.azimuth)) : 0;
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        Sphere.Direction to = sphere.seenFrom(centre, lambda, phi);
        double u = radius * (start + atan2(to.east() * sin(azimuth) + to.north() * cos(azimuth), to.up()));
        double v = radius * Latitudes.atanh(to.east() * cos(azimuth) - to.north() * sin(azimuth));
        return new Coordinate(v * cos(skew) + u * sin(skew), u * cos(skew) - v * sin(skew));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        double along = (x * sin(skew) + y * cos(skew)) / radius - start;
        double across = sinh((x * cos(skew) - y * sin(skew)) / radius);
        return sphere.spotOf(
                centre,
                sin(along) * sin(azimuth) + across * cos(azimuth),
                sin(along) * cos(azimuth) - across * sin(azimuth),
                cos(along));
    }
}
