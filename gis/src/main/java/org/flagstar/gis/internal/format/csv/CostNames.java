package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/** Collects one {@link CostPairs.Side} of a table of costs: it numbers the distinct names, and keeps their attributes. */
final class CostNames {
    private final Table table;
    private final Row header;
    private final int[] attributes;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<CostPairs.Name> all = new ArrayList<>();
    private final IntList ofPairs = new IntList();
    private int nameColumn;
    private @Nullable Note conflict;
    private @Nullable String lastText;
    private @Nullable Integer lastNumber;

    /**
     * Starts with no names.
     *
     * @param attributes the columns to keep for each name
     */
    CostNames(Table table, Row header, int... attributes) {
        this.table = table;
        this.header = header;
        this.attributes = attributes;
    }

    int count() {
        return all.size();
    }

    /** The number of the name in a field. A new name gets the next number. */
    int numberOf(Row row, int column) throws InputException {
        // Tables are sorted by one of their sides, so a name is often that of the row above.
        Integer number = row.text(column).equals(lastText) ? lastNumber : numbers.get(row.text(column));
        if (number == null) {
            String name = Words.asName(row.field(column));
            if (name.isEmpty()) {
                throw table.refuse(row, NoteCode.MALFORMED.note("the name in column {} is empty", column + 1));
            }
            number = numbers.putIfAbsent(NameJoin.keyOf(name), all.size());
            if (number == null) {
                number = all.size();
                nameColumn = column;
                all.add(new CostPairs.Name(
                        name,
                        row.line(),
                        attributes.length == 0
                                ? List.of()
                                : Arrays.asList(Arrays.stream(attributes)
                                        .mapToObj(row::field)
                                        .toArray(String[]::new))));
            }
            numbers.put(row.text(column), number);
        }
        lastText = row.text(column);
        lastNumber = number;
        for (int at = 0; at < attributes.length && conflict == null; at++) {
            compare(number, at, row);
        }
        return number;
    }

    /** A name's attribute may be repeated in each of its rows, or be given in only some of them. */
    private void compare(int number, int attribute, Row row) {
        CostPairs.Name name = all.get(number);
        String known = name.values().get(attribute);
        String value = row.field(attributes[attribute]);
        if (Line.isMissing(known) && !Line.isMissing(value)) {
            name.values().set(attribute, value);
            all.set(number, new CostPairs.Name(name.text(), row.line(), name.values()));
        } else if (!value.equals(known) && !Line.isMissing(value) && !areSameNumber(value, known)) {
            conflict = NoteCode.BAD_WEIGHT
                    .note(
                            "the demand {} has {} in the column {}, but {} further up; give it the same in all its rows",
                            Words.quote(name.text()),
                            Words.quote(value),
                            header.quote(attributes[attribute]),
                            Words.quote(known))
                    .at(table.placeOf(row.line()));
        }
    }

    private static boolean areSameNumber(String one, String other) {
        return NumberSyntax.isNumber(one)
                && NumberSyntax.isNumber(other)
                && NumberSyntax.valueOf(one) == NumberSyntax.valueOf(other);
    }

    /** Gives the next pair the name of this number. */
    void addPair(int number) {
        ofPairs.add(number);
    }

    CostPairs.Side side(String title, @Nullable Note unlessJoined) {
        return new CostPairs.Side(
                title,
                all,
                ofPairs.toArray(),
                Arrays.stream(attributes).mapToObj(header::field).toList(),
                attributes.length == 0
                        ? null
                        : new CostPairs.Cells(
                                table,
                                IntStream.concat(IntStream.of(nameColumn), Arrays.stream(attributes))
                                        .boxed()
                                        .toList()),
                conflict,
                unlessJoined);
    }
}
