package org.flagstar.gis.internal.projection;

import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.locationtech.jts.geom.Coordinate;

/**
 * A projection that keeps areas. It takes the ellipsoid to the authalic sphere, which has the same area, and that to the
 * plane. The authalic latitude comes from the series in Snyder's chapter 3 (Map Projections: A Working Manual, 1987),
 * which is good to a millimetre; the closed form loses half its digits near a pole. Immutable.
 */
abstract class EqualAreaProjection implements Ground {
    static final double RADIANS = Math.PI / 180;

    /** Each step of the inverse shrinks the error by 2e²/3, or about 1/220. */
    private static final int INVERSE_STEPS = 6;

    final double centreLongitude;

    /** The radius of the authalic sphere. */
    final double authalicRadius;

    private final Ellipsoid ellipsoid;

    // The authalic latitude is β = φ + c₂ sin 2φ + c₄ sin 4φ + c₆ sin 6φ.
    private final double c2;
    private final double c4;
    private final double c6;

    /** The tangent of the geocentric latitude over that of the authalic one, which is constant to within 1e-5. */
    private final double squash;

    private final double sinLongitude;
    private final double cosLongitude;

    EqualAreaProjection(Ellipsoid ellipsoid, double longitude) {
        this.ellipsoid = ellipsoid;
        double e2 = ellipsoid.eccentricitySquared();
        centreLongitude = longitude;
        c2 = -e2 * (1.0 / 3 + e2 * (31.0 / 180 + e2 * 59 / 560));
        c4 = e2 * e2 * (17.0 / 360 + e2 * 61 / 1260);
        c6 = -e2 * e2 * e2 * 383 / 45360;
        authalicRadius =
                ellipsoid.radius() * Math.sqrt(1 - e2 * (1.0 / 3 + e2 * (1.0 / 15 + e2 * (1.0 / 35 + e2 / 63))));
        squash = (1 - e2) / StrictMath.tan(authalic(Math.PI / 4));
        sinLongitude = StrictMath.sin(longitude * RADIANS);
        cosLongitude = StrictMath.cos(longitude * RADIANS);
    }

    /** From degrees to metres east and north of the centre. */
    public abstract Coordinate forward(double longitude, double latitude);

    /** Back to degrees, with a longitude within 180° of the centre's. */
    public abstract Coordinate inverse(Coordinate point);

    final double authalic(double phi) {
        double sin = StrictMath.sin(2 * phi);
        double cos = StrictMath.cos(2 * phi);
        return phi + sin * (c2 + 2 * cos * c4 + (4 * cos * cos - 1) * c6);
    }

    /** The latitude in degrees that has this authalic one. */
    final double latitudeOf(double beta) {
        double phi = beta;
        for (int step = 0; step < INVERSE_STEPS; step++) {
            phi += beta - authalic(phi);
        }
        return Math.max(-90, Math.min(90, phi / RADIANS));
    }

    /** Writes the direction of a position on the authalic sphere, whose first axis is on the centre's meridian. */
    final void toDirection(double towardsCentre, double east, double up, double[] out, int at) {
        double inverse = 1 / Math.sqrt(towardsCentre * towardsCentre + east * east + squash * squash * up * up);
        out[at] = (towardsCentre * cosLongitude - east * sinLongitude) * inverse;
        out[at + 1] = (towardsCentre * sinLongitude + east * cosLongitude) * inverse;
        out[at + 2] = squash * up * inverse;
    }

    /** The inverse of {@link #toDirection}. */
    final double[] toAuthalicSphere(double[] direction) {
        return Vectors.unit(new double[] {
            direction[0] * cosLongitude + direction[1] * sinLongitude,
            direction[1] * cosLongitude - direction[0] * sinLongitude,
            direction[2] / squash
        });
    }

    @Override
    public final double radius() {
        return ellipsoid.radius();
    }

    @Override
    public final double flattening() {
        return ellipsoid.flattening();
    }
}
