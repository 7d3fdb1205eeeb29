package org.flagstar.gis.internal.layer;

import org.flagstar.gis.Crs;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A grid of amounts that has a place on a map. Immutable as long as nobody writes to {@link #values}. */
public final class Raster {
    private final int width;
    private final int height;
    private final float[] values;
    private final AffineTransformation toMap;
    private final Crs crs;

    /** Keeps the array, and does not copy it. */
    public Raster(int width, int height, float[] values, AffineTransformation toMap, Crs crs) {
        if (width < 1 || height < 1 || values.length != (long) width * height) {
            throw new IllegalArgumentException(
                    values.length + " values do not fill " + width + " by " + height + " cells");
        }
        this.width = width;
        this.height = height;
        this.values = values;
        this.toMap = new AffineTransformation(toMap);
        this.crs = crs;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Row by row, in the file's order. Each is finite and not negative, and a cell without data has 0. Not a copy. */
    public float[] values() {
        return values;
    }

    /**
     * From (column, row) to the map: (0, 0) is the outer corner of the first cell, and (width, height) that of the last.
     * It has an inverse. The rows may run up or down, and the grid may be rotated or sheared.
     */
    public AffineTransformation toMap() {
        return new AffineTransformation(toMap);
    }

    public Crs crs() {
        return crs;
    }
}
