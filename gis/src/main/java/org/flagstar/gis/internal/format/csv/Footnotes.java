package org.flagstar.gis.internal.format.csv;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table's rows without the footnotes and sources among them. Only a row without a location is taken for
 * one of those, and the other such rows are real ones whose place is unknown.
 */
final class Footnotes {
    /** The start of a footnote: a mark, or a word such as "Source" with a colon. */
    private static final Pattern MARK = Pattern.compile(
            "(?iu)[*\u2020\u2021\u00a9\u00b9\u00b2\u00b3]|\\(?(\\d|[a-z])\\)\\s|\\[\\w]|copyright\\s"
                    + "|(data )?(sources?|notes?|footnotes?|nb|quellen?|anmerkung(en)?|hinweis|stand|fuentes?|notas?|font[ei]|bron|k\u00e4lla|kilde)\\h*:");

    /** At least four words and a full stop, as no name or address is written. */
    private static final Pattern SENTENCE = Pattern.compile("(?s)(\\S+\\s+){3}.*\\p{Alnum}{4}\\.");

    private final Table table;
    private final Predicate<Row> isUnlocated;
    private final RowTally skipped = new RowTally();
    private final Queue<Row> ready = new ArrayDeque<>();
    private int lastLine;

    /**
     * Starts to read.
     *
     * @param read the rows that have been taken from the table already
     */
    Footnotes(Table table, List<Row> read, Predicate<Row> isUnlocated) {
        this.table = table;
        this.isUnlocated = isUnlocated;
        for (Row row : read) {
            keepUnless(isUnlocated.test(row) && isMarked(row), row);
        }
    }

    /** The next real row, or null after the last. */
    @Nullable
    Row nextRow() throws InputException {
        if (!ready.isEmpty()) {
            return ready.remove();
        }
        Row row = table.nextRow();
        if (row != null && !isUnlocated.test(row)) {
            lastLine = row.line();
            return row;
        }
        // What a row without a location is depends on whether any row with one follows it.
        List<Row> waiting = new ArrayList<>();
        for (; row != null && isUnlocated.test(row); row = table.nextRow()) {
            waiting.add(row);
        }
        boolean isInFoot = false;
        for (Row unlocated : waiting) {
            boolean isRemark = isMarked(unlocated)
                    || (row == null && isLoneText(unlocated) && (isInFoot || standsApart(unlocated)));
            isInFoot |= isRemark;
            keepUnless(isRemark, unlocated);
        }
        if (row != null) {
            keepUnless(false, row);
        }
        return ready.poll();
    }

    void report(Consumer<Note> notes) {
        skipped.report(table, NoteCode.SKIPPED_ROW, "skipped as a footnote{}", notes);
    }

    private void keepUnless(boolean isRemark, Row row) {
        lastLine = row.line();
        if (isRemark) {
            skipped.add(row.line());
        } else {
            ready.add(row);
        }
    }

    /** Whether a row says what it is, wherever it stands. A short mark such as "*" may be a real row's first value. */
    private static boolean isMarked(Row row) {
        List<String> filled = filledIn(row);
        Matcher mark = MARK.matcher(filled.isEmpty() ? "" : filled.get(0));
        return mark.lookingAt() && (mark.group().endsWith(":") || filled.size() == 1);
    }

    private static boolean isLoneText(Row row) {
        List<String> filled = filledIn(row);
        return filled.size() == 1 && !NumberSyntax.isNumber(filled.get(0));
    }

    /** Whether a lone text under the table follows a blank line, lacks the table's separators, or is a sentence. */
    private boolean standsApart(Row row) {
        return row.line() > lastLine + 1
                || (!table.isSheet() && table.spellings(row.bounds()).size() == 1)
                || SENTENCE.matcher(filledIn(row).get(0)).matches();
    }

    private static List<String> filledIn(Row row) {
        return row.fields().stream()
                .map(Separator::stripBlanks)
                .filter(field -> !field.isEmpty())
                .toList();
    }
}
