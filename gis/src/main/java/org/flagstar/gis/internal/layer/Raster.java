package org.flagstar.gis.internal.layer;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.gis.Crs;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.NoninvertibleTransformationException;

/** A georeferenced grid of amounts of demand. Immutable as long as nobody writes to {@link #values}. */
public final class Raster {
    private final int width;
    private final int height;
    private final float[] values;
    private final AffineTransformation toMap;
    private final Crs crs;
    private final List<DoubtfulCells> doubts;

    /** Keeps the array, and does not copy it. */
    public Raster(
            int width, int height, float[] values, AffineTransformation toMap, Crs crs, List<DoubtfulCells> doubts) {
        if (width < 1 || height < 1 || values.length != (long) width * height) {
            throw new IllegalArgumentException(
                    values.length + " values do not fill " + width + " by " + height + " cells");
        }
        this.width = width;
        this.height = height;
        this.values = values;
        this.toMap = new AffineTransformation(toMap);
        this.crs = crs;
        this.doubts = List.copyOf(doubts);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /**
     * The amounts row by row, in the file's order. Each is finite and not negative, and a cell without data has 0. The
     * array is not a copy.
     */
    public float[] values() {
        return values;
    }

    /**
     * The invertible transformation from (column, row) to map coordinates. (0, 0) is the outer corner of the first
     * cell, and (width, height) that of the last. The rows may run up or down, and the grid may be rotated or sheared.
     */
    public AffineTransformation toMap() {
        return new AffineTransformation(toMap);
    }

    public Crs crs() {
        return crs;
    }

    /** The reader's doubts that concern any of these cells. */
    public List<Note> doubts() {
        return doubts.stream()
                .filter(cells -> cells.areIn(this))
                .map(DoubtfulCells::doubt)
                .toList();
    }

    /**
     * Cuts out the cells that a geometry's bounding box meets, with a margin of one cell. Returns null if it meets
     * none.
     */
    public @Nullable Raster window(Geometry onMap) {
        Envelope box;
        try {
            box = toMap.getInverse().transform(onMap).getEnvelopeInternal();
        } catch (NoninvertibleTransformationException e) {
            throw new IllegalStateException(e);
        }
        int left = (int) Math.max(0, box.getMinX() - 1);
        int top = (int) Math.max(0, box.getMinY() - 1);
        int columns = (int) Math.min(width, box.getMaxX() + 2) - left;
        int rows = (int) Math.min(height, box.getMaxY() + 2) - top;
        if (box.getMinX() >= width || box.getMinY() >= height || box.getMaxX() <= 0 || box.getMaxY() <= 0) {
            return null;
        }
        float[] cut = new float[columns * rows];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(values, (top + row) * width + left, cut, row * columns, columns);
        }
        return new Raster(
                columns,
                rows,
                cut,
                AffineTransformation.translationInstance(left, top).compose(toMap),
                crs,
                doubts);
    }

    /** The convex hull of the cells that are above 0, on the map; empty if there are none. */
    public Geometry hull() {
        List<Coordinate> corners = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            int first = 0;
            int end = width;
            while (first < end && values[row * width + first] == 0) {
                first++;
            }
            while (first < end && values[row * width + end - 1] == 0) {
                end--;
            }
            for (int corner = 0; corner < 4 && first < end; corner++) {
                corners.add(new Coordinate(corner < 2 ? first : end, row + corner % 2));
            }
        }
        return toMap.transform(
                new ConvexHull(corners.toArray(Coordinate[]::new), new GeometryFactory()).getConvexHull());
    }

    public double sum() {
        double sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum;
    }
}
