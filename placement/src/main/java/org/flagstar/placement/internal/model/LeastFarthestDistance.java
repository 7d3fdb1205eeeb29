package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/** The p-centre objective: minimise the greatest distance from any demand to the site that serves it. */
public record LeastFarthestDistance() implements ObjectiveFunction {

    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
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
