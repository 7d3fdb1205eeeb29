package org.flagstar.gis.internal.crs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;

/**
 * What ties longitude and latitude to the Earth.
 *
 * @param code EPSG's, or 0 for a datum that it does not list
 * @param meridian the longitude of the prime meridian, in degrees from Greenwich
 * @param shifts the known ways to WGS 84
 */
record Datum(int code, String name, Ellipsoid ellipsoid, double meridian, List<DatumShift> shifts) {
    static final Datum WGS84 = new Datum(6326, "WGS_1984", Ellipsoid.WGS84, 0, List.of());

    /** In degrees: a metre or so, as the meridian of Paris is given with various digits. */
    private static final double SAME_MERIDIAN = 1e-5;

    boolean isSameAs(Datum other) {
        return code == other.code
                && hasFigureOf(other)
                && (code != 0 || (keyOf(name).equals(keyOf(other.name)) && shifts.equals(other.shifts)));
    }

    boolean hasFigureOf(Datum other) {
        return ellipsoid.isLike(other.ellipsoid) && Math.abs(meridian - other.meridian) < SAME_MERIDIAN;
    }

    /** The most accurate of the shifts that hold at a spot, or else the nearest. */
    Optional<DatumShift> shiftAt(Coordinate spot) {
        return shifts.stream()
                .min(Comparator.comparingDouble((DatumShift shift) -> shift.distanceTo(spot))
                        .thenComparingDouble(DatumShift::accuracy));
    }

    /** A name as the table of datums spells it, without ESRI's prefixes. */
    static String keyOf(String name) {
        return WktNode.key(name.replaceFirst("^(D|GCS)_", ""));
    }
}
