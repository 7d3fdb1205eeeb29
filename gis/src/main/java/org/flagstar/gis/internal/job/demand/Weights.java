package org.flagstar.gis.internal.job.demand;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Reads the weights and the loads of a layer's features. */
final class Weights {
    /**
     * The significant digits of a reported weight. More would show the rounding errors of a sum of decimals, and fewer
     * would round large whole sums.
     */
    static final int DIGITS = 13;

    /** Column names that suggest a weight, in several languages. */
    private static final Pattern WEIGHT_NAME = Pattern.compile(
            "(?i)w|wt|wgt|(.*[^a-z])?(weights?|demand|(tot|total)?pop|population|people|persons|inhabitants|residents|households|customers|clients|patients|pupils|students|employees|jobs|orders|deliveries|parcels|visits|trips|calls|cases|sales|revenue|volume|quantity|qty|units|tonnes|tons|count|einwohner(zahl)?|gewicht|bevölkerung|habitants|poids|habitantes|poblaci[oó]n|popula[cç][aã]o|abitanti|popolazione|inwoners|peso)([^a-z].*)?");

    /** Column names such as "customers_id", which contain a word for a weight but hold none. */
    private static final Pattern IDENTIFIER = Pattern.compile("(?i).*[^a-z](id|code|no|rank|year|class)");
    /** Text that looks like a number, with any separators of thousands and any exponent. */
    private static final Pattern AMOUNT = Pattern.compile("\\d[\\d.,'\u2019 eE+]*");
    /** A column is suggested only if one of its first so many values looks like a number. */
    private static final int SAMPLE_ROWS = 100;

    private Weights() {}

    /**
     * The weight of each feature.
     *
     * @param column null for 1 each
     * @param noun what a note calls a feature
     */
    static double[] of(Layer layer, @Nullable String column, String noun, Preparation preparation)
            throws InputException {
        if (column == null) {
            suggestColumn(layer, noun, preparation.loadColumn(), preparation.log());
            double[] weights = new double[layer.features().size()];
            Arrays.fill(weights, 1);
            return weights;
        }
        double[] weights = WeightColumn.read(layer, column, preparation.log());
        TotalsRow.doubtWeights(layer, weights, preparation.log());
        return weights;
    }

    /**
     * The load of each feature; an empty array without a column of loads.
     *
     * @param weight the column of weights, so that its notes are not given twice if it also has the loads
     */
    static double[] loadsOf(Layer layer, @Nullable String weight, Preparation preparation) throws InputException {
        String column = preparation.loadColumn();
        if (column == null) {
            return new double[0];
        }
        double[] loads = WeightColumn.readLoads(layer, column, column.equals(weight) ? note -> {} : preparation.log());
        if (weight == null) {
            TotalsRow.doubtWeights(layer, loads, preparation.log());
        }
        return loads;
    }

    /** Points out the first column that looks like weights, in case the user forgot to name it. */
    private static void suggestColumn(Layer points, String noun, @Nullable String load, Consumer<Note> notes) {
        for (int column = 0; column < points.fields().size(); column++) {
            String name = Words.asName(points.fields().get(column).name());
            if ((load == null || !Words.isSameName(name, load))
                    && WEIGHT_NAME.matcher(name).matches()
                    && !IDENTIFIER.matcher(name).matches()
                    && hasAmounts(points, column)) {
                notes.accept(NoteCode.UNWEIGHTED
                        .note(
                                "every " + noun + " has the weight 1; the column {} could be named as the weight",
                                Words.shorten(name))
                        .at(points.source()));
                noteTotalsRow(points, name, notes);
                return;
            }
        }
    }

    private static boolean hasAmounts(Layer points, int column) {
        return points.features().stream()
                .limit(SAMPLE_ROWS)
                .map(feature -> feature.values().get(column))
                .anyMatch(value -> value != null
                        && AMOUNT.matcher(Words.asName(Words.plainText(value))).matches());
    }

    private static void noteTotalsRow(Layer points, String name, Consumer<Note> notes) {
        try {
            TotalsRow.doubtWeights(points, WeightColumn.read(points, name, note -> {}), notes);
        } catch (InputException notWeights) {
            // The job does not use the column, so bad values in it are no error.
        }
    }
}
