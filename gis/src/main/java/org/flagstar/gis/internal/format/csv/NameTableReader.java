package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/** Reads rows that have names and no coordinates: a table with a header, or one name a line. */
final class NameTableReader {
    private NameTableReader() {}

    /**
     * Reads the names, or returns null if the table seems to hold points without a header.
     *
     * @param asPoints the layout that the table has if it is taken for points
     */
    static @Nullable Layer read(TableSource source, LayoutDetector detector, Layout asPoints, ReadRequest request)
            throws InputException {
        Predicate<List<String>> hasKey = names -> names.stream()
                .anyMatch(name -> request.keyColumns().stream().anyMatch(key -> Words.isSameName(key, name)));
        Layout layout = detector.detect(hasKey);
        if (layout.header() != null && hasKey.test(layout.header().fields())) {
            return table(
                    new Table(source, layout)
                            .allowingHashInRows()
                            .withStatedMark(request.decimalMark())
                            .keepingTotals(),
                    request);
        }
        Line line = asPoints.body();
        if (line != null
                && line.fields(asPoints.separator()).size() == line.numberCount(asPoints.separator())
                && line.numberCount(asPoints.separator()) > 1) {
            return null;
        }
        List<String> names = source.text
                .lines()
                .map(Separator::stripBlanks)
                .filter(name -> !name.isEmpty())
                .toList();
        if (names.isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("is empty; expected points, or names one a line"));
        }
        return Places.ofNames(request.source(), request.keyColumns().get(0), names);
    }

    private static Layer table(Table table, ReadRequest request) throws InputException {
        LayerBuilder layer = new LayerBuilder(request.source(), true);
        List<Integer> columns = table.addFields(layer, List.of());
        List<Feature> features = new ArrayList<>();
        IntList lines = new IntList();
        for (Row row = table.nextRow(); row != null; row = table.nextRow()) {
            layer.requireRoomFor(features.size() + 1);
            features.add(Feature.of(features.size() + 1, row.values(columns), null));
            lines.add(row.line());
        }
        if (features.isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no rows below its header"));
        }
        table.reportSkipped(request.notes());
        return Provenance.ofTable(
                Layer.of(request.source(), null, layer.fields(), features), table, columns, lines.toArray());
    }
}
