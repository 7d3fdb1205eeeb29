package org.flagstar.gis.internal.projection;

import org.flagstar.gis.internal.crs.Ellipsoid;
import org.locationtech.jts.geom.Coordinate;

/**
 * Behrmann's cylindrical equal-area projection of an ellipsoid, which is true to scale at 30° north and south. It holds
 * a region that reaches all round the globe. Starts and samples are drawn on it, but no length is measured there.
 */
final class CylindricalEqualArea extends EqualAreaProjection {
    private static final double COS_STANDARD_PARALLEL = Math.sqrt(3) / 2;

    /** A longitude that rounding has put no more than this past the map's edge stays on its own side. */
    private static final double EDGE_DEGREES = 180 + 1e-6;

    // The x of one radian of longitude, and the y of the north pole.
    private final double width;
    private final double height;

    CylindricalEqualArea(Ellipsoid ellipsoid, double longitude) {
        super(ellipsoid, longitude);
        width = authalicRadius * COS_STANDARD_PARALLEL;
        height = authalicRadius / COS_STANDARD_PARALLEL;
    }

    @Override
    public Coordinate forward(double longitude, double latitude) {
        double east = longitude - centreLongitude;
        return new Coordinate(
                width * RADIANS * (Math.abs(east) > EDGE_DEGREES ? Math.IEEEremainder(east, 360) : east) + 0.0,
                height * StrictMath.sin(authalic(latitude * RADIANS)) + 0.0);
    }

    @Override
    public Coordinate inverse(Coordinate point) {
        return new Coordinate(
                centreLongitude + point.x / width / RADIANS, latitudeOf(StrictMath.asin(sineAt(point.y))));
    }

    private double sineAt(double y) {
        return Math.max(-1, Math.min(1, y / height));
    }

    @Override
    public void toSphere(double x, double y, double[] out, int at) {
        double sin = sineAt(y);
        double cos = Math.sqrt((1 - sin) * (1 + sin));
        toDirection(cos * StrictMath.cos(x / width), cos * StrictMath.sin(x / width), sin, out, at);
    }

    @Override
    public double[] fromSphere(double[] direction) {
        double[] position = toAuthalicSphere(direction);
        return new double[] {width * StrictMath.atan2(position[1], position[0]), height * position[2]};
    }

    /** Places on the two sides of the cut are far apart on the map, however near they are. */
    @Override
    public double scaleErrorAt(double x, double y) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isWorldMap() {
        return true;
    }
}
