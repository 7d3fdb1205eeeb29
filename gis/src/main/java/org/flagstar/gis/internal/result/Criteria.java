package org.flagstar.gis.internal.result;

import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a job is to achieve, as it was asked for. Immutable.
 *
 * @param within null if nothing counts as covered
 * @param share above 0 if the fewest sites are to cover so much
 * @param capacityColumn the column in which files of sites give each its own capacity, if any
 */
public record Criteria(
        Objective objective,
        @Nullable Length within,
        double share,
        AssignmentRule sharing,
        @Nullable String capacityColumn) {
    public static final Criteria LEAST_MEAN = new Criteria(Objective.MEAN, null, 0, AssignmentRule.NEAREST, null);

    public Criteria withObjective(Objective other) {
        return new Criteria(other, within, share, sharing, capacityColumn);
    }

    public Criteria withReach(Length other) {
        return new Criteria(objective, other, share, sharing, capacityColumn);
    }

    public Criteria withShare(double other) {
        return new Criteria(objective, within, other, sharing, capacityColumn);
    }

    public Criteria withSharing(AssignmentRule other) {
        return new Criteria(objective, within, share, other, capacityColumn);
    }

    public Criteria withCapacityColumn(String name) {
        return new Criteria(objective, within, share, sharing.withOwnCapacities(), name);
    }

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = ObjectiveFunction.choices(objective, within != null);
        chosen.addAll(sharing.choices());
        return chosen;
    }

    /** In the unit that the job measures in. */
    OptionalDouble reachIn(Setting setting) {
        return within == null ? OptionalDouble.empty() : OptionalDouble.of(Ranges.reach(within.in(setting)));
    }

    ObjectiveFunction goalIn(Setting setting) {
        OptionalDouble reach = reachIn(setting);
        return share > 0 ? new FewestSites(reach.orElseThrow(), share) : ObjectiveFunction.of(objective, reach);
    }
}
