package org.flagstar.gis.internal.format.csv;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The rows of a table of points, counted from 0. A feature is made from the table's text only when it is asked for, as
 * a million features would take several times the memory. Immutable.
 *
 * @param others the table's column for each of the layer's fields
 * @param bounds the {@linkplain TableSource bounds} of all rows, one row after another
 * @param rowStarts the index in {@code bounds} at which each row starts, and lastly the length of {@code bounds}
 * @param lines the line in which each row starts
 * @param xy x and y of each point in turn; NaN for a row without coordinates
 * @param decimalMark that of the coordinates, or 0 if they have none
 */
public record TableRows(
        Table table,
        CoordinateColumns columns,
        List<Integer> others,
        int[] bounds,
        int[] rowStarts,
        int[] lines,
        double[] xy,
        char decimalMark) {

    /** Collects rows as they are read. */
    static final class Builder {
        private final IntList bounds = new IntList();
        private final IntStream.Builder rowStarts = IntStream.builder().add(0);
        private final IntStream.Builder lines = IntStream.builder();
        private final DoubleStream.Builder xy = DoubleStream.builder();

        private int size;

        int size() {
            return size;
        }

        void add(Row row, Coordinate point) {
            size++;
            for (int bound : row.bounds()) {
                bounds.add(bound);
            }
            rowStarts.add(bounds.size());
            lines.add(row.line());
            xy.add(point.x).add(point.y);
        }

        TableRows build(Table table, CoordinateColumns columns, List<Integer> others, char decimalMark) {
            return new TableRows(
                    table,
                    columns,
                    others,
                    bounds.toArray(),
                    rowStarts.build().toArray(),
                    lines.build().toArray(),
                    xy.build().toArray(),
                    decimalMark);
        }
    }

    /** The table that a layer was read from, or null. A feature's number is that of its row, from 1. */
    public static @Nullable TableRows of(Layer layer) {
        return LazyFeatures.originOf(layer) instanceof TableRows rows ? rows : null;
    }

    /** Names a feature in a message: by its line if it is a table's row. */
    public static String placeOf(Layer layer, Feature feature) {
        return Provenance.of(layer).placeOf(layer, feature);
    }

    /** What a message calls a layer's first coordinate: by its column, if it has one. */
    public static String nameOfX(Layer layer) {
        TableRows rows = of(layer);
        Row header = rows == null ? null : rows.table.header();
        return rows == null || header == null ? "the first coordinate" : "the column " + header.quote(rows.columns.x());
    }

    /** Whether an attribute is empty, or has a word such as NA that tables use for no value. */
    public static boolean isMissing(@Nullable Object value) {
        return value == null || Line.isMissing(Separator.stripBlanks(value.toString()));
    }

    int size() {
        return lines.length;
    }

    boolean hasPoint(int index) {
        return !Double.isNaN(xy[2 * index]);
    }

    Feature get(int index) {
        List<@Nullable Object> values = row(index).values(others);
        return Feature.of(
                index + 1,
                values,
                hasPoint(index) ? Shapes.FACTORY.createPoint(new Coordinate(xy[2 * index], xy[2 * index + 1])) : null);
    }

    /** The content of one of a row's fields, which is empty past its end. */
    String text(int index, int field) {
        int at = rowStarts[index] + others.get(field);
        return at + 1 < rowStarts[index + 1] ? table.valueBetween(bounds[at], bounds[at + 1]) : "";
    }

    Row row(int index) {
        return table.rowAt(lines[index], boundsOf(index));
    }

    /** See {@link Table#spellings}. */
    List<String> spellings(int index) {
        return table.spellings(boundsOf(index));
    }

    /** Counts a row's fields, with any empty ones at its end. */
    int fieldCount(int index) {
        return rowStarts[index + 1] - rowStarts[index] - 1;
    }

    private int[] boundsOf(int index) {
        return Arrays.copyOfRange(bounds, rowStarts[index], rowStarts[index + 1]);
    }
}
