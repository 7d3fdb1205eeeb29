package org.flagstar.placement.internal.model;

import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/** The p-median objective: minimise the weighted mean distance from the demand to the sites that serve it. */
public record LeastMeanDistance() implements ObjectiveFunction {
    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
        return score.meanDistance();
    }

    @Override
    public double combine(double[] values, double[] weights) {
        return ObjectiveFunction.weightedMean(values, weights);
    }

    @Override
    public boolean hasOwnBound() {
        return false;
    }

    @Override
    public String label() {
        return "mean";
    }

    @Override
    public String name(Terms terms) {
        return terms.mean();
    }
}
