package org.flagstar.gis.internal.demand;

import java.util.Arrays;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.jspecify.annotations.Nullable;

/** Reads the weights of a layer's features. */
final class Weights {
    /** Enough for any sum of whole numbers, and too few to show the rounding errors of a sum of decimals. */
    static final int DIGITS = 13;

    private Weights() {}

    /**
     * The weight of each feature.
     *
     * @param column null for 1 each
     * @param noun what a note calls a feature
     */
    static double[] of(Layer layer, @Nullable String column, String noun, Loading loading) throws InputException {
        if (column == null) {
            LikelyWeight.remarkOn(layer, noun, loading.load(), loading.log());
            double[] weights = new double[layer.features().size()];
            Arrays.fill(weights, 1);
            return weights;
        }
        double[] weights = WeightColumn.read(layer, column, loading.log());
        TotalsRow.remarkOn(layer, weights, loading.log());
        return weights;
    }

    /**
     * The load of each feature; none at all without a column of loads.
     *
     * @param weight the column of weights, whose doubts have been told already
     */
    static double[] loadsOf(Layer layer, @Nullable String weight, Loading loading) throws InputException {
        String column = loading.load();
        if (column == null) {
            return new double[0];
        }
        double[] loads = WeightColumn.readLoads(layer, column, column.equals(weight) ? told -> {} : loading.log());
        if (weight == null) {
            TotalsRow.remarkOn(layer, loads, loading.log());
        }
        return loads;
    }
}
