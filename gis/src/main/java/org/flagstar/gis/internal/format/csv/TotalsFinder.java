package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/**
 * Finds the rows of a table or a layer that surely sum up other rows.
 *
 * <p>A <i>suspect</i> is a row with a {@link TotalsLabel}, or one with neither a name nor a place. All others are
 * <i>plain</i>. The more a suspect looks like a place, the more evidence it takes from its numbers, as a petrol station
 * may be called Total.
 */
final class TotalsFinder {
    /**
     * The relative difference allowed between a total and the sum of its rows, which are often rounded separately. More
     * catches coarser rounding, and also more rows that are no totals.
     */
    static final double TOLERANCE = 1e-4;

    /** The same for a row whose name already says that it is a total, which may be out of date. */
    static final double LOOSE_TOLERANCE = 0.1;

    /** The keys of the rows to leave out, and of those that stay although a bare label names them. */
    record Found(BitSet totals, BitSet namesakes) {
        /** Notes the first row of each kind. */
        void report(IntFunction<String> placeOf, Consumer<Note> notes) {
            report(totals, "left out as a total{}; if it is a place, give it a name of its own", placeOf, notes);
            report(
                    namesakes,
                    "is named as a total{}, but counts as a place; if it sums up other rows, delete it",
                    placeOf,
                    notes);
        }

        private static void report(BitSet keys, String wording, IntFunction<String> placeOf, Consumer<Note> notes) {
            if (!keys.isEmpty()) {
                notes.accept(NoteCode.TOTALS_ROW
                        .note(wording, Words.likeMore(keys.cardinality()))
                        .at(placeOf.apply(keys.nextSetBit(0))));
            }
        }
    }

    /** The sums of some rows. Each column has two, for a decimal point and for a decimal comma. */
    private final class Sums {
        final double[] numbers = new double[2 * width];
        final Coordinate place = new Coordinate();
        int count;

        void add(double[] row, @Nullable Geometry shape) {
            Arrays.setAll(numbers, at -> Double.isNaN(row[at]) ? numbers[at] : numbers[at] + row[at]);
            if (shape instanceof Point point) {
                place.x += point.getX();
                place.y += point.getY();
            }
            count++;
        }
    }

    /** A suspect, with the runs of plain rows that end just above it and start just below it. */
    private record Suspect(
            int key,
            @Nullable TotalsLabel label,
            boolean hasOtherName,
            double[] numbers,
            @Nullable Geometry shape,
            Sums above,
            Sums below) {}

    private final int width;
    private final boolean hasPlaces;
    private final List<Suspect> suspects = new ArrayList<>();
    private final Sums plain;
    private final Sums all;
    private Sums run;
    private int lastPlain;
    private boolean hasNames;

    /** The last number in each column, and the columns that do more than number the rows. */
    private final double[] previous;

    private final BitSet amounts = new BitSet();

    /**
     * Starts on a table.
     *
     * @param hasPlaces false if no row has a geometry, so that the lack of one says nothing
     */
    TotalsFinder(int width, boolean hasPlaces) {
        this.width = width;
        this.hasPlaces = hasPlaces;
        plain = new Sums();
        all = new Sums();
        run = new Sums();
        previous = new double[width];
        Arrays.fill(previous, Double.NaN);
    }

    /** Whether a row is a suspect. This is quick, and a table without one needs no finder. */
    static boolean isSuspect(List<? extends @Nullable Object> values, boolean lacksPlace) {
        return TotalsLabel.in(values) != null || (lacksPlace && !hasName(values));
    }

    private static boolean hasName(List<? extends @Nullable Object> values) {
        return nameCount(values) > 0;
    }

    private static long nameCount(List<? extends @Nullable Object> values) {
        return values.stream()
                .filter(value -> value instanceof String text
                        && !Line.isMissing(text)
                        && text.chars().anyMatch(Character::isLetter))
                .count();
    }

