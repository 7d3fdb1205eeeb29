package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;

/**
 * Reads a text table with one point a line.
 *
 * <p>The separator, the decimal mark, title lines and the header are worked out from the text. A header picks the
 * columns by name; without one there must be just two, x and then y.
 */
public final class PointTableReader {
    private PointTableReader() {}

    /** The points, with the other columns as text. */
    public static Layer read(String text, ReadRequest request) throws InputException {
        String source = request.source();
        Table table = Table.of(text, source, CoordinateColumns::areNamedIn);
        LayerBuilder layer = new LayerBuilder(source, true);

        Row first = table.nextRow();
        if (first == null) {
            throw request.refuse(NoteCode.EMPTY.note("has no points; expected lines of x,y"));
        }
        CoordinateColumns columns = CoordinateColumns.of(table, first);
        Row header = table.header();
        List<Integer> others = new ArrayList<>();
        for (int column = 0; header != null && column < table.width(); column++) {
            if (column != columns.x() && column != columns.y()) {
                layer.addField(header.field(column), Field.Type.TEXT);
                others.add(column);
            }
        }
        TableRows.Builder rows = new TableRows.Builder();
        NumberReader numbers = new NumberReader(table);
        int count = 0;
        for (Row row = first; row != null; row = table.nextRow()) {
            double x = numbers.read(row, columns.x(), "x");
            double y = numbers.read(row, columns.y(), "y");
            layer.requireRoomFor(++count);
            rows.add(row, new Coordinate(x, y));
        }
        char decimalMark = numbers.decimalMark();
        table.reportTitle(request.notes());
        columns.reportGuess(table, request.notes());
        Crs crs = header != null && columns.areDegreesIn(header) ? Degrees.WITHOUT_DATUM : null;
        TableRows all = rows.build(table, columns, others, decimalMark);
        return Layer.of(source, crs, layer.fields(), LazyFeatures.of(layer.fields(), all.size(), all::get, all));
    }
}
