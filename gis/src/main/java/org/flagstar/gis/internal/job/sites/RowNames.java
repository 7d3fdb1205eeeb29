package org.flagstar.gis.internal.job.sites;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.text.Words;

/** What a note calls a row of the demand or of the sites, so that a person can both find it and recognise it. */
public final class RowNames {
    private RowNames() {}

    /** As in {@code line 8 (D7, Ripon)} for a table, and {@code feature 7 (Wake)} for any other layer. */
    public static String of(Layer layer, int row) {
        List<Feature> rows = layer.features();
        Feature feature = rows.get(row);
        int[] columns = NameColumns.among(
                layer.fields(), rows.size(), index -> rows.get(index).values());
        String names = Stream.of(
                        NameColumns.nameIn(feature.values(), columns),
                        NameColumns.nameIn(feature.values(), NameColumns.ofTowns(layer.fields())))
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(Words::shorten)
                .collect(Collectors.joining(", "));
        // The note names the file already, so only the "line 8" or "row 8" at the end of the place is wanted.
        String place = TableRows.of(layer) == null
                ? "feature " + feature.number()
                : TableRows.placeOf(layer, feature).replaceFirst("(?s).*, ", "");
        return names.isEmpty() ? place : place + " (" + names + ")";
    }
}
