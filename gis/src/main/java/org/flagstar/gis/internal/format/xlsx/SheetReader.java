package org.flagstar.gis.internal.format.xlsx;

import java.io.IOException;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.Sheet;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** Reads the cells of a worksheet's XML into a {@link Sheet}. */
final class SheetReader {
    private static final Sheet.Cell EMPTY = new Sheet.Cell("", false);

    private final Workbook workbook;
    private final XmlCursor xml;
    private final Sheet.Builder sheet;
    private int row;

    private SheetReader(Workbook workbook, XmlCursor xml, String source) {
        this.workbook = workbook;
        this.xml = xml;
        this.sheet = new Sheet.Builder(source);
    }

    /**
     * Reads a worksheet.
     *
     * @param maxRows the number of rows with any content after which reading stops
     * @param source the sheet's name in messages
     */
    static Sheet read(Workbook workbook, Workbook.Worksheet worksheet, int maxRows, String source, Consumer<Note> notes)
            throws IOException {
        Sheet sheet = workbook.read(worksheet.part(), xml -> new SheetReader(workbook, xml, source).readRows(maxRows))
                .sheet
                .build();
        sheet.reportUnsaved(notes);
        return sheet;
    }

    private SheetReader readRows(int maxRows) throws IOException {
        while (xml.nextChild("sheetData")) {
            while (xml.nextChild("row")) {
                readRow();
                if (sheet.rowCount() >= maxRows) {
                    return this;
                }
            }
        }
        return this;
    }

    /** A row or a cell that states no position ({@code r}) follows the one before it. */
    private void readRow() throws IOException {
        row = Math.max(row + 1, Workbook.wholeNumber(xml.attribute("r")));
        int column = -1;
        while (xml.nextChild("c")) {
            int stated = columnOf(xml.attribute("r"));
            if (stated >= 0 && stated <= column) {
                throw xml.refuse(NoteCode.MALFORMED.note("the cells of row {} are out of order", row));
            }
            column = Math.max(column + 1, stated);
            Sheet.Cell cell = readCell(column);
            if (!cell.content().isEmpty()) {
                sheet.add(column, cell);
            }
        }
        sheet.endRow(row);
    }

    /** The column of a reference such as AB12, counted from 0, or -1 if it has no letters. */
    private static int columnOf(String reference) {
        int column = 0;
        for (int at = 0; at < Math.min(4, reference.length()) && Character.isLetter(reference.charAt(at)); at++) {
            // The low five bits of a letter, in either case, are its position in the alphabet.
            column = 26 * column + (reference.charAt(at) & 31);
        }
        return column - 1;
    }

    private Sheet.Cell readCell(int column) throws IOException {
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
            if (hasFormula && !type.equals("str")) {
                sheet.addUnsaved(row, column);
            }
            return EMPTY;
        }
        return switch (type) {
            case "s" -> text(sharedString(value));
            case "b" -> new Sheet.Cell(String.valueOf(value.equals("1") || value.equals("true")), false);
            case "", "n" -> number(value.strip(), workbook.format(style));
            default -> text(value);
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
    private Sheet.Cell number(String stored, CellFormat format) {
        double value = XmlText.numberOrNaN(stored);
        if (!Double.isFinite(value)) {
            return text(stored);
        }
        String shown = format.textOf(value, workbook.countsFrom1904());
        return shown == null ? new Sheet.Cell(Words.plainText(value), false) : text(shown);
    }

    private static Sheet.Cell text(String content) {
        return new Sheet.Cell(content.replace("\r\n", "\n").replace('\r', '\n'), true);
    }
}
