package org.flagstar.gis.internal.crs;

import java.util.Optional;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;

/** Converts points from one coordinate system to another, with the same bits on every processor. Thread-safe. */
public final class Conversion {
    /** In metres: with a shift that is stated to be worse, a point may well be off by 10 m. */
    private static final double GOOD_SHIFT = 3;

    private final Crs from;
    private final Crs to;
    private final Definition source;
    private final Definition target;
    private final boolean isIdentity;
    private final boolean needsShift;

    /** The worst accuracy of the shifts that points have needed so far, in metres. */
    private double doubt;

    /** Throws RefusalException if either system has no known place on the Earth; its words name that system. */
    public Conversion(Crs from, Crs to) {
        this.from = from;
        this.to = to;
        source = Definition.of(from);
        target = Definition.of(to);
        isIdentity = from.equals(to) || source.isSameAs(target);
        needsShift = !source.datum().isSameAs(target.datum());
        if (!isIdentity) {
            requireLocated(from, source);
            requireLocated(to, target);
        }
    }

    private static void requireLocated(Crs crs, Definition definition) {
        if (crs.isPlanar()) {
            throw NoteCode.CRS_MISMATCH.refusal("planar coordinates have no place on the Earth");
        }
        if (!definition.isLocated()) {
            throw definition
                    .unknownMethod()
                    .map(method -> NoteCode.CRS_MISMATCH.refusal(
                            "the projection of {}, {}, cannot be converted here", crs, method))
                    .orElseGet(() -> NoteCode.CRS_MISMATCH.refusal(
                            "the definition of {} lacks its projection or its unit", crs));
        }
    }

    public Definition source() {
        return source;
    }

    public Definition target() {
        return target;
    }

    /** Whether the two systems are one, under whatever names. */
    public boolean isIdentity() {
        return isIdentity;
    }

    /** Throws RefusalException if the point has no place in the other system. */
    public Coordinate apply(Coordinate point) {
        return isIdentity
                ? new Coordinate(point.x, point.y)
                : found(target.fromDegrees(shifted(found(source.toDegrees(point)))));
    }

    /** As {@link #apply}, to about a tenth of a millimetre, so that the digits that are written mean something. */
    public Coordinate rounded(Coordinate point) {
        Coordinate exact = apply(point);
        return isIdentity
                ? exact
                : new Coordinate(
                        Rounded.toPlaces(exact.x, target.decimals()), Rounded.toPlaces(exact.y, target.decimals()));
    }

    /** Refuses a point that a projection could not give. */
    public static Coordinate found(Coordinate point) {
        if (!point.isValid()) {
            throw NoteCode.CRS_MISMATCH.refusal("lies where it cannot be converted");
        }
        return point;
    }

    /** From degrees on the source's datum to degrees on the target's. */
    public Coordinate shifted(Coordinate spot) {
        if (!needsShift) {
            return spot;
        }
        Coordinate onWgs84 = shifted(new Coordinate(spot.x + source.datum().meridian(), spot.y), source.datum(), 1);
        Coordinate moved = shifted(onWgs84, target.datum(), -1);
        double longitude = moved.x - target.datum().meridian();
        return new Coordinate(
                Math.abs(longitude) > 180 && Math.abs(spot.x) <= 180 ? Math.IEEEremainder(longitude, 360) : longitude,
                moved.y);
    }

    private Coordinate shifted(Coordinate spot, Datum datum, int sign) {
        if (datum.code() == Datum.WGS84.code()) {
            return spot;
        }
        Optional<DatumShift> shift = datum.shiftAt(spot);
        doubt(shift.map(known -> known.doubtAt(spot)).orElse(DatumShift.UNKNOWN_ACCURACY));
        return shift.map(known -> known.apply(spot, datum.ellipsoid(), sign)).orElse(spot);
    }

    private synchronized void doubt(double metres) {
        doubt = Math.max(doubt, metres);
    }

    /** What there is to say of the points that were converted so far: {@code converted}, or {@code datum-shift}. */
    public synchronized Note note() {
        if (doubt <= GOOD_SHIFT) {
            return NoteCode.CONVERTED.note("converted from {} to {}", from, to);
        }
        return NoteCode.DATUM_SHIFT.note(
                doubt >= DatumShift.UNKNOWN_ACCURACY
                        ? "converted from {} to {}, with no sure shift between their datums there, so points may be off by 100 m or more"
                        : "converted from {} to {}, without a datum grid, so points may be off by {} m or more",
                doubt >= DatumShift.UNKNOWN_ACCURACY
                        ? new Object[] {from, to}
                        : new Object[] {from, to, Math.round(doubt)});
    }
}
