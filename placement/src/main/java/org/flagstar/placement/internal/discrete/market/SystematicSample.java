package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.IntList;

/** Draws indices at equal steps along the running sum of their weights, so that each part of the order gets its due. */
final class SystematicSample {
    private SystematicSample() {}

    /** Returns the draws in ascending order. A heavy index is drawn several times, and none if all weights are 0. */
    static int[] of(double[] weights, int count) {
        double step = Arrays.stream(weights).sum() / count;
        IntList draws = new IntList();
        double sum = 0;
        for (int index = 0; index < weights.length; index++) {
            sum += weights[index];
            while (draws.size() < count && sum > (draws.size() + 0.5) * step) {
                draws.add(index);
            }
        }
        return draws.toArray();
    }
}
