package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.wkt.WktFileReader;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/** Reads a layer from a table whose rows have coordinates in two columns, WKT in one, or only names. */
public final class TableReader {
    private TableReader() {}

    /**
     * Reads the table, or returns null if lines or polygons are wanted and no column has WKT. If points are wanted, columns that
     * are named as coordinates are preferred to WKT.
     */
    public static @Nullable Layer read(TableSource source, ReadRequest request) throws InputException {
        LayoutDetector detector = new LayoutDetector(source);
        Layout withGeometry = detector.detectWithGeometry();
        if (withGeometry != null && !(request.wantsPoints() && namesCoordinates(withGeometry))) {
            return readGeometries(
                    new Table(source, withGeometry)
                            .withStatedMark(request.decimalMark())
                            .keepingTotals(),
                    request);
        }
        if (!request.wantsPoints()) {
            return null;
        }
        Layout layout = detector.detect(CoordinateColumns::areNamedIn);
        Layer names = request.keyColumns().isEmpty() || namesCoordinates(layout)
                ? null
                : NameTableReader.read(source, detector, layout, request);
        if (names != null) {
            return names;
        }
        Table table = new Table(source, layout).withStatedMark(request.decimalMark());
        Row header = layout.header();
        return PointTableReader.read(
                header != null && namesCoordinates(layout)
                        ? table.locatedBy(CoordinateColumns.of(table, header))
                        : table,
                request);
    }

    /** Whether the first rows of a table show the wanted kind of geometry. */
    public static boolean fits(TableSource start, ReadRequest request) {
        LayoutDetector detector = new LayoutDetector(start);
        if (detector.detectWithGeometry() != null) {
            return request.wanted().isNamedIn(start.text);
        }
        return request.wantsPoints() && namesCoordinates(detector.detect(CoordinateColumns::areNamedIn));
    }

    private static boolean namesCoordinates(Layout layout) {
        return layout.header() != null
                && CoordinateColumns.areNamedIn(layout.header().fields());
    }

    private static Layer readGeometries(Table table, ReadRequest request) throws InputException {
        List<Row> waiting = new ArrayList<>();
        int column = -1;
        while (column < 0) {
            Row row = table.nextRow();
            if (row == null) {
                throw request.refuse(NoteCode.EMPTY.note("has no features"));
            }
            waiting.add(row);
            column = geometryColumnOf(row, request);
        }
        WktFileReader cells = new WktFileReader(request);
        List<Integer> others = table.addFields(cells.layer(), List.of(column));
        int shapes = column;
        Footnotes body = new Footnotes(table, waiting, row -> isBlank(row.field(shapes)));
        IntList lines = new IntList();
        for (Row row = body.nextRow(); row != null; row = body.nextRow()) {
            table.requireSaved(row.line(), column);
            cells.addCell(
                    isBlank(row.field(column)) ? "" : row.field(column), table.placeOf(row.line()), row.values(others));
            lines.add(row.line());
        }
        table.reportSkipped(request.notes());
        body.report(request.notes());
        return Provenance.ofTable(cells.build(), table, others, lines.toArray());
    }

    /** A row of totals may have its label in the column of geometries. */
    private static boolean isBlank(String wkt) {
        return Line.isMissing(wkt) || NumberSyntax.isDash(wkt) || TotalsLabel.in(List.of(wkt)) != null;
    }

    /**
     * Finds the column of WKT in a row, or -1. Of several, such as an outline and its centre, the first of the wanted
     * kind is taken.
     */
    private static int geometryColumnOf(Row row, ReadRequest request) {
        return IntStream.range(0, row.fields().size())
                .filter(column -> WktFileReader.isGeometry(row.field(column)))
                .boxed()
                .min(Comparator.comparing(column -> !request.wanted().isNamedIn(row.field(column))))
                .orElse(-1);
    }
}
