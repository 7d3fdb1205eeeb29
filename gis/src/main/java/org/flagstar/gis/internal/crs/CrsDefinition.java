package org.flagstar.gis.internal.crs;

import java.util.Optional;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.method.MapProjection;
import org.flagstar.gis.internal.crs.method.ProjParameters;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The content of a {@link Crs}: a datum, a unit and, for a projected system, a projection.
 *
 * @param code the EPSG code, or 0 if there is none
 * @param unit the degrees in a unit of angle; or the metres in a unit of length, 0 if that is unknown
 * @param projection made from the parameters; null if there are none, the method is not supported or the unit is
 *     unknown
 */
public record CrsDefinition(
        Kind kind,
        int code,
        String name,
        Datum datum,
        double unit,
        @Nullable ProjParameters parameters,
        @Nullable MapProjection projection) {
    /** How coordinates relate to distances on the ground. */
    public enum Kind {
        /** A plane with no place on Earth. */
        PLANAR,
        /** Longitude and latitude in degrees. */
        GEOGRAPHIC,
        /** Longitude and latitude in grads or radians. */
        OTHER_ANGLES,
        WEB_MERCATOR,
        PROJECTED
    }

    public static final CrsDefinition PLANAR = planar("planar");

    /** Two systems that put the same points this close together are taken to be the same. */
    private static final double SAME_POSITION_METRES = 0.02;

    CrsDefinition(Kind kind, int code, String name, Datum datum, double unit, @Nullable ProjParameters parameters) {
        this(
                kind,
                code,
                name,
                datum,
                unit,
                parameters,
                parameters == null || unit == 0 ? null : projectionOf(parameters, datum.ellipsoid(), unit));
    }

    private static @Nullable MapProjection projectionOf(ProjParameters parameters, Ellipsoid ellipsoid, double unit) {
        return MapProjection.of(parameters, ellipsoid.radius(), ellipsoid.eccentricitySquared(), unit)
                .orElse(null);
    }

    static CrsDefinition planar(String name) {
        return new CrsDefinition(Kind.PLANAR, 0, name, Datum.WGS84, 0, null);
    }

    static CrsDefinition geographic(int code, String name, Datum datum, double degreesPerUnit) {
        return Math.abs(degreesPerUnit - 1) < WktCrsReader.UNIT_TOLERANCE
                ? new CrsDefinition(Kind.GEOGRAPHIC, code, name, datum, 1, null)
                : new CrsDefinition(Kind.OTHER_ANGLES, code, name, datum, degreesPerUnit, null);
    }

    public Ellipsoid ellipsoid() {
        return datum.ellipsoid();
    }

    CrsDefinition withCode(int epsgCode) {
        return new CrsDefinition(kind, epsgCode, name, datum, unit, parameters);
    }

    CrsDefinition withName(String newName) {
        return new CrsDefinition(kind, code, newName, datum, unit, parameters);
    }

    CrsDefinition withDatum(Datum other) {
        return new CrsDefinition(kind, code, name, other, unit, parameters);
    }

    public boolean isAngular() {
        return kind == Kind.GEOGRAPHIC || kind == Kind.OTHER_ANGLES;
    }

    /** Whether coordinates are ordinary longitude and latitude: in degrees, and counted from Greenwich. */
    public boolean isPlainDegrees() {
        return kind == Kind.GEOGRAPHIC && datum.primeMeridian() == 0;
    }

    /** The length of a unit; 0 if it is unknown, or if coordinates are angles. */
    public double metresPerUnit() {
        return isAngular() ? 0 : unit;
    }

    /** The approximate length of a unit on the ground, in metres. An angle is measured along the equator. */
    public double groundMetresPerUnit() {
        return isAngular() ? Math.toRadians(unit) * datum.ellipsoid().radius() : unit;
    }

    /** The decimal places that give a resolution of about 0.1 mm on the ground. */
    public int decimals() {
        // The cases are radians; degrees or grads; long units, such as kilometres; and metres or feet.
        return groundMetresPerUnit() > 2e5 ? 11 : isAngular() ? 9 : groundMetresPerUnit() > 2 ? 7 : 4;
    }

    /** The increase in x for one turn round the Earth; 0 unless x may continue past the antimeridian. */
    public double period() {
        return isAngular() ? 360 / unit : projection == null ? 0 : projection.period();
    }

    public double centralMeridian() {
        return projection == null ? 0 : projection.centralMeridian();
    }

    /** Whether its coordinates can be turned into longitude and latitude. */
    public boolean isGeoreferenced() {
        return isAngular() || projection != null;
    }

    /** The name of its projection method, if that method is not supported. */
    public Optional<String> unknownMethod() {
        return projection != null || unit == 0 || parameters == null
                ? Optional.empty()
                : Optional.of(parameters.method().replace('_', ' '));
    }

    /** To degrees on its own datum; the system must be georeferenced. Not finite if the point is off the Earth. */
    public Coordinate toDegrees(Coordinate point) {
        return projection == null ? new Coordinate(point.x * unit, point.y * unit) : projection.inverse(point);
    }

    /** The inverse of {@link #toDegrees}. Not finite if the point has no image on the map. */
    public Coordinate fromDegrees(Coordinate lonLat) {
        return projection == null
                ? new Coordinate(lonLat.x / unit, lonLat.y / unit)
                : projection.forward(lonLat.x, lonLat.y);
    }

    /** Whether the same coordinates mean the same place in both systems, however they are named and written. */
    public boolean isSameAs(CrsDefinition other) {
        return (code > 0 && code == other.code)
                || (datum.isSameAs(other.datum) && hasSameProjection(other, SAME_POSITION_METRES));
    }

    /**
     * Whether both give the same coordinates, to within some metres, for the same longitude and latitude. The datums
     * are ignored. Sample points are compared, as different parameters can describe one projection.
     */
    boolean hasSameProjection(CrsDefinition other, double metres) {
        if (!isGeoreferenced() || !other.isGeoreferenced() || isAngular() != other.isAngular()) {
            return false;
        }
        if (parameters == null) {
            return Math.abs(unit / other.unit - 1) < 1e-6;
        }
        double latitude = sampleLatitude();
        for (double[] offset : new double[][] {{0, 0}, {2, 3}, {-3, -2}, {1, latitude > 0 ? -9 : 9}}) {
            Coordinate lonLat = new Coordinate(centralMeridian() + offset[0], latitude + offset[1]);
            if (!(fromDegrees(lonLat).distance(other.fromDegrees(lonLat)) * unit <= metres)) {
                return false;
            }
        }
        return true;
    }

    /**
     * A key for {@link Crs#equals} that does not depend on how the WKT is written; empty if not georeferenced. It holds
     * the datum, the images of two sample points to 0.01 units, and the origin to 10⁻⁶ degrees.
     */
    public Optional<String> fingerprint() {
        if (!isGeoreferenced()) {
            return Optional.empty();
        }
        StringBuilder text =
                new StringBuilder(datum.code() > 0 ? "" + datum.code() : Datum.keyOf(datum.name()) + datum.shifts());
        double latitude = sampleLatitude();
        for (double offset : new double[] {-3, 2}) {
            Coordinate at = fromDegrees(new Coordinate(centralMeridian() + offset, latitude + offset));
            text.append(' ').append(Math.round(at.x * 100)).append(' ').append(Math.round(at.y * 100));
        }
        return Optional.of(text + " " + Math.round(1e6 * (datum.primeMeridian() + centralMeridian())) + " "
                + Math.round(1e6 * latitude) + " " + Math.round(ellipsoid().radius()) + " " + kind);
    }

    /** The latitude of origin, kept away from the poles. */
    private double sampleLatitude() {
        return parameters == null ? 0 : Math.max(-80, Math.min(80, parameters.get("lat_0")));
    }

    /** False for a latitude past a pole or a longitude past a full turn. */
    public boolean isInRange(Coordinate point) {
        return !isAngular() || (Math.abs(point.y) <= period() / 4 && Math.abs(point.x) <= period());
    }
}
