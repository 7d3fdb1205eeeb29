package org.flagstar.gis.internal.result;

import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.goal.FewestSites;
import org.flagstar.placement.internal.goal.Goals;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Goal;
import org.jspecify.annotations.Nullable;

/**
 * What a job is to achieve, as it was asked for. Immutable.
 *
 * @param within null if nothing counts as covered
 * @param share above 0 if the fewest sites are to cover so much
 */
public record Aim(Objective objective, @Nullable Length within, double share) {
    public static final Aim LEAST_MEAN = new Aim(Objective.MEAN, null, 0);

    public Aim withObjective(Objective other) {
        return new Aim(other, within, share);
    }

    public Aim withReach(Length other) {
        return new Aim(objective, other, share);
    }

    public Aim withShare(double other) {
        return new Aim(objective, within, other);
    }

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        return Goals.choices(objective, within != null);
    }

    /** In the unit that the job measures in. */
    OptionalDouble reachIn(Setting setting) {
        return within == null ? OptionalDouble.empty() : OptionalDouble.of(Ranges.reach(within.in(setting)));
    }

    Goal goalIn(Setting setting) {
        OptionalDouble reach = reachIn(setting);
        return share > 0 ? new FewestSites(reach.orElseThrow(), share) : Goals.of(objective, reach);
    }
}
