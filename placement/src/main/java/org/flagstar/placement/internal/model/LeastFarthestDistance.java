package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/** The p-centre objective: the worst-served demand is to be as near to a site as can be. */
public record LeastFarthestDistance() implements ObjectiveFunction {

    @Override
    public double value(int sites, Score score, OptionalDouble covered) {
        return score.maxDistance();
    }

    @Override
    public double combine(double[] values, double[] weights) {
        return Arrays.stream(values).max().orElseThrow();
    }

    @Override
    public String label() {
        return "farthest";
    }

    @Override
    public String name(Terms terms) {
        return terms.farthest();
    }
}
