package org.flagstar.gis.internal.crs;

import java.util.Map;
import java.util.Optional;
import org.flagstar.gis.Crs;

/**
 * What placing points needs to know of a coordinate system.
 *
 * @param code the EPSG code, or 0 if there is none
 * @param ellipsoid matters only where longitude and latitude are solved
 * @param metresPerUnit of a projection's coordinates; 0 if it is unknown, or they are not lengths
 */
public record Definition(Kind kind, int code, String name, Ellipsoid ellipsoid, double metresPerUnit) {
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

    public static final Definition PLANAR = new Definition(Kind.PLANAR, 0, "planar", Ellipsoid.WGS84, 0);

    private static final Map<String, Double> UNITS = Map.of("m", 1.0, "km", 1000.0, "ft", 0.3048, "mi", 1609.344);

    /** Reads the system's text or code again, as the released class has no method that gives its definition. */
    public static Definition of(Crs crs) {
        int code = crs.epsgCode().orElse(0);
        if (crs.wkt().isPresent()) {
            return WktDefinition.read(crs.wkt().get()).withCode(code);
        }
        return crs.isPlanar() ? PLANAR : Epsg.definition(code);
    }

    public Definition withCode(int epsgCode) {
        return new Definition(
                Epsg.isWebMercator(epsgCode) ? Kind.WEB_MERCATOR : kind, epsgCode, name, ellipsoid, metresPerUnit);
    }

    /** The unit that distances in this system are measured in: {@code m}, {@code km}, {@code ft} or {@code mi}. */
    public Optional<String> distanceUnit() {
        double metres = kind == Kind.GEOGRAPHIC || kind == Kind.WEB_MERCATOR ? 1 : metresPerUnit;
        // The survey foot and the feet of old national grids are all within this of the international one.
        return UNITS.entrySet().stream()
                .filter(unit -> Math.abs(metres / unit.getValue() - 1) < 1e-5)
                .map(Map.Entry::getKey)
                .findAny();
    }
}
