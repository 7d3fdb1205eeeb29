package org.flagstar.gis.internal.format.csv;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/**
 * Gives the coordinates of one axis their sign, where a table states the hemisphere apart from the numbers: in a column
 * of letters, or in a name such as "Longitude (W)".
 */
final class Hemisphere {
    /** Matches the name of a column of hemispheres, such as N/S, hemisphere or lat_ref, and an empty name. */
    private static final Pattern LETTER_COLUMN = Pattern.compile(
            "(?i)|[ns][/_ -]?[ns]|[ew][/_ -]?[ew]|.*hemi.*|(ns|ew|lat|lon|lng|gps).*(dir|direction|ref|hem|ns|ew|ind|indicator|h)|hem\\d?");

    /**
     * In degrees. Rows with both letters that lie this close together are in zones of one area, not in two hemispheres.
     */
    private static final double WIDEST_AREA = 10;

    private final Table table;
    private final Row header;
    private final Axis axis;
    private final int column;
    private final Pattern negative;
    private final Pattern positive;
    /** The column of hemispheres, or -1. */
    private int letters = -1;

    /** The columns whose names say that they hold hemispheres. Letters in any other column may raise a doubt. */
    private final BitSet namedForLetters = new BitSet();

    private final RowTally negated = new RowTally();
    private final BitSet positiveLines = new BitSet();

    /** The lines with a positive coordinate beside a W or an S, in a column that is not named for such letters. */
    private final BitSet unsigned = new BitSet();

    /** The coordinates beside an E or an N in that column. */
    private final DoubleSummaryStatistics besidePositive = new DoubleSummaryStatistics();

    private final DoubleSummaryStatistics besideNegative = new DoubleSummaryStatistics();

    /**
     * Looks for a column of hemispheres.
     *
     * @param column the column of the axis's coordinates
     * @param first the first row that has coordinates
     */
    Hemisphere(Table table, Row header, Axis axis, int column, Row first) {
        this.table = table;
        this.header = header;
        this.axis = axis;
        this.column = column;
        negative = Pattern.compile(axis == Axis.X ? "(?i)w|west" : "(?i)s|south");
        positive = Pattern.compile(axis == Axis.X ? "(?i)e|east" : "(?i)n|north");
        for (int other = 0; other < table.width(); other++) {
            namedForLetters.set(
                    other, LETTER_COLUMN.matcher(header.field(other)).matches());
            boolean isLetter = negative.matcher(first.field(other)).matches()
                    || positive.matcher(first.field(other)).matches();
            if (isLetter && (namedForLetters.get(other) || (letters < 0 && Math.abs(other - column) == 1))) {
                letters = other;
            }
        }
    }

    /** Gives a coordinate the sign that its row's letter calls for. */
    double signed(double value, Row row) throws InputException {
        if (value > 0) {
            positiveLines.set(row.line());
        }
        if (letters < 0) {
            return value;
        }
        String letter = row.field(letters);
        boolean isNegative = negative.matcher(letter).matches();
        if (!isNegative && !positive.matcher(letter).matches() && !namedForLetters.get(letters)) {
            letters = -1;
            return value;
        }
        if (!namedForLetters.get(letters)) {
            // A region may well be called South, so only a lone letter counts.
            if (isNegative && value > 0 && letter.length() == 1) {
                unsigned.set(row.line());
            }
            (isNegative ? besideNegative : besidePositive).accept(value);
            return value;
        }
        if (!isNegative
                && !letter.isEmpty()
                && (value < 0 || !positive.matcher(letter).matches())) {
            throw table.refuse(
                    row,
                    NoteCode.BAD_NUMBER.note(
                            "{} does not go with the hemisphere {}", row.quote(column), row.quote(letters)));
        }
        if (isNegative && value > 0) {
            negated.add(row.line());
            return -value;
        }
        return value;
    }

    /**
     * Negates the whole axis if its column is named as in "Longitude (W)" and has no negative value, notes what was
     * done, and keeps the doubts about signs that seem to be missing.
     *
     * @param xy x and y of each point in turn; changed in place
     * @param hasOwnLetters whether any coordinate had a hemisphere's letter in its own field
     */
    void finish(double[] xy, boolean hasOwnLetters, Consumer<Note> notes) {
        String side = axis == Axis.X ? "west" : "south";
        if (letters >= 0) {
            String name = Words.quote(header.field(letters)).replace("{}", "");
            negated.report(table, NoteCode.HEMISPHERE, "taken as " + side + " by the column " + name + "{}", notes);
            if (!unsigned.isEmpty() && !areZones()) {
                table.doubts()
                        .add(
                                unsigned::get,
                                row -> Doubt.HEMISPHERE.note(
                                        "{} is {}, with no minus sign; if the column {} means {}, name it {}",
                                        Words.shorten(header.field(column)),
                                        row.quote(column),
                                        header.quote(letters),
                                        side,
                                        axis == Axis.X ? "ew" : "ns"));
            }
        }
        List<String> words = Axis.wordsOf(header.field(column));
        if (hasOwnLetters
                || words.stream().noneMatch(negative.asMatchPredicate())
                || words.stream().anyMatch(positive.asMatchPredicate())) {
            return;
        }
        int[] indices = IntStream.iterate(axis == Axis.X ? 0 : 1, at -> at < xy.length, at -> at + 2)
                .toArray();
        if (Arrays.stream(indices).noneMatch(at -> xy[at] > 0)) {
            return;
        }
        if (Arrays.stream(indices).anyMatch(at -> xy[at] < 0)) {
            table.doubts()
                    .add(
                            positiveLines::get,
                            row -> Doubt.HEMISPHERE.note(
                                    "{} is {}, which as it stands is not in the {}, and other rows have a minus sign; give it one too, or rename the column",
                                    Words.shorten(header.field(column)),
                                    row.quote(column),
                                    side));
            return;
        }
        Arrays.stream(indices).forEach(at -> xy[at] = 0 - xy[at]);
        notes.accept(NoteCode.HEMISPHERE
                .note(
                        "{} is taken as degrees {}, and so as negative; if that is wrong, rename it",
                        header.quote(column),
                        side)
                .at(table.placeOf(header.line())));
    }

    /** Whether the letters only divide one area, far from the equator or the prime meridian, into zones. */
    private boolean areZones() {
        double least = Math.min(besidePositive.getMin(), besideNegative.getMin());
        double greatest = Math.max(besidePositive.getMax(), besideNegative.getMax());
        return besidePositive.getCount() > 0 && greatest - least < Math.min(WIDEST_AREA, least);
    }
}
