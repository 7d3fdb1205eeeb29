package org.flagstar.app.job;

/**
 * The kind of value that a {@link JobOption} takes. It decides the option's type in Python, its class of parameter in
 * QGIS and its control in the studio. The value itself is checked by {@link Argument}.
 */
public enum ValueType {
    /** No value: the option is set or it is not. */
    FLAG,
    /** One of the declared choices. */
    CHOICE,
    WHOLE_NUMBER,
    NUMBER,
    /** A number with an optional unit, as in 40km or 15min. */
    LENGTH,
    /** A fraction or a percentage. */
    SHARE,
    TEXT,
    /** An EPSG code, or {@code planar}. */
    COORDINATE_SYSTEM,
    /** A filter on features, as in {@code name=Italy}. */
    CONDITION,
    /** The name of a column of an input file. */
    COLUMN,
    /** A number for all rows, or the column that has one for each. If the option may repeat, it takes one of each. */
    NUMBER_OR_COLUMN,
    /** The names of three columns, with commas between them. */
    THREE_COLUMNS,
    POINT_FILE,
    POLYGON_FILE,
    /** A file of points, of polygons or of a raster. */
    DEMAND_FILE,
    /** A table with a row for each pair of a site and a demand. */
    COST_FILE,
    /** An OpenStreetMap extract, or a layer of lines. */
    ROAD_FILE;

    /** Whether the value names an input file. */
    public boolean isFile() {
        return name().endsWith("_FILE");
    }
}
