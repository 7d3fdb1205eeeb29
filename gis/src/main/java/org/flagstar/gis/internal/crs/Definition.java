package org.flagstar.gis.internal.crs;

import java.util.Optional;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.method.MapProjection;
import org.flagstar.gis.internal.crs.method.ProjParameters;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** What a coordinate system is: a datum, a unit and, on a map, a projection. Immutable. */
public final class Definition {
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

    public static final Definition PLANAR = planar("planar");

    /** In metres: two systems that put every spot this near to each other are one. */
    private static final double SAME = 0.02;

    private final Kind kind;
    private final int code;
    private final String name;
    private final Datum datum;
    private final double unit;
    private final @Nullable ProjParameters parameters;
    private final @Nullable MapProjection projection;

    /** Takes the metres in a projection's unit, or 0 if that is unknown; or else the degrees in a unit of angle. */
    Definition(Kind kind, int code, String name, Datum datum, double unit, @Nullable ProjParameters parameters) {
        this.kind = kind;
        this.code = code;
        this.name = name;
        this.datum = datum;
        this.unit = unit;
        this.parameters = parameters;
        Ellipsoid figure = datum.ellipsoid();
        projection = parameters == null || unit == 0
                ? null
                : MapProjection.of(parameters, figure.radius(), figure.eccentricitySquared(), unit)
                        .orElse(null);
    }

    static Definition planar(String name) {
        return new Definition(Kind.PLANAR, 0, name, Datum.WGS84, 0, null);
    }

    static Definition geographic(int code, String name, Datum datum, double degrees) {
        return Math.abs(degrees - 1) < 1e-4
                ? new Definition(Kind.GEOGRAPHIC, code, name, datum, 1, null)
                : new Definition(Kind.OTHER_ANGLES, code, name, datum, degrees, null);
    }

    /** Looks the system's text or code up again, as the released class has no method that gives its definition. */
    public static Definition of(Crs crs) {
        int code = crs.epsgCode().orElse(0);
        if (crs.wkt().isPresent()) {
            return WktDefinition.read(crs.wkt().get(), code);
        }
        return crs.isPlanar() ? PLANAR : Epsg.definition(code);
    }

    public Kind kind() {
        return kind;
    }

    /** The EPSG code, or 0 if there is none. */
    public int code() {
        return code;
    }

    public String name() {
        return name;
    }

    public Ellipsoid ellipsoid() {
        return datum.ellipsoid();
    }

    Datum datum() {
        return datum;
    }

    Optional<ProjParameters> parameters() {
        return Optional.ofNullable(parameters);
    }

    Definition withCode(int epsgCode) {
        return new Definition(kind, epsgCode, name, datum, unit, parameters);
    }

    Definition withName(String title) {
        return new Definition(kind, code, title, datum, unit, parameters);
    }

    Definition withDatum(Datum other) {
        return new Definition(kind, code, name, other, unit, parameters);
    }

    public boolean isAngular() {
        return kind == Kind.GEOGRAPHIC || kind == Kind.OTHER_ANGLES;
    }

    /** Whether coordinates are degrees from Greenwich and the equator, as anyone takes a longitude and a latitude. */
    public boolean isPlainDegrees() {
        return kind == Kind.GEOGRAPHIC && datum.meridian() == 0;
    }

    /** Of a projection's coordinates; 0 if it is unknown, or they are not lengths. */
    public double metresPerUnit() {
        return isAngular() ? 0 : unit;
    }

    /** About how far a unit reaches on the ground, in metres, also for angles. */
    public double reach() {
        return isAngular() ? Math.toRadians(unit) * datum.ellipsoid().radius() : unit;
    }

    /** How many decimal places tell spots apart that are about a tenth of a millimetre from each other. */
    public int decimals() {
        return reach() > 2e5 ? 11 : isAngular() ? 9 : reach() > 2 ? 7 : 4;
    }

    /** How much x grows once around the Earth; 0 unless it may go on past the antimeridian. */
    public double period() {
        return isAngular() ? 360 / unit : projection == null ? 0 : projection.period();
    }

    /** The longitude that lies opposite the map's edges. */
    public double centralMeridian() {
        return projection == null ? 0 : projection.centralMeridian();
    }

    /** Whether its coordinates can be turned into longitude and latitude. */
    public boolean isLocated() {
        return isAngular() || projection != null;
    }

    /** The name of its projection, if it has one whose formulas are not here. */
    public Optional<String> unknownMethod() {
        return projection != null || unit == 0
                ? Optional.empty()
                : parameters().map(given -> given.method().replace('_', ' '));
    }

    /** To degrees on its own datum, for a system that is located. Not finite if the point is off the Earth. */
    public Coordinate toDegrees(Coordinate point) {
        return projection == null ? new Coordinate(point.x * unit, point.y * unit) : projection.inverse(point);
    }

    /** Not finite if the spot has no place on the map. */
    public Coordinate fromDegrees(Coordinate spot) {
        return projection == null ? new Coordinate(spot.x / unit, spot.y / unit) : projection.forward(spot.x, spot.y);
    }

    /** Whether the same coordinates mean the same spot in both, however they are named and spelt. */
    public boolean isSameAs(Definition other) {
        return (code > 0 && code == other.code) || (datum.isSameAs(other.datum) && hasGridOf(other, SAME));
    }

    /** The same, but for the datum, and to some metres. Projections are tried, as one has many sets of parameters. */
    boolean hasGridOf(Definition other, double metres) {
        if (!isLocated() || !other.isLocated() || isAngular() != other.isAngular()) {
            return false;
        }
        if (parameters == null) {
            return Math.abs(unit / other.unit - 1) < 1e-6;
        }
        double latitude = Math.max(-80, Math.min(80, parameters.get("lat_0")));
        for (double[] way : new double[][] {{0, 0}, {2, 3}, {-3, -2}, {1, latitude > 0 ? -9 : 9}}) {
            Coordinate spot = new Coordinate(centralMeridian() + way[0], latitude + way[1]);
            if (!(fromDegrees(spot).distance(other.fromDegrees(spot)) * unit <= metres)) {
                return false;
            }
        }
        return true;
    }

    /** A text that is the same for every spelling of a system without a code; empty if it is not located. */
    public Optional<String> fingerprint() {
        if (!isLocated()) {
            return Optional.empty();
        }
        StringBuilder text =
                new StringBuilder(datum.code() > 0 ? "" + datum.code() : Datum.keyOf(datum.name()) + datum.shifts());
        double latitude = parameters == null ? 0 : Math.max(-80, Math.min(80, parameters.get("lat_0")));
        for (double way : new double[] {-3, 2}) {
            Coordinate at = fromDegrees(new Coordinate(centralMeridian() + way, latitude + way));
            text.append(' ').append(Math.round(at.x * 100)).append(' ').append(Math.round(at.y * 100));
        }
        return Optional.of(text + " " + Math.round(1e6 * (datum.meridian() + centralMeridian())) + " "
                + Math.round(1e6 * latitude) + " " + Math.round(ellipsoid().radius()) + " " + kind);
    }
}
