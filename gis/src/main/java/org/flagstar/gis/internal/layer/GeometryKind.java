package org.flagstar.gis.internal.layer;

import java.util.regex.Pattern;

/** The kind of geometry that is wanted from a file. It chooses among layers, and among the columns of a table. */
public enum GeometryKind {
    POINTS("POINT"),
    LINES("LINESTRING|CURVE(?!POLYGON)"),
    POLYGONS("POLYGON|SURFACE");

    private final String types;

    GeometryKind(String types) {
        this.types = types;
    }

    /** Whether a text has the name of a type of this kind, as WKT and a GeoPackage's catalogue spell it. */
    public boolean isNamedIn(CharSequence text) {
        return Pattern.compile(types, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }
}
