package org.flagstar.gis.internal.format.csv;

import org.flagstar.gis.InputException;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Reads the coordinates of one table. */
final class NumberReader {
    private final Table table;
    private final DecimalMark mark = new DecimalMark();
    private @Nullable Row firstSplitAtCommas;
    private @Nullable Row firstCommaOutsideCsv;
    private boolean hasCommaBetweenSemicolons;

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
            throw table.refuse(
                    row,
                    NoteCode.BAD_NUMBER.note(
                            "{} must be a finite number such as 0.25{}, not {}",
                            name,
                            DecimalMark.hintFor(field),
                            row.quote(column)));
        }
        mark.add(field, problem -> table.refuse(row, problem));
        requireOneMeaningOfComma(row, DecimalMark.of(field) == ',');
        return value;
    }

    /** The decimal mark of the whole table, or 0 if it has none. To be called after the last number. */
    char decimalMark() throws InputException {
        // Coordinates often have three decimals, and spreadsheets pair semicolons with decimal commas.
        mark.requireDecimal(mark.symbol() == '.' || hasCommaBetweenSemicolons);
        return mark.symbol();
    }

    /** In a list of pairs whose separator changes from line to line. */
    private void requireOneMeaningOfComma(Row row, boolean hasComma) throws InputException {
        hasCommaBetweenSemicolons |= hasComma && row.separator() == ';';
        if (row.separator() == ',' && firstSplitAtCommas == null) {
            firstSplitAtCommas = row;
        } else if (row.separator() != ',' && hasComma && firstCommaOutsideCsv == null) {
            firstCommaOutsideCsv = row;
        }
        if (firstSplitAtCommas != null && firstCommaOutsideCsv != null) {
            throw table.refuse(
                    row,
                    NoteCode.AMBIGUOUS.note(
                            "a comma is a decimal mark in line {}, so line {} could be one number or two;"
                                    + " use one separator throughout",
                            firstCommaOutsideCsv.line(),
                            firstSplitAtCommas.line()));
        }
    }
}
