package org.flagstar.gis.internal.format.csv;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/**
 * Keeps a row that sums up the others from counting as a heavy point. One that the {@link TotalsFinder} is sure of is
 * left out while its file is read, with or without coordinates. Any other raises a doubt when a job is posed.
 */
public final class TotalsRow {
    /** Whole weights with a smaller sum than this often add up by chance, as 1, 2, 3 and 6 do. */
    private static final int LEAST_TOTAL = 20;

    /** Rows with a word such as Total and less of the weight than this are taken for firms that were not found. */
    private static final double LEAST_NAMED_SHARE = 0.1;

    private TotalsRow() {}

    /**
     * Leaves out the totals of a layer, with a note. Those of a table of points have never become features. The rows
     * that a filter has left out count towards the sums, and a filter that keeps only totals is obeyed.
     */
    public static Layer leaveOut(Layer layer, Consumer<Note> notes) {
        if (TableRows.of(layer) != null || layer.fields().isEmpty()) {
            return layer;
        }
        Provenance provenance = Provenance.of(layer);
        List<Feature> features = provenance.all();
        boolean hasPlaces = features.stream().anyMatch(feature -> shapeOf(feature) != null);
        if (features.stream()
                .noneMatch(
                        feature -> TotalsFinder.isSuspect(feature.values(), hasPlaces && shapeOf(feature) == null))) {
            return layer;
        }
        TotalsFinder finder = new TotalsFinder(layer.fields().size(), hasPlaces);
        for (int index = 0; index < features.size(); index++) {
            Feature feature = features.get(index);
            finder.add(index, feature.values(), shapeOf(feature));
        }
        TotalsFinder.Found found = finder.find();
        Set<Integer> numbers = found.totals().stream()
                .mapToObj(index -> features.get(index).number())
                .collect(Collectors.toSet());
        Layer rest =
                numbers.isEmpty() ? layer : LazyFeatures.filter(layer, feature -> !numbers.contains(feature.number()));
        if (rest.features().isEmpty()) {
            return layer;
        }
        found.report(index -> provenance.placeOf(layer, features.get(index)), notes);
        return rest;
    }

    private static @Nullable Geometry shapeOf(Feature feature) {
        return feature.geometry().filter(shape -> !shape.isEmpty()).orElse(null);
    }

    /**
     * Raises a doubt if the heaviest feature has the sum of the others, unless that may well be chance, as in 10, 20,
     * 30.
     */
    public static void doubtWeights(Layer layer, double[] weights, Consumer<Note> log) {
        doubt(layer, weights, true, log);
    }

    /**
     * Raises a doubt if rows without a location seem to sum up those that have one, as the rows of regions do among
     * their towns. They would pass for unserved demand.
     *
     * @param isUnlocated tests an index of the layer's features
     */
    public static void doubtUnlocated(Layer layer, double[] weights, IntPredicate isUnlocated, Consumer<Note> log) {
        int[] rows = IntStream.range(0, weights.length)
                .filter(isUnlocated.and(row -> weights[row] > 0))
                .toArray();
        // The sums of the located rows before each index give that of any run of them.
        double[] before = new double[weights.length + 1];
        int[] counts = new int[weights.length + 1];
        for (int row = 0; row < weights.length; row++) {
            before[row + 1] = before[row] + (isUnlocated.test(row) ? 0 : weights[row]);
            counts[row + 1] = counts[row] + (before[row + 1] > before[row] ? 1 : 0);
        }
        double located = before[weights.length];
        if (rows.length == 0 || counts[weights.length] < 2) {
            return;
        }
        IntPredicate sumsRun = at -> IntStream.of(
                        at == 0 ? 0 : rows[at - 1], at + 1 == rows.length ? weights.length : rows[at + 1])
                .anyMatch(end -> Math.abs(counts[end] - counts[rows[at]]) > 1
                        && TotalsFinder.isNear(
                                weights[rows[at]], Math.abs(before[end] - before[rows[at]]), TotalsFinder.TOLERANCE));
        int[] sums = IntStream.range(0, rows.length)
                .filter(sumsRun.or(at -> TotalsFinder.isNear(weights[rows[at]], located, TotalsFinder.TOLERANCE)))
                .map(at -> rows[at])
                .toArray();
        int[] named = Arrays.stream(rows)
                .filter(row -> isNamedAsSum(layer.features().get(row)))
                .toArray();
        ToDoubleFunction<int[]> weightOf =
                some -> Arrays.stream(some).mapToDouble(row -> weights[row]).sum();
        int first;
        if (2 * weightOf.applyAsDouble(sums) > located
                && (isBeyondChance(weightOf.applyAsDouble(sums)) || (sums.length > 1 && located >= LEAST_TOTAL))) {
            first = sums[0];
        } else if (isBeyondChance(located)
                && TotalsFinder.isNear(weightOf.applyAsDouble(rows), located, TotalsFinder.TOLERANCE)) {
            first = rows[0];
        } else if (weightOf.applyAsDouble(named) > LEAST_NAMED_SHARE * located) {
            first = named[0];
        } else {
            return;
        }
        log.accept(Doubt.TOTALS_ROW
                .note(
                        "has no coordinates, and with {} seems to sum up other rows, but as it stands it is unserved demand;"
                                + " delete any such total",
                        Words.plainText(weights[first]))
                .at(Provenance.of(layer).placeOf(layer, layer.features().get(first))));
    }

