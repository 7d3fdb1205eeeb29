package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.wkt.WktFileReader;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a table of two or more columns from top to bottom, once its {@link Layout} is known. It skips
 * comments and totals, refuses rows that do not fit, and counts what it skips for the notes.
 */
final class Table {
    private final TableSource source;
    private final Layout layout;
    private @Nullable Line unread;
    private final RowTally rowsInComments = new RowTally();
    private final RowTally wideRows = new RowTally();
    private final RowDoubts doubts = new RowDoubts();
    private boolean allowsHashInRows;
    private char statedMark;
    private boolean keepsTotals;
    private @Nullable CoordinateColumns coordinates;

    /** Null until a row may be a total, as only then is the table read a second time to find them. */
    private TotalsFinder.@Nullable Found totals;

    Table(TableSource source, Layout layout) {
        this.source = source;
        this.layout = layout;
        this.unread = layout.body();
    }

    /**
     * Takes a line that starts with # for a row if it has as many fields as the header. This is for rows that begin
     * with a name, which may well be #12.
     */
    Table allowingHashInRows() {
        allowsHashInRows = true;
        return this;
    }

    /** Keeps the decimal mark that the user states, or 0, for the readers of its numbers. */
    Table withStatedMark(char mark) {
        statedMark = mark;
        return this;
    }

    /** Names the columns of its coordinates, which help to tell a total from a place of that name. */
    Table locatedBy(CoordinateColumns columns) {
        coordinates = columns;
        return this;
    }

    /** Returns the rows of totals too, for a reader whose layer goes through {@link TotalsRow#leaveOut}. */
    Table keepingTotals() {
        keepsTotals = true;
        return this;
    }

    char statedMark() {
        return statedMark;
    }

    RowDoubts doubts() {
        return doubts;
    }

    /** Whether a field that is not empty is a number in a spreadsheet, and not text. */
    boolean isNumberCell(int line, int column) {
        return source instanceof Sheet sheet && sheet.isNumber(line, column);
    }

    /** Refuses a cell whose value is needed, if it is a spreadsheet's formula without a saved result. */
    void requireSaved(int line, int column) throws InputException {
        if (source instanceof Sheet sheet) {
            Row header = header();
            sheet.requireSaved(line, column, header == null ? "" : header.field(column));
        }
    }

    /** The same for a whole column below the header, except in the totals. */
    void requireSaved(int column) throws InputException {
        Row header = header();
        for (int line : unsavedLines()) {
            if ((header == null || line > header.line())
                    && !(totals != null && totals.totals().get(line))) {
                requireSaved(line, column);
            }
        }
    }

    Set<Integer> unsavedLines() {
        return source instanceof Sheet sheet ? sheet.unsavedRows() : Set.of();
    }

    /** Whether its fields are a spreadsheet's cells, which no stray separator can have split. */
    boolean isSheet() {
        return source instanceof Sheet;
    }

    /** Adds a field to a layer for each column that is not part of the geometry, and returns those columns. */
    List<Integer> addFields(LayerBuilder layer, List<Integer> ofGeometry) throws InputException {
        Row header = header();
        List<Integer> others = new ArrayList<>();
        for (int column = 0; header != null && column < width(); column++) {
            if (!ofGeometry.contains(column)) {
                layer.addField(header.field(column), Field.Type.TEXT);
                others.add(column);
            }
        }
        return others;
    }

    @Nullable
    Row header() {
        return layout.header();
    }

    int width() {
        return layout.width();
    }

    /** The separator's character; a space stands for any run of blanks. */
    char separator() {
        return layout.separator().symbol();
    }

    /** Makes a row that {@link #nextRow} has returned again, from its bounds. Safe on any thread. */
    Row rowAt(int line, int[] bounds) {
        Row row = new Row(line, bounds, source.values(bounds), separator());
        return isUnsplitPair(row) ? splitAtOtherSeparator(row) : row;
    }

    /** The content of one field of such a row, from its bound to the next. */
    String valueBetween(int bound, int next) {
        return source.value(bound, next - 1);
    }

    /** The fields of such a row as they are written: with quotes, padding, and any empty ones at its end. */
    List<String> spellings(int[] bounds) {
        return source.spellings(bounds);
    }

    /** Reads the next row, or returns null after the last. Only a sheet's row may be wider than the table. */
    @Nullable
    Row nextRow() throws InputException {
        Row row = nextRowOrTotal();
        while (row != null && !keepsTotals && isTotal(row)) {
            row = nextRowOrTotal();
        }
        return row;
    }

    private boolean isTotal(Row row) throws InputException {
        if (totals == null
                && (coordinates == null
                        ? TotalsLabel.in(List.of(row.text(0))) != null
                        : TotalsFinder.isSuspect(row.fields(), coordinates.areMissingIn(row, this)))) {
            totals = findTotals();
        }
        return totals != null && totals.totals().get(row.line());
    }

