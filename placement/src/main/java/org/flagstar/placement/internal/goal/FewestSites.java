package org.flagstar.placement.internal.goal;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;

/**
 * The set covering goal: as few new sites as can be are to bring a share of the weight within a distance. If no sites can,
 * they reach as much as can be reached. The count that it is given is the most that it may use, and it may use none.
 */
public record FewestSites(double within, double share) implements Goal {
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
        return Figure.COUNT;
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