    private static boolean isNamedAsSum(Feature feature) {
        TotalsLabel label = TotalsLabel.in(feature.values());
        return label != null && !label.isPlaceName() && !label.isMean();
    }

    /** As {@link #doubtWeights} for limits, of which some may be NaN. They tend to be round, so their order is no evidence. */
    static void doubtLimits(Layer layer, double[] limits, Consumer<Note> log) {
        doubt(
                layer,
                Arrays.stream(limits)
                        .map(limit -> Double.isNaN(limit) ? 0 : limit)
                        .toArray(),
                false,
                log);
    }

    /** Whether a sum is too large and uneven for a row to have it by chance. */
    static boolean isBeyondChance(double total) {
        return total > 100 && total % 10 != 0;
    }

    private static void doubt(Layer layer, double[] values, boolean heedsOrder, Consumer<Note> log) {
        int largest = 0;
        for (int index = 0; index < values.length; index++) {
            largest = values[index] > values[largest] ? index : largest;
        }
        long others = Arrays.stream(values).filter(value -> value > 0).count() - 1;
        if (others < 2) {
            return;
        }
        Feature feature = layer.features().get(largest);
        double total = values[largest];
        double all = Arrays.stream(values).sum();
        String cause = null;
        if (TotalsFinder.isNear(total, all - total, TotalsFinder.TOLERANCE)
                && (isBeyondChance(total) || (heedsOrder && standsAsTotal(feature, values, largest, others)))) {
            cause = "{} is the sum of all the other rows";
        } else if (isNamedAsSum(feature) && areTotals(layer, values, all, feature)) {
            cause = "is named as a total, and with {} seems to sum up other rows";
        }
        if (cause != null) {
            log.accept(Doubt.TOTALS_ROW
                    .note(
                            cause + ", but as it stands this row counts too; if it is a total, delete it",
                            Words.plainText(total))
                    .at(Provenance.of(layer).placeOf(layer, feature)));
        }
    }

    /** A total tends to be the first or last of several rows that differ, or the last with 0,0 for its coordinates. */
    private static boolean standsAsTotal(Feature feature, double[] values, int index, long others) {
        boolean isLast = index == values.length - 1;
        if (isLast && shapeOf(feature) instanceof Point point && point.getX() == 0 && point.getY() == 0) {
            return true;
        }
        return (isLast || index == 0)
                && others > 2
                && Arrays.stream(values)
                                .filter(value -> value > 0)
                                .distinct()
                                .limit(3)
                                .count()
                        > 2
                && (values[index] >= LEAST_TOTAL || Arrays.stream(values).anyMatch(value -> value % 1 != 0));
    }

    /** Whether the rows that are named as totals have as much as all the rest: exactly or, if it is one, roughly. One with a bare label may have more, as after rows were deleted. */
    private static boolean areTotals(Layer layer, double[] values, double all, Feature largest) {
        DoubleSummaryStatistics named = IntStream.range(0, values.length)
                .filter(index -> isNamedAsSum(layer.features().get(index)))
                .mapToDouble(index -> values[index])
                .summaryStatistics();
        double rest = all - named.getSum();
        TotalsLabel label = TotalsLabel.in(largest.values());
        return named.getCount() == 1
                ? TotalsFinder.isNear(named.getSum(), rest, TotalsFinder.LOOSE_TOLERANCE)
                        || (label != null && label.isBare() && named.getSum() > rest)
                : TotalsFinder.isNear(named.getSum(), rest, TotalsFinder.TOLERANCE);
    }
}