    /**
     * Adds the next row.
     *
     * @param key greater than that of the row before
     * @param shape null if it has none; otherwise not empty
     */
    void add(int key, List<? extends @Nullable Object> values, @Nullable Geometry shape) {
        double[] numbers = numbersIn(values);
        all.add(numbers, shape);
        boolean lacksPlace = hasPlaces && shape == null;
        TotalsLabel label = TotalsLabel.in(values);
        if (label == null && lacksPlace && run.count == 0 && plain.count > 0) {
            label = TotalsLabel.ofStatistic(values);
        }
        if (label != null || (lacksPlace && !hasName(values))) {
            Sums above = run;
            run = new Sums();
            suspects.add(new Suspect(key, label, nameCount(values) > 1, numbers, shape, above, run));
        } else {
            plain.add(numbers, shape);
            run.add(numbers, shape);
            // A remark under the table does not make the total above it any less its last row.
            lastPlain = !lacksPlace || Arrays.stream(numbers).anyMatch(Double::isFinite) ? key : lastPlain;
            hasNames = hasNames || hasName(values);
        }
        for (int column = 0; column < width; column++) {
            if (!Double.isNaN(numbers[2 * column])) {
                if (!Double.isNaN(previous[column]) && numbers[2 * column] != previous[column] + 1) {
                    amounts.set(column);
                }
                previous[column] = numbers[2 * column];
            }
        }
    }

    private double[] numbersIn(List<? extends @Nullable Object> values) {
        double[] numbers = new double[2 * width];
        Arrays.fill(numbers, Double.NaN);
        for (int column = 0; column < Math.min(width, values.size()); column++) {
            Object value = values.get(column);
            String text = value instanceof String own ? NumberSyntax.withoutCurrency(Words.asName(own)) : "";
            if (value instanceof Number number) {
                Arrays.fill(numbers, 2 * column, 2 * column + 2, number.doubleValue());
            } else if (NumberSyntax.isNumber(text)) {
                Arrays.fill(numbers, 2 * column, 2 * column + 2, NumberSyntax.valueOf(text));
                if (NumberSyntax.isAmbiguous(text)) {
                    int grouped = 2 * column + (NumberSyntax.markOf(text) == ',' ? 0 : 1);
                    numbers[grouped] = NumberSyntax.asThousands(numbers[grouped]);
                }
            }
        }
        return numbers;
    }

    /** Decides, after the last row. */
    Found find() {
        Map<TotalsLabel, Long> places = suspects.stream()
                .filter(row -> row.label != null && hasOwnPlace(row))
                .collect(Collectors.groupingBy(row -> Objects.requireNonNull(row.label), Collectors.counting()));
        // One row may be the sum of those beside it by chance, but hardly each of several.
        boolean areSubtotals = suspects.stream().allMatch(row -> sumsRun(row) || sumsAll(row) || row.key > lastPlain)
                && suspects.stream().filter(this::sumsRun).count() > 1;
        Found found = new Found(new BitSet(), new BitSet());
        for (Suspect row : suspects) {
            if (plain.count > 0
                    && isTotal(row, row.label == null ? 0 : places.getOrDefault(row.label, 0L), areSubtotals)) {
                found.totals.set(row.key);
            } else if (row.shape != null && row.label != null && row.label.isBare() && !row.label.isMean()) {
                found.namesakes.set(row.key);
            }
        }
        return found;
    }

