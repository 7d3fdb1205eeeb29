package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicMask;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.Graticule;
import org.locationtech.jts.geom.Coordinate;

/** An ellipsoid, and the coordinates by which a file names its spots. Immutable. */
final class Globe {
    private static final double RADIANS = Math.PI / 180;

    private final Graticule graticule;
    private final Ellipsoid ellipsoid;
    private final Geodesic geodesics;

    /** The square of the polar radius over that of the equator. */
    private final double squash;

    Globe(Graticule graticule, Ellipsoid ellipsoid) {
        this.graticule = graticule;
        this.ellipsoid = ellipsoid;
        geodesics = new Geodesic(ellipsoid.radius(), ellipsoid.flattening());
        squash = 1 - ellipsoid.eccentricitySquared();
    }

    Graticule graticule() {
        return graticule;
    }

    Ellipsoid ellipsoid() {
        return ellipsoid;
    }

    /** Both names of the antimeridian, and all names of a pole, give the very same spot. */
    Ecef spotOf(Coordinate point) {
        double longitude = Math.IEEEremainder(graticule.longitude(point.x), 360);
        double lambda = (longitude == -180 ? 180 : longitude) * RADIANS;
        double latitude = graticule.latitude(point.y);
        double cos = Math.abs(latitude) >= 90 ? 0 : StrictMath.cos(latitude * RADIANS);
        return facing(new Ecef(
                cos * StrictMath.cos(lambda), cos * StrictMath.sin(lambda), StrictMath.sin(latitude * RADIANS)));
    }

    /** From interleaved x and y to interleaved x, y and z. */
    double[] spotsOf(double[] xy) {
        double[] spots = new double[xy.length / 2 * 3];
        for (int point = 0; point < xy.length / 2; point++) {
            spotOf(new Coordinate(xy[2 * point], xy[2 * point + 1])).copyTo(spots, 3 * point);
        }
        return spots;
    }

    /** With a longitude from -180 to 180. */
    Coordinate coordinateOf(Ecef spot) {
        double fromAxis = Math.sqrt(spot.x() * spot.x() + spot.y() * spot.y());
        return new Coordinate(
                graticule.x(StrictMath.atan2(spot.y(), spot.x()) / RADIANS),
                graticule.y(StrictMath.atan2(spot.z(), squash * fromAxis) / RADIANS));
    }

    /** The spot above the weighted centre of some. */
    Ecef centreOf(double[] spots, double[] weights) {
        double total = Arrays.stream(weights).sum();
        Ecef sum = new Ecef(0, 0, 0);
        for (int i = 0; i < weights.length; i++) {
            sum = sum.plus(weights[i] / total, Ecef.at(spots, 3 * i));
        }
        return sum.length() > 1 ? above(sum) : Ecef.at(spots, 0);
    }

    /** The spot of the surface on the way from the Earth's centre through a position. */
    Ecef above(Ecef position) {
        return facing(upAt(position));
    }

    /** The length of the shortest way over the ground, in metres. */
    double geodesic(Coordinate a, Coordinate b) {
        return geodesics.Inverse(
                        graticule.latitude(a.y),
                        graticule.longitude(a.x),
                        graticule.latitude(b.y),
                        graticule.longitude(b.x),
                        GeodesicMask.DISTANCE)
                .s12;
    }

    /**
     * The circular arc that turns as the vertical does between two spots. It is the same on every machine, and within
     * 1e-7 of the geodesic up to 1000 km, 2e-4 up to 10,000 km, and half a percent at the antipode.
     */
    double arc(Ecef a, Ecef b) {
        return a.chord(b) * bend(upAt(a), upAt(b));
    }

    /** The length of that arc over its chord, for the verticals at its ends. */
    static double bend(Ecef up, Ecef otherUp) {
        double sinHalf = Math.min(1, up.chord(otherUp) / 2);
        double square = sinHalf * sinHalf;
        return sinHalf < 0.01
                ? 1 + square * (1.0 / 6 + square * (3.0 / 40 + square * 5 / 112))
                : StrictMath.asin(sinHalf) / sinHalf;
    }

    /** The vertical, of length 1. */
    Ecef upAt(Ecef spot) {
        return new Ecef(spot.x(), spot.y(), spot.z() / squash).unit();
    }

    /** The spot that has this vertical. */
    Ecef facing(Ecef up) {
        double radius = ellipsoid.radius() / Math.sqrt(1 - ellipsoid.eccentricitySquared() * up.z() * up.z());
        return new Ecef(radius * up.x() + 0.0, radius * up.y() + 0.0, radius * squash * up.z() + 0.0);
    }

    /** No geodesic of this length has a longer chord: squeezing the ellipsoid to the sphere inside it lengthens nothing. */
    double longestChord(double length) {
        double polar = ellipsoid.radius() * (1 - ellipsoid.flattening());
        return Math.min(length, 2 * ellipsoid.radius() * StrictMath.sin(Math.min(Math.PI / 2, length / (2 * polar))));
    }
}
