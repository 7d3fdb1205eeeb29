package org.flagstar.gis.internal.format.xlsx;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.TableText;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.HeapEstimate;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** Spells a sheet's cells as CSV, so that titles, headers and coordinates are found as in any other table. */
final class SheetText {
    private final Workbook workbook;
    private final XmlCursor xml;
    private final String source;
    private final StringBuilder text = new StringBuilder("sep=,\n");
    /** The row of each line of the text, counted from 1. A cell may have several lines, and an empty row has none. */
    private final IntStream.Builder rowOfLine = IntStream.builder().add(0).add(0);

    private final HeapEstimate heap;
    private int row;
    private int rowCount;
    private int firstUnsolvedRow;

    SheetText(Workbook workbook, XmlCursor xml, String source) {
        this.workbook = workbook;
        this.xml = xml;
        this.source = source;
        this.heap = new HeapEstimate(source, true);
    }

    /** Reads the worksheet just entered, up to so many rows that are not empty. */
    SheetText read(int mostRows) throws IOException {
        while (xml.nextChild("sheetData")) {
            while (xml.nextChild("row")) {
                readRow();
                if (rowCount >= mostRows) {
                    return this;
                }
            }
        }
        return this;
    }

    boolean isEmpty() {
        return rowCount == 0;
    }

    TableText table(Consumer<Note> notes) {
        if (firstUnsolvedRow > 0) {
            notes.accept(NoteCode.SKIPPED_ATTRIBUTE
                    .note(
                            "a formula has no saved result, and any such counts as empty; open and save the workbook in a spreadsheet")
                    .at(source + ", row " + firstUnsolvedRow));
        }
        int[] rows = rowOfLine.build().toArray();
        return new TableText(text.toString(), source, line -> rows[Math.min(line, rows.length - 1)]);
    }

    private void readRow() throws IOException {
        row = Math.max(row + 1, Workbook.wholeNumber(xml.attribute("r")));
        int start = text.length();
        int commas = 0;
        int column = -1;
        while (xml.nextChild("c")) {
            int stated = columnOf(xml.attribute("r"));
            if (stated >= 0 && stated <= column) {
                throw xml.refuse(NoteCode.MALFORMED.note("the cells of row {} are out of order", row));
            }
            column = Math.max(column + 1, stated);
            String field = readCell();
            if (field.isEmpty()) {
                continue;
            }
            if (column >= FileLimits.FIELDS) {
                throw new InputException(source, FileLimits.over(FileLimits.FIELDS, "columns"));
            }
            if ((long) text.length() + field.length() > FileLimits.BYTES) {
                throw new InputException(source, FileLimits.overSize("the text of its cells"));
            }
            // A builder that grows is held twice, and then once more as a string.
            heap.addBuffer(2L * (column - commas + field.length()), 0);
            text.append(",".repeat(column - commas)).append(field);
            commas = column;
        }
        if (text.length() > start) {
            text.append('\n');
            rowCount++;
            for (int at = start; at < text.length(); at++) {
                if (text.charAt(at) == '\n') {
                    rowOfLine.add(row);
                }
            }
        }
    }

    /** From 0, for a reference such as AB12; -1 for none. */
    private static int columnOf(String reference) {
        int column = 0;
        for (int at = 0; at < Math.min(4, reference.length()) && Character.isLetter(reference.charAt(at)); at++) {
            column = 26 * column + (reference.charAt(at) & 31);
        }
        return column - 1;
    }

    private String readCell() throws IOException {
        String type = xml.attribute("t");
        int style = Workbook.wholeNumber(xml.attribute("s"));
        String value = "";
        boolean hasFormula = false;
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "v" -> value = type.equals("str") ? Workbook.unescaped(xml.text()) : xml.text();
                case "is" -> value = Workbook.richText(xml);
                default -> {
                    hasFormula |= xml.name().equals("f");
                    xml.skip();
                }
            }
        }
        if (value.isEmpty()) {
            firstUnsolvedRow = firstUnsolvedRow == 0 && hasFormula && !type.equals("str") ? row : firstUnsolvedRow;
            return "";
        }
        return switch (type) {
            case "s" -> quoted(sharedString(value));
            case "b" -> value.equals("1") || value.equals("true") ? "true" : "false";
            case "", "n" -> number(value.strip(), workbook.format(style));
            default -> quoted(value);
        };
    }

    private String sharedString(String index) throws InputException {
        String string = workbook.string(Workbook.wholeNumber(index.strip()));
        if (string == null) {
            throw xml.refuse(
                    NoteCode.MALFORMED.note("a cell of row {} refers to a string that the workbook lacks", row));
        }
        return string;
    }

    /** Excel stores 48.2 as 48.200000000000003, which is the same double. */
    private String number(String stored, CellFormat format) {
        double value = XmlText.numberOrNaN(stored);
        if (!Double.isFinite(value)) {
            return quoted(stored);
        }
        String shown = format.textOf(value, workbook.countsFrom1904());
        return shown == null ? Words.spell(value) : quoted(shown);
    }

    private static String quoted(String cell) {
        return cell.isEmpty()
                ? ""
                : '"' + cell.replace("\"", "\"\"").replace("\r\n", "\n").replace('\r', '\n') + '"';
    }
}
