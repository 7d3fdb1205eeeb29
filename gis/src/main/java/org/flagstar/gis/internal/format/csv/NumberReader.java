package org.flagstar.gis.internal.format.csv;

import org.flagstar.gis.InputException;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one table, and makes sure that a comma means the same in all of them. */
final class NumberReader {
    private record Cell(Row row, int column) {
        String quote() {
            return row.quote(column);
        }
    }

    private final Table table;
    private @Nullable Cell firstPoint;
    private @Nullable Cell firstComma;
    private @Nullable Row firstSplitAtCommas;
    private @Nullable Cell firstCommaOutsideCsv;
    private boolean commaIsSurelyDecimal;

    NumberReader(Table table) {
        this.table = table;
    }

    /**
     * Reads a finite number.
     *
     * @param name what messages call the column
     */
    double read(Row row, int column, String name) throws InputException {
        String field = row.field(column);
        if (field.isEmpty()) {
            throw table.refuse(row, NoteCode.BAD_NUMBER.note("{} is missing; expected a number such as 0.25", name));
        }
        double value = NumberSyntax.isNumber(field) ? NumberSyntax.valueOf(field) : Double.NaN;
        if (!Double.isFinite(value)) {
            String hint = field.matches("\\S?\\d{1,3}[,.'\\h]\\d{3}.*") ? ", with no thousands separator or unit" : "";
            throw table.refuse(
                    row,
                    NoteCode.BAD_NUMBER.note(
                            "{} must be a finite number such as 0.25{}, not {}", name, hint, row.quote(column)));
        }
        noteMarks(row, column);
        requireOneMeaningOfComma(row);
        return value;
    }

    /** The decimal mark of the numbers so far, or 0 if none had one. */
    char decimalMark() {
        return firstComma != null ? ',' : firstPoint != null ? '.' : 0;
    }

    /** To be called after the last number, as only the whole table can show what {@code 1,234} means. */
    void requireSettledDecimalMark() throws InputException {
        if (firstComma != null && !commaIsSurelyDecimal) {
            throw table.refuse(
                    firstComma.row(),
                    NoteCode.THOUSANDS.note(
                            "the comma in {} could mark decimals or thousands;"
                                    + " write numbers with a decimal point and no thousands separator",
                            firstComma.quote()));
        }
    }

    private void noteMarks(Row row, int column) {
        String number = row.field(column);
        boolean isSplitAtCommas = row.separator() == ',';
        if (isSplitAtCommas && firstSplitAtCommas == null) {
            firstSplitAtCommas = row;
        }
        if (number.indexOf(',') >= 0) {
            // Spreadsheets write semicolons just where the comma is the decimal mark.
            commaIsSurelyDecimal |= row.separator() == ';' || !NumberSyntax.couldBeGrouped(number);
            if (firstComma == null) {
                firstComma = new Cell(row, column);
            }
            if (!isSplitAtCommas && firstCommaOutsideCsv == null) {
                firstCommaOutsideCsv = new Cell(row, column);
            }
        } else if (firstPoint == null && number.indexOf('.') >= 0) {
            firstPoint = new Cell(row, column);
        }
    }

    private void requireOneMeaningOfComma(Row row) throws InputException {
        if (firstPoint != null && firstComma != null) {
            throw table.refuse(
                    row,
                    NoteCode.AMBIGUOUS.note(
                            "{} in line {} has a point but {} in line {} has a comma;"
                                    + " use one decimal mark and no thousands separator",
                            firstPoint.quote(),
                            firstPoint.row().line(),
                            firstComma.quote(),
                            firstComma.row().line()));
        }
        if (firstSplitAtCommas != null && firstCommaOutsideCsv != null) {
            throw table.refuse(
                    row,
                    NoteCode.AMBIGUOUS.note(
                            "a comma is a decimal mark in line {}, so line {} could be one number or two;"
                                    + " use one separator throughout",
                            firstCommaOutsideCsv.row().line(),
                            firstSplitAtCommas.line()));
        }
    }
}
