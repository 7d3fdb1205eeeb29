package org.flagstar.placement.internal.goal;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;

/** The maximal covering goal: as much of the weight as can be is to be within a distance of a site. */
public record MostCoverage(double within) implements Goal {
    @Override
    public Formulation formulate(Problem problem, int count) {
        return Goals.aboutRadius(problem, count);
    }

    @Override
    public OptionalDouble lowerBound(Problem problem, int count) {
        return LeastMeanDistance.INSTANCE.lowerBound(problem, count);
    }

    @Override
    public Figure figure() {
        return Figure.SHARE;
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
