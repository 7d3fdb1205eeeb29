package org.flagstar.placement.internal.model;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.Objective;

/** The fourth choice: what makes one arrangement better than another. */
public interface ObjectiveFunction {
    /** What a goal is judged by. */
    enum Figure {
        MEAN,
        FARTHEST,
        /** Of the weight that is within reach. It alone is to be great. */
        SHARE,
        /** Of the new sites. */
        COUNT
    }

    default Figure figure() {
        return Figure.MEAN;
    }

    /** The distance within which it counts demand as covered, if it does. */
    default OptionalDouble reach() {
        return OptionalDouble.empty();
    }

    /** The share of the weight that must be within reach. */
    default double share() {
        return 0;
    }

    /** The function for an objective of the API. Coverage needs the reach. */
    static ObjectiveFunction of(Objective objective, OptionalDouble reach) {
        return switch (objective) {
            case MEAN -> new LeastMeanDistance();
            case FARTHEST -> new LeastFarthestDistance();
            case COVERAGE -> new MostCoverage(reach.orElseThrow());
        };
    }

    /** What the {@link Rules} should know of an objective. */
    static Set<Choice> choices(Objective objective, boolean hasReach) {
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