    private TotalsFinder.Found findTotals() throws InputException {
        Table again = new Table(source, layout);
        again.allowsHashInRows = allowsHashInRows;
        TotalsFinder finder = new TotalsFinder(width(), coordinates != null);
        for (Row row = again.nextRowOrTotal(); row != null; row = again.nextRowOrTotal()) {
            if (coordinates == null) {
                finder.add(row.line(), row.fields(), null);
            } else {
                finder.add(row.line(), coordinates.othersIn(row), coordinates.roughPointIn(row));
            }
        }
        return finder.find();
    }

    private @Nullable Row nextRowOrTotal() throws InputException {
        while (unread != null
                && unread.isComment()
                && (!allowsHashInRows || unread.fields(layout.separator()).size() != width())) {
            requireNoRowIn(unread);
            unread = source.lineAfter(unread);
        }
        return unread == null ? null : parse(unread);
    }

    /** The exception for a fault in a row. */
    InputException refuse(Row row, Note problem) {
        return new InputException(placeOf(row.line()), problem);
    }

    /** Names a line in a message. */
    String placeOf(int line) {
        return source.placeOf(line, line);
    }

    /** Notes the title, the totals, the comments that look like rows, and the cells to the right of the header. */
    void reportSkipped(Consumer<Note> notes) {
        rowsInComments.report(
                this,
                NoteCode.SKIPPED_ROW,
                "skipped as a comment{}; if it is a row, put quotes around its first field",
                notes);
        wideRows.report(this, NoteCode.SKIPPED_ATTRIBUTE, "its cells to the right of the header are left out{}", notes);
        if (totals != null) {
            totals.report(this::placeOf, notes);
        }
        List<Line> title = layout.title();
        if (!title.isEmpty()) {
            int first = title.get(0).number();
            int last = title.get(title.size() - 1).number();
            notes.accept(NoteCode.SKIPPED_ROW.note("skipped as a title").at(source.placeOf(first, last)));
        }
    }

    private Row parse(Line line) throws InputException {
        Separator separator = layout.separator();
        TableSource.Parsed parsed = source.parse(line, separator);
        if (parsed == null) {
            throw new InputException(
                    placeOf(line.number()),
                    NoteCode.MALFORMED.note("a field opens with a double quote but does not end with one"));
        }
        Row row = new Row(line.number(), parsed.bounds(), source.values(parsed.bounds()), separator.symbol());
        unread = parsed.next();

        int count = row.fields().size();
        if (isUnsplitPair(row)) {
            return splitAtOtherSeparator(row);
        }
        if (count > width() && isSheet() && header() != null) {
            wideRows.add(row.line());
            return row;
        }
        // Between blanks an empty field leaves no trace, so in a short row the others may have moved.
        if (count > width() || (count < width() && separator == Separator.SPACE)) {
            throw refuse(row, NoteCode.MALFORMED.note("expected {} fields, not {}", width(), count));
        }
        return row;
    }

    private boolean isUnsplitPair(Row row) {
        return row.fields().size() == 1 && width() == 2;
    }

    /** A list of pairs typed by hand may change its separator from line to line. */
    private Row splitAtOtherSeparator(Row unsplit) {
        if (isSheet()) {
            return unsplit;
        }
        int[] bounds = unsplit.bounds();
        Line line =
                new Line(unsplit.line(), bounds[0], source.spelling(bounds[0], bounds[bounds.length - 1] - 1), null);
        for (Separator separator : Separator.values()) {
            List<String> fields = line.fields(separator);
            if (fields.size() == 2 && fields.stream().allMatch(NumberSyntax::isPlain)) {
                return new Row(line.number(), bounds, fields, separator.symbol());
            }
        }
        return unsplit;
    }

    /** Counts a comment that looks like a row, and refuses it if no space follows its #. */
    private void requireNoRowIn(Line comment) throws InputException {
        Separator separator = layout.separator();
        List<String> fields = comment.fields(separator);
        // Empty fields at the end of a row leave no trace.
        boolean fits = separator == Separator.SPACE ? fields.size() == width() : fields.size() <= width();
        boolean hasCoordinates = (fields.size() > 2 && comment.numberCount(separator) > 1)
                || fields.stream().skip(1).anyMatch(WktFileReader::isGeometry);
        if (!fits || !hasCoordinates) {
            return;
        }
        rowsInComments.add(comment.number());
        if (comment.text().matches("\\h*#[^#\\h].*")) {
            throw new InputException(
                    placeOf(comment.number()),
                    NoteCode.AMBIGUOUS.note(
                            "could be a comment or a row; put a space after the # of a comment, or quotes around a label"));
        }
    }
}
