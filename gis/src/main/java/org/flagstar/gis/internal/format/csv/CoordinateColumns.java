package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** The columns of a table that hold x and y, counted from 0. */
record CoordinateColumns(int x, int y) {
    static boolean areNamedIn(List<String> header) {
        if (startsWithOwnPair(header)) {
            return true;
        }
        List<Integer> xs = Axis.X.columnsIn(header);
        List<Integer> ys = Axis.Y.columnsIn(header);
        return !xs.isEmpty() && !ys.isEmpty() && !xs.equals(ys);
    }

    /**
     * Chooses the columns by their names. A table of two columns needs no names: x comes first, unless a hemisphere in
     * its first row shows a latitude there.
     */
    static CoordinateColumns of(Table table, Row firstRow) throws InputException {
        Row header = table.header();
        if (header != null && startsWithOwnPair(header.fields())) {
            return new CoordinateColumns(0, 1);
        }
        if (header != null && areNamedIn(header.fields())) {
            return new CoordinateColumns(onlyColumn(Axis.X, table, header), onlyColumn(Axis.Y, table, header));
        }
        if (table.width() > 2) {
            throw table.refuse(
                    header == null ? firstRow : header,
                    NoteCode.AMBIGUOUS.note(
                            "{} columns, and no header that names x and y; expected x,y or a header such as id,x,y",
                            table.width()));
        }
        if (header != null
                && (Axis.Y.columnsIn(header.fields()).contains(0)
                        || Axis.X.columnsIn(header.fields()).contains(1))) {
            throw table.refuse(
                    header,
                    NoteCode.AMBIGUOUS.note(
                            "the header names only one of x and y, and not in its usual place; name both"));
        }
        Angle first = Angle.parse(firstRow.field(0), false);
        return first != null && first.axis() == Axis.Y ? new CoordinateColumns(1, 0) : new CoordinateColumns(0, 1);
    }

    /** Whether the columns are named for longitude and latitude. */
    boolean areDegreesIn(Row header) {
        return Axis.X.isAngleIn(header.field(x)) && Axis.Y.isAngleIn(header.field(y));
    }

    /** Refuses degrees whose minutes have columns of their own, as they would pass for whole degrees. */
    void requireWholeAngles(Table table, Row header) throws InputException {
        if (Stream.of(x, y)
                .allMatch(column -> header.field(column + 1).matches("(?i)(.*[_ ])?(min|mins|minutes?)[_.]?\\d?"))) {
            throw table.refuse(
                    header,
                    NoteCode.AMBIGUOUS.note(
                            "degrees and minutes are in separate columns; join them, as in 48 12 30 N"));
        }
    }

    /**
     * Whether a row has neither coordinate, and is to be skipped. A row with another separator has both in its only
     * field, and is left to be refused.
     */
    boolean areMissingIn(Row row, Table table) {
        return table.width() > 2
                && isBlank(row.field(x))
                && isBlank(row.field(y))
                && (row.fields().size() > 1 || table.isSheet() || Line.valueCount(row.field(0)) < 2);
    }

    private static boolean isBlank(String field) {
        return Line.isMissing(field) || NumberSyntax.isDash(field);
    }

    /** A row's point, before hemispheres and the decimal mark are settled; null if it has none that can be read. */
    @Nullable
    Geometry roughPointIn(Row row) {
        Coordinate point = new Coordinate(roughly(row.field(x)), roughly(row.field(y)));
        return point.isValid() ? Shapes.FACTORY.createPoint(point) : null;
    }

    private static double roughly(String field) {
        if (NumberSyntax.isNumber(field)) {
            return NumberSyntax.valueOf(field);
        }
        Angle angle = Angle.parse(field, true);
        return angle == null ? Double.NaN : angle.degrees();
    }

    /** A row's fields with its coordinates emptied. A word that stands in their place stays, as it may be a label. */
    List<String> othersIn(Row row) {
        return IntStream.range(0, row.fields().size())
                .mapToObj(column -> (column == x || column == y) && !Double.isNaN(roughly(row.field(column)))
                        ? ""
                        : row.field(column))
                .toList();
    }

    /** Notes which columns were chosen, unless their names leave no doubt. */
    void reportGuess(Table table, Consumer<Note> notes) {
        Row header = table.header();
        if (header != null && !(Axis.X.isNamedBy(header.field(x)) && Axis.Y.isNamedBy(header.field(y)))) {
            notes.accept(NoteCode.GUESSED_COLUMNS
                    .note("taken as a header, with {} as x and {} as y", header.quote(x), header.quote(y))
                    .at(table.placeOf(header.line())));
        }
    }

    /** Flagstar's own tables start so, and the attributes that follow may have any other name, such as lon. */
    private static boolean startsWithOwnPair(List<String> header) {
        List<String> pair = header.subList(0, Math.min(2, header.size()));
        return (pair.equals(List.of("x", "y")) || pair.equals(List.of("longitude", "latitude")))
                && header.stream().skip(2).noneMatch(name -> pair.stream().anyMatch(name::equalsIgnoreCase));
    }

    private static int onlyColumn(Axis axis, Table table, Row header) throws InputException {
        List<Integer> columns = axis.columnsIn(header.fields());
        if (columns.size() > 1) {
            throw table.refuse(
                    header,
                    NoteCode.AMBIGUOUS.note(
                            "both {} and {} could be {}; give just one column that name",
                            header.quote(columns.get(0)),
                            header.quote(columns.get(1)),
                            axis.isAngleIn(header.field(columns.get(0)))
                                    ? (axis == Axis.X ? "the longitude" : "the latitude")
                                    : axis.letter()));
        }
        return columns.get(0);
    }
}
