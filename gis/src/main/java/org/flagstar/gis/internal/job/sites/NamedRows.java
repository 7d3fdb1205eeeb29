package org.flagstar.gis.internal.job.sites;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * A layer whose rows have names, by which other files refer to them.
 *
 * @param idColumn null for the column {@code id} or, without one, the row's number
 */
public record NamedRows(Layer layer, @Nullable String idColumn) {
    /** The column that names the rows unless another is named. */
    public static final String USUAL_COLUMN = "id";

    /** The key of a GeoPackage's rows. Every such file counts its own, so it need not carry a name from one file to another. */
    public static final String FID = "fid";

    /** The column of names, if there is one. Refuses one that was named and is not there. */
    public OptionalInt column() throws InputException {
        return idColumn != null ? OptionalInt.of(layer.fieldIndex(idColumn)) : columnCalled(USUAL_COLUMN, layer);
    }

    /** The same with the rows that have no location, which a table of costs may name too. */
    public NamedRows withUnlocated() {
        return new NamedRows(LayerRows.of(layer).all(), idColumn);
    }

    /** The column of this name or, failing that, of this name in another case. */
    public static OptionalInt columnCalled(String name, Layer layer) {
        List<String> names = layer.fields().stream().map(Field::name).toList();
        return names.contains(name)
                ? OptionalInt.of(names.indexOf(name))
                : IntStream.range(0, names.size())
                        .filter(column -> Words.isSameName(names.get(column), name))
                        .findFirst();
    }

    /** A row's value as a name, normalised so that names from different files compare equal. */
    public static String nameIn(Feature row, int column) {
        return Words.asName(
                Words.plainText(Objects.requireNonNullElse(row.values().get(column), "")));
    }

    public List<String> names() throws InputException {
        OptionalInt column = column();
        return layer.features().stream().map(row -> nameOf(row, column)).toList();
    }

    /** A row's name in a column or, without one, its number. */
    public static String nameOf(Feature row, OptionalInt column) {
        return column.isPresent() ? nameIn(row, column.getAsInt()) : Integer.toString(row.number());
    }

    /** The names, for use as keys in a join. An empty or repeated one is refused. */
    public List<String> distinctNames() throws InputException {
        List<String> names = names();
        Set<String> seen = new HashSet<>();
        for (int row = 0; row < names.size(); row++) {
            String name = names.get(row);
            if (name.isEmpty() || !seen.add(name)) {
                throw new InputException(
                        TableRows.placeOf(layer, layer.features().get(row)),
                        name.isEmpty()
                                ? NoteCode.UNJOINED.note("has no name; give each row one, or choose another column")
                                : NoteCode.UNJOINED.note(
                                        "has the name {}, as an earlier row has; give each row its own, or choose another column",
                                        Words.quote(name)));
            }
        }
        return names;
    }

    /** How messages say where the names come from. */
    public String describe() throws InputException {
        OptionalInt column = column();
        return column.isPresent()
                ? "the column "
                        + Words.quote(layer.fields().get(column.getAsInt()).name()) + " of " + layer.source()
                : "the row numbers of " + layer.source();
    }
}
