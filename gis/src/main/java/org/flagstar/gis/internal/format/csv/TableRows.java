package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Shapes;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The rows of a text table of points. Only the text is kept, and a feature is made when it is asked for: a million
 * features would take several times the memory. Rows are counted from 0. Immutable.
 */
public final class TableRows {
    private final Table table;
    private final CoordinateColumns columns;
    private final List<Integer> others;
    private final int[] offsets;
    private final int[] lines;
    private final double[] xy;
    private final char decimalMark;

    /** Collects rows as they are read. */
    static final class Builder {
        private final IntStream.Builder offsets = IntStream.builder();
        private final IntStream.Builder lines = IntStream.builder();
        private final DoubleStream.Builder xy = DoubleStream.builder();

        void add(Row row, Coordinate point) {
            offsets.add(row.offset());
            lines.add(row.line());
            xy.add(point.x).add(point.y);
        }
    }

    /** Takes the columns that are the layer's fields, and the coordinates' decimal mark, or 0 if they have none. */
    TableRows(Table table, CoordinateColumns columns, List<Integer> others, Builder rows, char decimalMark) {
        this.table = table;
        this.columns = columns;
        this.others = List.copyOf(others);
        this.offsets = rows.offsets.build().toArray();
        this.lines = rows.lines.build().toArray();
        this.xy = rows.xy.build().toArray();
        this.decimalMark = decimalMark;
    }

    /** The text table that a layer was read from, if any. A feature's number is that of its row, from 1. */
    public static @Nullable TableRows of(Layer layer) {
        return LazyFeatures.originOf(layer) instanceof TableRows rows ? rows : null;
    }

    int size() {
        return lines.length;
    }

    Feature get(int index) {
        Row row = row(index);
        List<@Nullable Object> values = new ArrayList<>(others.size());
        for (int column : others) {
            values.add(row.field(column).isEmpty() ? null : row.field(column));
        }
        return Feature.of(
                index + 1, values, Shapes.FACTORY.createPoint(new Coordinate(xy[2 * index], xy[2 * index + 1])));
    }

    Table table() {
        return table;
    }

    CoordinateColumns columns() {
        return columns;
    }

    /** The table's column for one of the layer's fields. */
    int columnOf(int field) {
        return others.get(field);
    }

    char decimalMark() {
        return decimalMark;
    }

    Row row(int index) {
        return table.rowAt(offsets[index], lines[index]);
    }

    /** As {@link Table#spelling}. */
    List<String> spelling(int index) {
        return table.spelling(offsets[index]);
    }
}
