package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.layer.LayerBuilder;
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

    /** Reads the points, with the other columns as attributes of text. */
    static Layer read(Table table, ReadRequest request) throws InputException {
        Row first = table.nextRow();
        if (first == null) {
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
        RowTally blank = new RowTally();
        int count = 0;
        for (Row row = first; row != null; row = table.nextRow()) {
            if (columns.areMissingIn(row, table)) {
                blank.add(row.line());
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
            layer.requireRoomFor(++count);
            rows.add(row, point);
        }
        if (count == 0) {
            throw request.refuse(NoteCode.EMPTY.note("has no points, as no row has coordinates"));
        }

        TableRows all = rows.build(table, columns, others, numbers.decimalMark());
        numbers.finish(all);
        table.reportSkipped(request.notes());
        columns.reportGuess(table, request.notes());
        blank.report(table, NoteCode.SKIPPED_ROW, "skipped for lack of coordinates{}", request.notes());
        hemispheres.forEach(hemisphere -> hemisphere.finish(all.xy(), numbers.hasLetters(), request.notes()));
        Crs crs = numbers.areDegrees() ? Degrees.WITHOUT_DATUM : null;
        return Layer.of(
                request.source(), crs, layer.fields(), LazyFeatures.of(layer.fields(), all.size(), all::get, all));
    }
}
