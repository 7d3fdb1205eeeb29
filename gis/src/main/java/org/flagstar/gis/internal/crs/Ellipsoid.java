package org.flagstar.gis.internal.crs;

import org.flagstar.placement.NoteCode;

/**
 * The figure of the Earth.
 *
 * @param radius of the equator, in metres
 * @param flattening 0 for a sphere
 */
public record Ellipsoid(double radius, double flattening) {
    public static final Ellipsoid WGS84 = new Ellipsoid(6378137, 1 / 298.257223563);
    static final Ellipsoid GRS80 = new Ellipsoid(6378137, 1 / 298.257222101);
    static final Ellipsoid CLARKE_1866 = new Ellipsoid(6378206.4, 1 / 294.978698213898);

    public Ellipsoid {
        if (!(radius > 0 && Double.isFinite(radius) && flattening >= 0 && flattening < 0.5)) {
            throw NoteCode.UNUSABLE_CRS.refusal("the coordinate system's ellipsoid is impossible");
        }
    }

    /** The square of the first eccentricity. */
    public double eccentricitySquared() {
        return flattening * (2 - flattening);
    }
}
