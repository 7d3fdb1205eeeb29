package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.HeapEstimate;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A table whose cells come from a spreadsheet, so nothing is parsed. Each line is a row with any content. Immutable.
 */
public final class Sheet extends TableSource {
    private static final String UNSAVED = "{} has no saved result; open and save the workbook in a spreadsheet";

    /**
     * A cell's content.
     *
     * @param isText false for a number or a truth value, which a CSV file has without quotes
     */
    public record Cell(String content, boolean isText) {}

    /** Collects the cells of a sheet, row by row and from left to right. */
    public static final class Builder {
        private final String name;
        private final HeapEstimate heap;
        /**
         * The cells' contents. A comma or a line end follows each, so that a row reads as a line of words and values.
         */
        private final StringBuilder text = new StringBuilder();

        private final BitSet textCellStarts = new BitSet();
        private final List<int[]> rows = new ArrayList<>();
        private final IntList rowNumbers = new IntList();
        private final IntList bounds = new IntList();

        private final NavigableMap<Integer, BitSet> unsaved = new TreeMap<>();

        public Builder(String name) {
            this.name = name;
            this.heap = new HeapEstimate(name, true);
        }

        /** Adds a cell that is not empty to the current row. Columns are counted from 0. */
        public void add(int column, Cell cell) throws InputException {
            if (column >= FileLimits.FIELDS) {
                throw new InputException(name, FileLimits.over(FileLimits.FIELDS, "columns"));
            }
            if ((long) text.length() + cell.content().length() > FileLimits.BYTES) {
                throw new InputException(name, FileLimits.overSize("the text of its cells"));
            }
            int newCells = column + 1 - bounds.size();
            // A StringBuilder is held twice while it grows.
            heap.addBuffer(2L * (newCells + cell.content().length()) + (long) Integer.BYTES * newCells, 0);
            while (bounds.size() <= column) {
                text.append(bounds.size() == 0 ? "" : ",");
                bounds.add(text.length());
            }
            textCellStarts.set(text.length(), cell.isText());
            text.append(cell.content());
        }

        /** Marks a cell as a formula whose result was not saved, as a program that only writes workbooks leaves it. */
        public void addUnsaved(int row, int column) {
            unsaved.computeIfAbsent(row, unused -> new BitSet()).set(column);
        }

        /** Ends the current row, which has this number in the spreadsheet. A row without cells is dropped. */
        public void endRow(int number) {
            if (bounds.size() > 0) {
                bounds.add(text.append('\n').length());
                rows.add(bounds.toArray());
                rowNumbers.add(number);
                bounds.clear();
            }
        }

        /** Adds a whole row of a layer's values, any of which may be null. */
        public void addRow(int number, List<? extends @Nullable Object> values) throws InputException {
            for (int column = 0; column < values.size(); column++) {
                Object value = values.get(column);
                String content = value == null ? "" : Words.plainText(value);
                if (!content.isEmpty()) {
                    add(column, new Cell(content, value instanceof String));
                }
            }
            endRow(number);
        }

        public int rowCount() {
            return rows.size();
        }

        public Sheet build() {
            return new Sheet(this);
        }
    }

    private final BitSet textCellStarts;
    private final List<int[]> rows;
    private final int[] rowNumbers;

    /** The columns of the formulas without a saved result, by the number of their row. */
    private final NavigableMap<Integer, BitSet> unsaved;

    private Sheet(Builder cells) {
        super(cells.text.toString(), cells.name);
        this.textCellStarts = cells.textCellStarts;
        this.rows = cells.rows;
        this.unsaved = cells.unsaved;
        this.rowNumbers = cells.rowNumbers.toArray();
    }

    /** Whether a cell that is not empty holds no text. Its row is given by its number in the spreadsheet. */
    boolean isNumber(int row, int column) {
        return !textCellStarts.get(rows.get(Arrays.binarySearch(rowNumbers, row))[column]);
    }

    /** Notes the first formula without a saved result. A reader of such a cell calls {@link #requireSaved}. */
    public void reportUnsaved(Consumer<Note> notes) {
        if (!unsaved.isEmpty()) {
            notes.accept(NoteCode.SKIPPED_ATTRIBUTE
                    .note(UNSAVED, "a formula")
                    .at(placeOf(unsaved.firstKey(), unsaved.firstKey())));
        }
    }

    /** The numbers of the rows that have a formula without a saved result, which may have nothing else. */
    Set<Integer> unsavedRows() {
        return unsaved.keySet();
    }

    /**
     * Refuses a formula without a saved result, which would pass for an empty cell.
     *
     * @param heading the column's name
     */
    void requireSaved(int row, int column, String heading) throws InputException {
        BitSet columns = unsaved.get(row);
        if (columns != null && columns.get(column)) {
            throw new InputException(
                    placeOf(row, row) + ", column " + (column + 1)
                            + (heading.isEmpty() ? "" : " (" + Words.shorten(heading) + ")"),
                    NoteCode.MALFORMED.note(UNSAVED, "the formula"));
        }
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    @Override
    @Nullable
    Line firstLine() {
        return line(0);
    }

    @Override
    @Nullable
    Line lineAfter(Line line) {
        return line(line.offset() + 1);
    }

    @Override
    Parsed parse(Line line, Separator unused) {
        return new Parsed(rows.get(line.offset()), lineAfter(line));
    }

    @Override
    String value(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    String spelling(int start, int end) {
        return textCellStarts.get(start) ? CsvWriter.inQuotes(value(start, end)) : value(start, end);
    }

    private @Nullable Line line(int index) {
        if (index == rows.size()) {
            return null;
        }
        int[] bounds = rows.get(index);
        return new Line(rowNumbers[index], index, value(bounds[0], bounds[bounds.length - 1] - 1), values(bounds));
    }
}
