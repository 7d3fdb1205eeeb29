package org.flagstar.gis.internal.format.csv;

import java.util.List;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Where the text in a layer's attributes comes from, as far as that bears on the numbers in it. It stays with a layer's
 * features when some are filtered out. Immutable.
 */
public final class Provenance {
    private final List<Feature> all;
    private final char statedMark;
    private final @Nullable Table table;

    /** The table's column for each field. */
    private final List<Integer> columns;

    /** The table's line for each feature, in the order of their numbers. */
    private final int[] lines;

    private Provenance(List<Feature> all, char statedMark, @Nullable Table table, List<Integer> columns, int[] lines) {
        this.all = all;
        this.statedMark = statedMark;
        this.table = table;
        this.columns = columns;
        this.lines = lines;
    }

    static Provenance of(Layer layer) {
        TableRows rows = TableRows.of(layer);
        if (rows != null) {
            List<Feature> all = LazyFeatures.of(layer.fields(), rows.size(), rows::get);
            return new Provenance(all, rows.table().statedMark(), rows.table(), rows.others(), rows.lines());
        }
        if (LazyFeatures.originOf(layer) instanceof CostPairs.Side side && side.cells() != null) {
            Table costs = side.cells().table();
            int[] lines = side.names().stream().mapToInt(CostPairs.Name::line).toArray();
            return new Provenance(
                    layer.features(), costs.statedMark(), costs, side.cells().columns(), lines);
        }
        return LazyFeatures.originOf(layer) instanceof Provenance kept
                ? kept
                : new Provenance(layer.features(), (char) 0, null, List.of(), new int[0]);
    }

    /** Ties a layer to the table that it was read from, if that is not a table of points. */
    static Layer ofTable(Layer layer, Table table, List<Integer> columns, int[] lines) {
        return new Provenance(layer.features(), table.statedMark(), table, columns, lines).keptIn(layer);
    }

    /**
     * Ties a layer to its file.
     *
     * @param read the layer as the reader of its format gave it, of which the first has some or all features
     */
    public static Layer keep(Layer layer, Layer read, ReadRequest request) {
        Provenance own = of(read);
        return TableRows.of(layer) != null
                ? layer
                : new Provenance(layer.features(), request.decimalMark(), own.table, own.columns, own.lines)
                        .keptIn(layer);
    }

    private Layer keptIn(Layer layer) {
        return Layer.of(
                layer.source(),
                layer.crs().orElse(null),
                layer.fields(),
                LazyFeatures.of(layer.fields(), all.size(), all::get, this));
    }

    /** A layer with the features that a filter has left out of it. */
    public static Layer unfiltered(Layer layer) {
        return Places.withFeatures(layer, of(layer).all);
    }

    /** The features before any were filtered out. */
    List<Feature> all() {
        return all;
    }

    /** The decimal mark that the user states, or 0. */
    char statedMark() {
        return statedMark;
    }

    /** The table's separator. Other formats count as CSV, as they too have decimal points. */
    char separator() {
        return table == null ? ',' : table.separator();
    }

    /** Whether a value is a number in a workbook, whose point is decimal whatever the text around it has. */
    boolean isNumberCell(Feature feature, int field) {
        return table != null && table.isNumberCell(lines[feature.number() - 1], columns.get(field));
    }

    /** Refuses a field that a job uses, if it is a formula without a saved result in any of a layer's rows. */
    public static void requireSaved(Layer layer, int field) throws InputException {
        Provenance origin = of(layer);
        Table table = origin.table;
        if (table != null && !table.unsavedLines().isEmpty()) {
            for (Feature feature : LayerRows.of(layer).all().features()) {
                table.requireSaved(origin.lines[feature.number() - 1], origin.columns.get(field));
            }
        }
    }

    /** Names a feature in a message: by its line if it is a table's row. */
    String placeOf(Layer layer, Feature feature) {
        return table == null
                ? layer.source() + ": " + layer.describe(feature)
                : table.placeOf(lines[feature.number() - 1]);
    }

    /** Names one of its values likewise. */
    String placeOf(Layer layer, Feature feature, int field) {
        String name = Words.shorten(layer.fields().get(field).name());
        return placeOf(layer, feature)
                + (table == null ? ", attribute " + name : ", column " + (columns.get(field) + 1) + " (" + name + ")");
    }
}
