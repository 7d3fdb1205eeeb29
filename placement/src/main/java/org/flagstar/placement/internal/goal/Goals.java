package org.flagstar.placement.internal.goal;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;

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

    /** Free sites in an even area descend on what their discs leave uncovered. All else is a matter of covering points. */
    static Formulation aboutRadius(Problem problem, int count) {
        return problem.demand() instanceof AreaDemand area && problem.allowed() instanceof AllowedSites.InRegion
                ? new DiscFormulation(problem, area.region(), count)
                : new ReachFormulation(problem, count);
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
