package org.flagstar.gis.internal.format.csv;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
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

    private TotalsRow() {}

    /** Leaves out the totals of a layer, with a note. Those of a table of points have never become features. */
    public static Layer leaveOut(Layer layer, Consumer<Note> notes) {
        if (TableRows.of(layer) != null || layer.fields().isEmpty()) {
            return layer;
        }
        List<Feature> features = layer.features();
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
        found.report(index -> Provenance.of(layer).placeOf(layer, features.get(index)), notes);
        Set<Integer> numbers = found.totals().stream()
                .mapToObj(index -> features.get(index).number())
                .collect(Collectors.toSet());
        return numbers.isEmpty() ? layer : LazyFeatures.filter(layer, feature -> !numbers.contains(feature.number()));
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

    /** The same for limits, of which some may be NaN. They tend to be round, so their order is no evidence. */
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
        } else if (TotalsLabel.in(feature.values()) != null && areTotals(layer, values, all)) {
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

    /**
     * Whether the rows that are named as totals have as much as all the rest: roughly if it is one, or else exactly.
     */
    private static boolean areTotals(Layer layer, double[] values, double all) {
        DoubleSummaryStatistics named = IntStream.range(0, values.length)
                .filter(index -> TotalsLabel.in(layer.features().get(index).values()) != null)
                .mapToDouble(index -> values[index])
                .summaryStatistics();
        return TotalsFinder.isNear(
                named.getSum(),
                all - named.getSum(),
                named.getCount() == 1 ? TotalsFinder.LOOSE_TOLERANCE : TotalsFinder.TOLERANCE);
    }
}
