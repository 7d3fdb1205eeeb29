package org.flagstar.gis.internal.crs;

import org.flagstar.gis.Crs;

/**
 * What placing points needs to know of a coordinate system.
 *
 * @param code the EPSG code, or 0 if there is none
 * @param ellipsoid matters only where longitude and latitude are solved
 */
public record Definition(Kind kind, int code, String name, Ellipsoid ellipsoid) {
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

    public static final Definition PLANAR = new Definition(Kind.PLANAR, 0, "planar", Ellipsoid.WGS84);

    /** Reads the system's text or code again, as the released class has no method that gives its definition. */
    public static Definition of(Crs crs) {
        int code = crs.epsgCode().orElse(0);
        if (crs.wkt().isPresent()) {
            return WktDefinition.read(crs.wkt().get()).withCode(code);
        }
        return crs.isPlanar() ? PLANAR : Epsg.definition(code);
    }

    public Definition withCode(int epsgCode) {
        return new Definition(Epsg.isWebMercator(epsgCode) ? Kind.WEB_MERCATOR : kind, epsgCode, name, ellipsoid);
    }
}
