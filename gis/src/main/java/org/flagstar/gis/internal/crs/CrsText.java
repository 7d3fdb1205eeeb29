package org.flagstar.gis.internal.crs;

import java.util.Optional;
import java.util.regex.Pattern;
import org.flagstar.gis.Crs;

/** Coordinate systems as well-known text, on one line, as GDAL reads no more of a table's .prj. */
public final class CrsText {
    public static final int WGS84_CODE = 4326;
    public static final String WGS84 = "GEOGCS[\"WGS 84\",DATUM[\"WGS_1984\",SPHEROID[\"WGS 84\",6378137,298.257223563,"
            + "AUTHORITY[\"EPSG\",\"7030\"]],AUTHORITY[\"EPSG\",\"6326\"]],PRIMEM[\"Greenwich\",0],"
            + "UNIT[\"degree\",0.0174532925199433],AUTHORITY[\"EPSG\",\"4326\"]]";
    public static final String WGS84_VERSION_2 = "GEODCRS[\"WGS 84\",DATUM[\"World Geodetic System 1984\","
            + "ELLIPSOID[\"WGS 84\",6378137,298.257223563,LENGTHUNIT[\"metre\",1]]],CS[ellipsoidal,2],"
            + "AXIS[\"latitude\",north,ORDER[1]],AXIS[\"longitude\",east,ORDER[2]],"
            + "ANGLEUNIT[\"degree\",0.0174532925199433],ID[\"EPSG\",4326]]";

    /** What GDAL makes of a GeoPackage's undefined Cartesian system. */
    private static final String PLANAR = "LOCAL_CS[\"Undefined Cartesian SRS\",UNIT[\"unknown\",1]]";

    private static final Pattern VERSION_1 = Pattern.compile("(?i)[A-Z_]+CS\\s*[\\[(]");

    private CrsText() {}

    /** The definition that the system came with, or else one made from its code; empty if the code is not known. */
    public static Optional<String> of(Crs crs) {
        if (crs.isPlanar()) {
            return Optional.of(PLANAR);
        }
        if (isWgs84(crs)) {
            return Optional.of(WGS84);
        }
        return crs.wkt().map(text -> text.strip().replaceAll("\\R\\s*", "")).or(() -> fromCode(crs));
    }

    /** As {@link #of}, but never in version 2 of the notation. */
    public static Optional<String> inVersion1(Crs crs) {
        return of(crs).filter(text -> VERSION_1.matcher(text).lookingAt()).or(() -> fromCode(crs));
    }

    /** The definition of a system that has none in version 1. */
    public static Optional<String> onlyInVersion2(Crs crs) {
        return inVersion1(crs).isPresent() ? Optional.empty() : of(crs);
    }

    public static boolean isWgs84(Crs crs) {
        return crs.epsgCode().orElse(0) == WGS84_CODE;
    }

    private static Optional<String> fromCode(Crs crs) {
        return crs.epsgCode().isPresent() ? EpsgDefinition.of(crs.epsgCode().getAsInt()) : Optional.empty();
    }
}
