package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of a table before its layout is known: a {@link DelimitedText} or a {@link Sheet}.
 *
 * <p>Both keep all their characters in one string, and a row is an array of <i>bounds</i> in it: field k runs from
 * {@code bounds[k]} up to, but not including, {@code bounds[k + 1] - 1}. A million rows thus need no object for each
 * field. Parsing is not thread-safe, but a row that has been parsed may be looked up on any thread.
 */
public abstract sealed class TableSource permits DelimitedText, Sheet {
    /**
     * A row that has been parsed.
     *
     * @param next the first line with any content below it, or null
     */
    record Parsed(int[] bounds, @Nullable Line next) {}

    final String text;
    private final String name;

    TableSource(String text, String name) {
        this.text = text;
        this.name = name;
    }

    /** The table's name in messages. */
    public String name() {
        return name;
    }

    /** Returns the first line that has any content, or null if there is none. */
    abstract @Nullable Line firstLine();

    /** Returns the next line that has any content, or null if there is none. */
    abstract @Nullable Line lineAfter(Line line);

    /** The lines that have any content, for sniffing. Each includes those that a quoted field continues on. */
    Stream<Line> lines() {
        return Stream.iterate(firstLine(), Objects::nonNull, this::lineAfter);
    }

    /** Parses the row that starts in a line. Returns null if one of its quotes is not closed properly. */
    abstract @Nullable Parsed parse(Line line, Separator separator);

    /** The content of the field between two offsets. */
    abstract String value(int start, int end);

    /** The same field as it stands in a CSV file, with any quotes and padding. */
    abstract String spelling(int start, int end);

    /** The contents of a row's fields, without any empty ones at its end. */
    List<String> values(int[] bounds) {
        List<String> values = new ArrayList<>(bounds.length);
        for (int field = 0; field + 1 < bounds.length; field++) {
            values.add(value(bounds[field], bounds[field + 1] - 1));
        }
        return Line.withoutEmptyEnd(values);
    }

    /** The spellings of all a row's fields. */
    List<String> spellings(int[] bounds) {
        List<String> spellings = new ArrayList<>(bounds.length);
        for (int field = 0; field + 1 < bounds.length; field++) {
            spellings.add(spelling(bounds[field], bounds[field + 1] - 1));
        }
        return spellings;
    }

    /** Names a range of lines in a message, as in "towns.csv, lines 1 to 2". */
    String placeOf(int first, int last) {
        String place = name + (this instanceof Sheet ? ", row" : ", line");
        return first == last ? place + " " + first : place + "s " + first + " to " + last;
    }
}
