package org.flagstar.gis.internal.ground;

import java.util.Arrays;
import java.util.List;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicMask;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** An ellipsoid, and the coordinates by which a file names its spots. Immutable. */
public final class Globe {
    private static final double RADIANS = Math.PI / 180;

    private final Graticule graticule;
    private final Ellipsoid ellipsoid;
    private final Geodesic geodesics;

    /** The square of the polar radius over that of the equator. */
    private final double squash;

    public Globe(Graticule graticule, Ellipsoid ellipsoid) {
        this.graticule = graticule;
        this.ellipsoid = ellipsoid;
        geodesics = new Geodesic(ellipsoid.radius(), ellipsoid.flattening());
        squash = 1 - ellipsoid.eccentricitySquared();
    }

    /** Null if distances are taken in the system's own coordinates. Refuses angles other than degrees. */
    public static @Nullable Globe of(Crs crs) {
        Definition definition = Definition.of(crs);
        return switch (definition.kind()) {
            case GEOGRAPHIC -> new Globe(Graticule.DEGREES, definition.ellipsoid());
            case WEB_MERCATOR -> new Globe(Graticule.WEB_MERCATOR, Ellipsoid.WGS84);
            case OTHER_ANGLES ->
                throw NoteCode.UNUSABLE_CRS.refusal(
                        "{} does not count in degrees; save the file in another system", crs);
            case PLANAR, PROJECTED -> null;
        };
    }

    public Graticule graticule() {
        return graticule;
    }

    public Ellipsoid ellipsoid() {
        return ellipsoid;
    }

    /** Both names of the antimeridian, and all names of a pole, give the very same spot. */
    public Spot spotOf(Coordinate point) {
        double longitude = Math.IEEEremainder(graticule.longitude(point.x), 360);
        double lambda = (longitude == -180 ? 180 : longitude) * RADIANS;
        double latitude = graticule.latitude(point.y);
        double cos = Math.abs(latitude) >= 90 ? 0 : StrictMath.cos(latitude * RADIANS);
        return facing(new Spot(
                cos * StrictMath.cos(lambda), cos * StrictMath.sin(lambda), StrictMath.sin(latitude * RADIANS)));
    }

    public List<Spot> spotsOf(List<Coordinate> points) {
        return points.stream().map(this::spotOf).toList();
    }

    /** With a longitude from -180 to 180. */
    public Coordinate coordinateOf(Spot spot) {
        double fromAxis = Math.sqrt(spot.x() * spot.x() + spot.y() * spot.y());
        return new Coordinate(
                graticule.x(StrictMath.atan2(spot.y(), spot.x()) / RADIANS),
                graticule.y(StrictMath.atan2(spot.z(), squash * fromAxis) / RADIANS));
    }

    /** The spot above the weighted centre of some. */
    public Spot centreOf(List<Spot> spots, double[] weights) {
        double total = Arrays.stream(weights).sum();
        Spot sum = new Spot(0, 0, 0);
        for (int i = 0; i < weights.length; i++) {
            sum = sum.plus(weights[i] / total, spots.get(i));
        }
        return sum.length() > 1 ? facing(upAt(sum)) : spots.get(0);
    }

    /** The length of the shortest way over the ground, in metres. */
    public double geodesic(Coordinate a, Coordinate b) {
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
    public double arc(Spot a, Spot b) {
        double sinHalf = Math.min(1, upAt(a).chord(upAt(b)) / 2);
        double square = sinHalf * sinHalf;
        double bend = sinHalf < 0.01
                ? 1 + square * (1.0 / 6 + square * (3.0 / 40 + square * 5 / 112))
                : StrictMath.asin(sinHalf) / sinHalf;
        return a.chord(b) * bend;
    }

    /** The vertical, of length 1. */
    Spot upAt(Spot spot) {
        return new Spot(spot.x(), spot.y(), spot.z() / squash).unit();
    }

    /** The spot that has this vertical. */
    Spot facing(Spot up) {
        double radius = ellipsoid.radius() / Math.sqrt(1 - ellipsoid.eccentricitySquared() * up.z() * up.z());
        return new Spot(radius * up.x() + 0.0, radius * up.y() + 0.0, radius * squash * up.z() + 0.0);
    }
}
