package org.flagstar.placement.internal.goal;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Goal;

/** Chooses the goal for what was asked. */
public final class Goals {
    private Goals() {}

    /** Takes the reach, which a goal of coverage needs. */
    public static Goal of(Objective objective, OptionalDouble reach) {
        return switch (objective) {
            case MEAN -> LeastMeanDistance.INSTANCE;
            case FARTHEST -> new LeastFarthestDistance();
            case COVERAGE -> new MostCoverage(reach.orElseThrow());
        };
    }

    /** What the rules should know of it. */
    public static Set<Choice> choices(Objective objective, boolean hasReach) {
        Set<Choice> chosen = new HashSet<>();
        if (objective != Objective.MEAN) {
            chosen.add(objective == Objective.FARTHEST ? Choice.FARTHEST : Choice.COVERAGE);
        }
        if (hasReach) {
            chosen.add(Choice.WITHIN);
        }
        return chosen;
    }
}