    /**
     * Decides on one suspect.
     *
     * @param namesakes how many rows have its label and a place of their own
     */
    private boolean isTotal(Suspect row, long namesakes, boolean areSubtotals) {
        TotalsLabel label = row.label;
        boolean isSubtotal = areSubtotals && sumsRun(row);
        if (label == null) {
            return isSubtotal
                    || (sumsAll(row) && (hasNames || Arrays.stream(row.numbers).anyMatch(TotalsRow::isBeyondChance)));
        }
        boolean isFooter = label.isBare() && row.key > lastPlain;
        if (label.isMean()) {
            // Beside a name or a place, Average is a rating.
            return (isFooter || row.above.count == 0) && !row.hasOtherName && namesakes == (hasPlaces ? 0 : 1);
        }
        if (!hasOwnPlace(row)) {
            boolean hasOnlyLabel = row.shape == null && columnsOf(row).findAny().isEmpty();
            // A row that sums nothing may be a place that was not found, as the Somme or a petrol station is.
            return sumsAll(row)
                    || sumsRun(row)
                    || (namesakes == 0
                            && !label.isPlaceName()
                            && (isFooter || hasOnlyLabel || label.isSubtotal() || (label.isBare() && isNearSum(row))));
        }
        if (label.isSubtotal()) {
            return sumsRun(row) || sumsAll(row);
        }
        // A label that several places have is a brand, or a category beside Male and Female that a filter may choose.
        return namesakes == 1 && (isSubtotal || sumsAll(row) || (isFooter && !label.isPlaceName() && isNearSum(row)));
    }

    /** False for a row without a geometry, at 0,0, or at the sum or the mean of the coordinates, as its label says. */
    private boolean hasOwnPlace(Suspect row) {
        if (!(row.shape instanceof Point point)) {
            return row.shape != null || !hasPlaces;
        }
        double count = row.label != null && row.label.isMean() ? plain.count : 1;
        boolean isComputed = plain.count > 1
                && isNear(point.getX(), plain.place.x / count, TOLERANCE)
                && isNear(point.getY(), plain.place.y / count, TOLERANCE);
        return !isComputed && (point.getX() != 0 || point.getY() != 0);
    }

    private boolean sumsAll(Suspect row) {
        return sums(row, plain.count, at -> plain.numbers[at])
                || sums(row, all.count - 1, at -> all.numbers[at] - row.numbers[at]);
    }

    private boolean sumsRun(Suspect row) {
        return sums(row, row.above.count, at -> row.above.numbers[at])
                || sums(row, row.below.count, at -> row.below.numbers[at]);
    }

    /** Whether a row has the sums of so many rows: in any column or, if it looks like a place, in half of them. */
    private boolean sums(Suspect row, int count, IntToDoubleFunction sum) {
        boolean isPlace = hasOwnPlace(row);
        // Rows 1 and 2 add up to row 3, so a column that numbers the rows needs a label and no place to be evidence.
        int[] columns = columnsOf(row)
                .filter(column -> amounts.get(column) || (!isPlace && row.label != null))
                .toArray();
        long matches = Arrays.stream(columns)
                .filter(column -> eitherWay(
                        column,
                        at -> sum.applyAsDouble(at) > 0 && isNear(row.numbers[at], sum.applyAsDouble(at), TOLERANCE)))
                .count();
        if (count == 1) {
            // A single row is its own sum in every column that is constant, such as a year.
            return matches > 0
                    && matches == columns.length
                    && (!isPlace || (row.label != null && row.label.isSubtotal()));
        }
        return matches > 0 && (!isPlace || 2 * matches >= columns.length);
    }

    /** Whether a row has numbers, and each is roughly the sum of the plain rows, as in a total that is out of date. */
    private boolean isNearSum(Suspect row) {
        return plain.count > 1
                && columnsOf(row).findAny().isPresent()
                && columnsOf(row)
                        .allMatch(column -> amounts.get(column)
                                && eitherWay(
                                        column, at -> isNear(row.numbers[at], plain.numbers[at], LOOSE_TOLERANCE)));
    }

    /** The columns in which a row has a number. */
    private IntStream columnsOf(Suspect row) {
        return IntStream.range(0, width).filter(column -> !Double.isNaN(row.numbers[2 * column]));
    }

    private static boolean eitherWay(int column, IntPredicate test) {
        return test.test(2 * column) || test.test(2 * column + 1);
    }

    static boolean isNear(double value, double sum, double tolerance) {
        return Math.abs(value - sum) <= tolerance * Math.abs(value);
    }
}
