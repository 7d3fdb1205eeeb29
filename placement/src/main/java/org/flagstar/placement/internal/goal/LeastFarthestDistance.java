package org.flagstar.placement.internal.goal;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;

/** The p-centre goal: the worst-served demand is to be as near to a site as can be. */
public record LeastFarthestDistance() implements Goal {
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
        return Figure.FARTHEST;
    }
}
