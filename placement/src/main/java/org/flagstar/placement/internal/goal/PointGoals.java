package org.flagstar.placement.internal.goal;

import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Problem;

final class PointGoals {
    private PointGoals() {}

    static Formulation farthest(Problem problem, int count) {
        throw new UnsupportedOperationException();
    }

    static Formulation coverage(Problem problem, int count, double within) {
        throw new UnsupportedOperationException();
    }

    static Formulation fewest(Problem problem, int most, double within, double share) {
        throw new UnsupportedOperationException();
    }
}
