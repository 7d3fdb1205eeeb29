package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;

/**
 * Reads a table with one point in each row. The header picks the {@link CoordinateColumns}; without one there must be
 * just two columns.
 */
final class PointTableReader {
    private PointTableReader() {}

    /**
     * Reads the points, with the other columns as attributes of text. {@link LayerRows} has the rows without
     * coordinates. If no row has any and names will do, all are returned without a geometry.
     */
    static Layer read(Table table, ReadRequest request) throws InputException {
        Row first = table.nextRow();
        if (first == null) {
            table.requireSaved(0);
            throw request.refuse(NoteCode.EMPTY.note("has no points; expected lines of x,y"));
        }
        CoordinateColumns columns = CoordinateColumns.of(table, first);
        LayerBuilder layer = new LayerBuilder(request.source(), true);
        List<Integer> others = table.addFields(layer, List.of(columns.x(), columns.y()));
        Row header = table.header();
        Row angleNames = header != null && columns.areDegreesIn(header) ? header : null;
        if (angleNames != null) {
            columns.requireWholeAngles(table, angleNames);
        }

        TableRows.Builder rows = new TableRows.Builder();
        NumberReader numbers = new NumberReader(table, angleNames != null);
        List<Hemisphere> hemispheres = new ArrayList<>();
        Footnotes body = new Footnotes(table, List.of(first), row -> columns.areMissingIn(row, table));

        int count = 0;
        for (Row row = body.nextRow(); row != null; row = body.nextRow()) {
            layer.requireRoomFor(rows.size() + 1);
            table.requireSaved(row.line(), columns.x());
            table.requireSaved(row.line(), columns.y());
            if (columns.areMissingIn(row, table)) {
                rows.add(row, new Coordinate(Double.NaN, Double.NaN));
                continue;
            }
            Coordinate point =
                    new Coordinate(numbers.read(row, columns.x(), Axis.X), numbers.read(row, columns.y(), Axis.Y));
            if (angleNames != null) {
                if (count == 0) {
                    hemispheres.add(new Hemisphere(table, angleNames, Axis.X, columns.x(), row));
                    hemispheres.add(new Hemisphere(table, angleNames, Axis.Y, columns.y(), row));
                }
                point = new Coordinate(
                        hemispheres.get(0).signed(point.x, row),
                        hemispheres.get(1).signed(point.y, row));
            }

            count++;
            rows.add(row, point);
        }
        // A row that has nothing but formulas is never returned.
        table.requireSaved(columns.x());
        if (count == 0 && (request.keyColumns().isEmpty() || rows.size() == 0)) {
            throw request.refuse(NoteCode.EMPTY.note("has no points, as no row has coordinates"));
        }

        TableRows all = rows.build(table, columns, others, numbers.decimalMark());
        numbers.finish(all);
        table.reportSkipped(request.notes());
        columns.reportGuess(table, request.notes());
        body.report(request.notes());

        hemispheres.forEach(hemisphere -> hemisphere.finish(all.xy(), numbers.hasLetters(), request.notes()));
        Crs crs = numbers.areDegrees() ? Degrees.WITHOUT_DATUM : null;
        Layer read = Layer.of(
                request.source(), crs, layer.fields(), LazyFeatures.of(layer.fields(), all.size(), all::get, all));
        return count == 0 ? read : LayerRows.of(read, row -> !all.hasPoint(row)).located();
    }
}
