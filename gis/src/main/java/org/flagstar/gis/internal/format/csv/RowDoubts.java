package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Note;

/**
 * The doubts about some rows of a table of points. The reader only keeps them here. A job raises them while it is
 * posed, and only for the rows that it uses.
 */
public final class RowDoubts {
    private record Kept(IntPredicate concernsLine, Function<Row, Note> note) {}

    private final List<Kept> all = new ArrayList<>();

    RowDoubts() {}

    void add(IntPredicate concernsLine, Function<Row, Note> note) {
        all.add(new Kept(concernsLine, note));
    }

    /** Raises each doubt of the table that a layer was read from, at the first of the layer's rows that it concerns. */
    public static void raise(Layer layer, Consumer<Note> log) {
        TableRows rows = TableRows.of(layer);
        if (rows == null) {
            return;
        }
        for (Kept doubt : rows.table().doubts().all) {
            layer.features().stream()
                    .filter(feature -> doubt.concernsLine().test(rows.lines()[feature.number() - 1]))
                    .findFirst()
                    .ifPresent(feature -> log.accept(
                            doubt.note().apply(rows.row(feature.number() - 1)).at(TableRows.placeOf(layer, feature))));
        }
    }
}
