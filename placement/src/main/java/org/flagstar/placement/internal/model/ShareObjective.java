package org.flagstar.placement.internal.model;

import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/** An objective that maximises a share of all the weight. Demand that is unserved adds nothing to the share. */
public interface ShareObjective extends ObjectiveFunction {

    @Override
    default double value(int sites, Score score, OptionalDouble covered, double measure) {
        return measure;
    }

    @Override
    default double combine(double[] values, double[] weights) {
        return ObjectiveFunction.weightedMean(values, weights);
    }

    @Override
    default Unit unit() {
        return Unit.SHARE;
    }

    @Override
    default boolean isMaximised() {
        return true;
    }

    @Override
    default double ideal() {
        return 1;
    }

    @Override
    default boolean countsUnserved() {
        return true;
    }

    @Override
    default double gain(double earlier, double value) {
        return value - earlier;
    }
}
