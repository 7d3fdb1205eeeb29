package org.flagstar.gis.internal.demand;

import java.util.Arrays;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/** Reads the weights of a layer's features. */
final class Weights {
    /** Enough for any sum of whole numbers, and too few to show the rounding errors of a sum of decimals. */
    static final int DIGITS = 13;

    private Weights() {}

    /** Takes their column, or null for 1 each. */
    static double[] of(Layer layer, @Nullable String column, String noun, Consumer<Note> notes) throws InputException {
        if (column == null) {
            LikelyWeight.remarkOn(layer, noun, notes);
            double[] weights = new double[layer.features().size()];
            Arrays.fill(weights, 1);
            return weights;
        }
        double[] weights = WeightColumn.read(layer, column, notes);
        TotalsRow.remarkOn(layer, weights, notes);
        return weights;
    }
}
