package org.flagstar.gis.internal.projection;

import java.util.List;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.locationtech.jts.geom.Coordinate;

/** File coordinates in which x stands for a longitude and y for a latitude. */
public enum Graticule {
    DEGREES(360),
    WEB_MERCATOR(2 * Math.PI * Ellipsoid.WGS84.radius());

    /** Mercator's poles are infinitely far, so a latitude this near has to stand in for them. */
    private static final double LAST_MERCATOR_LATITUDE = 89.999_999;

    private final double period;

    Graticule(double period) {
        this.period = period;
    }

    /** How much x grows once around the Earth. */
    public double period() {
        return period;
    }

    public double longitude(double x) {
        return x * (360 / period);
    }

    public double x(double longitude) {
        return longitude * (period / 360);
    }

    public double latitude(double y) {
        return this == DEGREES ? y : StrictMath.atan(StrictMath.sinh(y / Ellipsoid.WGS84.radius())) * (180 / Math.PI);
    }

    public double y(double latitude) {
        if (this == DEGREES) {
            return latitude;
        }
        double phi = Math.min(Math.abs(latitude), LAST_MERCATOR_LATITUDE) * (Math.PI / 180);
        return Math.copySign(
                Ellipsoid.WGS84.radius() * StrictMath.log(StrictMath.tan(Math.PI / 4 + phi / 2)), latitude);
    }

    /** Where the range of x begins for these points: at -180 degrees, or at 0 if they count on past 180. */
    public double westEnd(List<Coordinate> points) {
        return points.stream().anyMatch(point -> point.x > period / 2) ? 0 : -period / 2;
    }

    /** The name of x's meridian that is nearest to another x. */
    public double near(double x, double other) {
        return x + period * Math.rint((other - x) / period);
    }

    /** How many decimal places tell spots apart that are a tenth of a millimetre from each other. */
    public int decimals() {
        return this == DEGREES ? 9 : 4;
    }
}
