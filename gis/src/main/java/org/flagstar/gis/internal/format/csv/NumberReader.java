package org.flagstar.gis.internal.format.csv;

import java.util.Arrays;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Parses the coordinates of one table, as numbers or angles, and checks that they agree on the decimal mark. */
final class NumberReader {
    private final Table table;
    private final DecimalMark mark = new DecimalMark();
    private @Nullable Row firstSplitAtCommas;
    private @Nullable Row firstCommaOutsideCsv;
    private boolean hasCommaBetweenSemicolons;

    private final boolean namesAngles;
    private boolean hasAngles;
    private boolean hasLetters;
    private boolean hasThousands;
    private boolean isGuessed;

    /**
     * Starts on a table.
     *
     * @param namesAngles whether its columns are named for longitude and latitude
     */
    NumberReader(Table table, boolean namesAngles) {
        this.table = table;
        this.namesAngles = namesAngles;
    }

    /** Whether the coordinates are degrees, by their columns' names or their spelling. */
    boolean areDegrees() {
        return namesAngles || hasAngles;
    }

    /** Whether any coordinate had a hemisphere's letter. */
    boolean hasLetters() {
        return hasLetters;
    }

    /** Reads a finite number, or an angle. */
    double read(Row row, int column, Axis axis) throws InputException {
        boolean isPlain = NumberSyntax.isPlain(row.field(column));
        String field = isPlain ? row.field(column) : Words.asName(row.field(column));
        // Degrees have no thousands. A latitude of 48.123.456 is what a spreadsheet makes of a foreign decimal point.
        boolean isNumber = isPlain || (namesAngles ? NumberSyntax.isPlain(field) : NumberSyntax.isNumber(field));
        Angle angle = isNumber ? null : Angle.parse(field, namesAngles);
        // Under x and y, 100 E may be metres.
        if (angle != null
                && (namesAngles || angle.hasDegreeSign() || (table.header() == null && hasOnlyLettered(row)))) {
            if (angle.axis() != null && angle.axis() != axis) {
                throw table.refuse(
                        row,
                        NoteCode.BAD_NUMBER.note(
                                "{} is a {}, but stands in the column {}",
                                row.quote(column),
                                axis == Axis.X ? "latitude" : "longitude",
                                nameOf(column, axis)));
            }
            hasAngles = true;
            hasLetters |= angle.axis() != null;
            return angle.degrees();
        }
        if (field.isEmpty()) {
            throw table.refuse(
                    row,
                    NoteCode.BAD_NUMBER.note("{} is missing; expected a number such as 0.25", nameOf(column, axis)));
        }
        double value = isNumber
                ? mark.read(keyOf(row.line(), axis), field, problem -> table.refuse(row, problem))
                : Double.NaN;
        if (!Double.isFinite(value)) {
            throw table.refuse(
                    row,
                    NoteCode.BAD_NUMBER.note(
                            "{} must be a finite number such as 0.25{}, not {}",
                            nameOf(column, axis),
                            namesAngles && field.matches("(?s).*\\d\\h*[\u00b0:NSEWO].*")
                                    ? ", or an angle such as 48\u00b012'30\"N"
                                    : namesAngles ? "" : DecimalMark.hintFor(field),
                            row.quote(column)));
        }
        hasThousands |= !isPlain;
        requireOneMeaningOfComma(row, isPlain && field.indexOf(',') >= 0);
        return value;
    }

    /**
     * Settles the decimal mark of the coordinates and returns it, or 0 if they have none. Call it after the last
     * number.
     *
     * <p>Coordinates often come from another program than the other columns. So a stated mark only settles ambiguous
     * ones, and not even those if they are degrees, or have points and stand between commas.
     */
    char decimalMark() throws InputException {
        char own = mark.symbol();
        char stated = table.statedMark();
        boolean followsStated = stated != 0 && !namesAngles;
        if (mark.isOpen() && followsStated && !(own == '.' && table.separator() == ',')) {
            mark.take(stated);
        } else if (mark.isOpen() && own == ',' && !namesAngles && !hasCommaBetweenSemicolons) {
            mark.take('.');
            isGuessed = true;
        }
        // 48.123 beside 48,2 is more likely pasted from elsewhere than a thousand times as large.
        if (namesAngles || !(hasThousands || mark.symbol() == stated)) {
            mark.requireOneMark();
        }
        return mark.symbol();
    }

    /** Gives the ambiguous coordinates their final values, once the {@link #decimalMark} is settled. */
    void finish(TableRows rows) {
        if (mark.grouped().isEmpty()) {
            return;
        }
        double[] xy = rows.xy();
        Arrays.setAll(xy, at -> mark.settled(keyOf(rows.lines()[at / 2], at % 2 == 0 ? Axis.X : Axis.Y), xy[at]));
        if (isGuessed) {
            for (Axis axis : Axis.values()) {
                int column =
                        axis == Axis.X ? rows.columns().x() : rows.columns().y();
                table.doubts()
                        .add(line -> mark.grouped().get(keyOf(line, axis)), row -> mark.doubtAbout(row.field(column)));
            }
        }
    }

    private static int keyOf(int line, Axis axis) {
        return 2 * line + (axis == Axis.X ? 0 : 1);
    }

    /** The user's own name for a column, or the axis's letter if it has none. */
    private String nameOf(int column, Axis axis) {
        Row header = table.header();
        return header == null || header.field(column).isEmpty() ? axis.letter() : Words.shorten(header.field(column));
    }

    /** Refuses a list of pairs in which a comma is the separator in one line and the decimal mark in another. */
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

    private static boolean hasOnlyLettered(Row row) {
        return row.fields().stream()
                .map(field -> Angle.parse(field, false))
                .allMatch(angle -> angle != null && angle.axis() != null);
    }
}
