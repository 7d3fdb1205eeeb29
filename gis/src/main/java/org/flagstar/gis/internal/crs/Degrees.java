package org.flagstar.gis.internal.crs;

import org.flagstar.gis.Crs;

/** Longitude and latitude with no word on the datum, as a table's column names state them. */
public final class Degrees {
    /** Beside a region in longitude and latitude it stands for the region's own system; in all else it is WGS 84. */
    public static final Crs WITHOUT_DATUM = Crs.wgs84();

    private Degrees() {}

    @SuppressWarnings("ReferenceEquality") // By equals, it is WGS 84.
    public static boolean lackDatum(Crs crs) {
        return crs == WITHOUT_DATUM;
    }
}
