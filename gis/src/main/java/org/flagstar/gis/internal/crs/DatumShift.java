package org.flagstar.gis.internal.crs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * A Helmert transformation from a datum to WGS 84, by the position-vector convention.
 *
 * @param area where it holds, in degrees; it may reach past 180
 * @param accuracy in metres, as its publisher states it
 * @param terms three translations in metres, three rotations in seconds, and a change of scale in millionths
 */
record DatumShift(Envelope area, double accuracy, List<Double> terms) {
    static final double UNKNOWN_ACCURACY = 999;

    private static final double ARC_SECOND = Math.PI / 648_000;

    /** From the table's west, south, east, north, accuracy and terms. */
    static DatumShift parse(String text) {
        List<Double> all =
                Arrays.stream(text.split(" ", -1)).map(Double::valueOf).toList();
        double east = all.get(2) < all.get(0) ? all.get(2) + 360 : all.get(2);
        return new DatumShift(new Envelope(all.get(0), east, all.get(1), all.get(3)), all.get(4), all.subList(5, 12));
    }

    /** One that a file states for itself, with three terms or all seven. */
    static DatumShift stated(List<Double> terms) {
        List<Double> all = new ArrayList<>(terms);
        all.addAll(Collections.nCopies(7, 0.0));
        return new DatumShift(new Envelope(-180, 180, -90, 90), 0, List.copyOf(all.subList(0, 7)));
    }

    /** How far a spot is outside its area, in degrees. */
    double distanceTo(Coordinate spot) {
        double east = Math.abs(Math.IEEEremainder(spot.x - area.centre().x, 360)) - area.getWidth() / 2;
        double north = Math.abs(spot.y - area.centre().y) - area.getHeight() / 2;
        return Math.max(0, Math.max(east, north));
    }

    /** How far off it may be at a spot, in metres. A datum that is WGS 84 for all practical ends is so everywhere. */
    double doubtAt(Coordinate spot) {
        return isSlight() ? 0 : distanceTo(spot) == 0 ? accuracy : UNKNOWN_ACCURACY;
    }

    private boolean isSlight() {
        return accuracy <= 4 && terms.stream().allMatch(term -> Math.abs(term) < 2);
    }

    boolean isNone() {
        return terms.stream().allMatch(term -> term == 0);
    }

    /** Moves a spot, in degrees from Greenwich, to WGS 84 if the sign is 1, and from it if the sign is -1. */
    Coordinate apply(Coordinate spot, Ellipsoid own, int sign) {
        Ellipsoid from = sign > 0 ? own : Ellipsoid.WGS84;
        Ellipsoid to = sign > 0 ? Ellipsoid.WGS84 : own;
        // Between the ellipsoids of modern datums, that is a tenth of a millimetre.
        if (isNone() && from.isLike(to)) {
            return spot;
        }
        double sin = StrictMath.sin(Math.toRadians(spot.y));
        double normal = from.radius() / Math.sqrt(1 - from.eccentricitySquared() * sin * sin);
        double parallel = normal * StrictMath.cos(Math.toRadians(spot.y));
        double back = sign > 0 ? 0 : 1;
        double x = parallel * StrictMath.cos(Math.toRadians(spot.x)) - back * terms.get(0);
        double y = parallel * StrictMath.sin(Math.toRadians(spot.x)) - back * terms.get(1);
        double z = normal * (1 - from.eccentricitySquared()) * sin - back * terms.get(2);
        double rx = sign * terms.get(3) * ARC_SECOND;
        double ry = sign * terms.get(4) * ARC_SECOND;
        double rz = sign * terms.get(5) * ARC_SECOND;
        double scale = 1 + sign * terms.get(6) * 1e-6;
        return spotAt(
                scale * (x - rz * y + ry * z) + (1 - back) * terms.get(0),
                scale * (y + rz * x - rx * z) + (1 - back) * terms.get(1),
                scale * (z - ry * x + rx * y) + (1 - back) * terms.get(2),
                to,
                spot.x);
    }

    /** By Bowring's formula, with the name of the longitude that is nearest to another. */
    private static Coordinate spotAt(double x, double y, double z, Ellipsoid figure, double nearLongitude) {
        double a = figure.radius();
        double b = a * (1 - figure.flattening());
        double fromAxis = Math.sqrt(x * x + y * y);
        double u = StrictMath.atan2(z * a, fromAxis * b);
        double latitude = StrictMath.atan2(
                z + (a * a - b * b) / b * StrictMath.pow(StrictMath.sin(u), 3),
                fromAxis - (a * a - b * b) / a * StrictMath.pow(StrictMath.cos(u), 3));
        return new Coordinate(
                nearLongitude + Math.IEEEremainder(Math.toDegrees(StrictMath.atan2(y, x)) - nearLongitude, 360),
                Math.toDegrees(latitude));
    }
}
