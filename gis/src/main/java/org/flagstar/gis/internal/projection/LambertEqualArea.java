package org.flagstar.gis.internal.projection;

import java.util.function.DoubleUnaryOperator;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.locationtech.jts.geom.Coordinate;

/**
 * The Lambert azimuthal equal-area projection of an ellipsoid (Snyder, Map Projections: A Working Manual, 1987, chapter
 * 24). Areas are true everywhere, so uniform demand stays uniform; lengths are true at the centre.
 *
 * <p>Files in this projection are converted by {@code crs.method.Azimuthal}, whose last bits differ. This class is for
 * the solver: it precomputes what depends on the centre, gives a pole or a point of the antimeridian exactly one image,
 * and returns a finite result for any point.
 */
public final class LambertEqualArea extends EqualAreaProjection {
    // The sine and cosine of the centre's authalic latitude.
    private final double sinCentre;
    private final double cosCentre;

    /** Snyder's D. Multiplying x and dividing y by it keeps areas, and makes lengths true at the centre. */
    private final double stretch;

    public LambertEqualArea(Ellipsoid ellipsoid, double longitude, double latitude) {
        super(ellipsoid, longitude);
        double e2 = ellipsoid.eccentricitySquared();
        double phi = latitude * RADIANS;
        sinCentre = StrictMath.sin(authalic(phi));
        cosCentre = StrictMath.cos(authalic(phi));
        double sin = StrictMath.sin(phi);
        double parallel = ellipsoid.radius() * StrictMath.cos(phi) / Math.sqrt(1 - e2 * sin * sin);
        // At a pole the ratio is 0 / 0, and its limit is 1.
        stretch = cosCentre < 1e-6 ? 1 : parallel / (authalicRadius * cosCentre);
    }

    @Override
    public Coordinate forward(double longitude, double latitude) {
        // Longitudes -180 and 180 must give exactly the same point, and so must all longitudes at a pole.
        double wrapped = Math.IEEEremainder(longitude, 360);
        double lambda = ((wrapped == -180 ? 180 : wrapped) - centreLongitude) * RADIANS;
        double beta = authalic(latitude * RADIANS);
        double sin = StrictMath.sin(beta);
        double cos = Math.abs(latitude) >= 90 ? 0 : StrictMath.cos(beta);
        return image(cos * StrictMath.cos(lambda), sin, scale -> scale * cos * StrictMath.sin(lambda));
    }

    /** The image of a position on the authalic sphere, whose eastward component the function multiplies a scale by. */
    private Coordinate image(double towardsCentre, double sin, DoubleUnaryOperator timesEast) {
        double onePlusCosAngle = 1 + sinCentre * sin + cosCentre * towardsCentre;
        if (onePlusCosAngle < 1e-12) {
            // The antipode is the whole rim of the map.
            return new Coordinate(2 * authalicRadius * stretch, 0);
        }
        double scale = authalicRadius * Math.sqrt(2 / onePlusCosAngle);
        return new Coordinate(
                timesEast.applyAsDouble(scale * stretch) + 0.0,
                scale / stretch * (cosCentre * sin - sinCentre * towardsCentre) + 0.0);
    }

    @Override
    public Coordinate inverse(Coordinate point) {
        double[] position = onAuthalicSphere(point.x, point.y);
        double beta = StrictMath.atan2(position[2], Math.sqrt(position[1] * position[1] + position[0] * position[0]));
        return new Coordinate(centreLongitude + StrictMath.atan2(position[1], position[0]) / RADIANS, latitudeOf(beta));
    }

    private double[] onAuthalicSphere(double x, double y) {
        double sinHalfSquared = sinHalfAngleSquared(x, y);
        double cosHalf = Math.sqrt(1 - sinHalfSquared);
        double east = x / (stretch * authalicRadius) * cosHalf;
        double north = y * stretch / authalicRadius * cosHalf;
        double up = 1 - 2 * sinHalfSquared;
        return new double[] {up * cosCentre - north * sinCentre, east, up * sinCentre + north * cosCentre};
    }

    @Override
    public void toSphere(double x, double y, double[] out, int at) {
        double[] position = onAuthalicSphere(x, y);
        toDirection(position[0], position[1], position[2], out, at);
    }

    @Override
    public double[] fromSphere(double[] direction) {
        double[] position = toAuthalicSphere(direction);
        Coordinate point = image(position[0], position[2], scale -> scale * position[1]);
        return new double[] {point.x, point.y};
    }

    /** It is 1 / cos(c/2) − 1, where c is the angular distance from the map's centre. */
    @Override
    public double scaleErrorAt(double x, double y) {
        return 1 / Math.sqrt(1 - sinHalfAngleSquared(x, y)) - 1;
    }

    @Override
    public boolean isWorldMap() {
        return false;
    }

    private double sinHalfAngleSquared(double x, double y) {
        double u = x / (stretch * authalicRadius);
        double v = y * stretch / authalicRadius;
        return Math.min(1, (u * u + v * v) / 4);
    }
}
