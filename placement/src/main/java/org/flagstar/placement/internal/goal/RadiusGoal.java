package org.flagstar.placement.internal.goal;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;

/** A goal about a radius. They share their formulations, and their mean distance has the usual bound. */
interface RadiusGoal extends Goal {
    @Override
    default Formulation formulate(Problem problem, int count) {
        return Goals.aboutRadius(problem, count);
    }

    @Override
    default OptionalDouble lowerBound(Problem problem, int count) {
        return LeastMeanDistance.INSTANCE.lowerBound(problem, count);
    }
}
