package org.flagstar.placement.internal.assignment;

import java.util.HashSet;
import java.util.Set;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.problem.AssignmentRule;
import org.flagstar.placement.internal.problem.Choice;

/**
 * How the demand is to be shared out, as it was asked for. Immutable.
 *
 * @param hasCapacities whether any site has one
 * @param capacity of a site that has none of its own; infinite if there is no such limit
 */
public record Sharing(boolean isEqual, boolean hasCapacities, double capacity) {
    public static final Sharing NEAREST = new Sharing(false, false, Double.POSITIVE_INFINITY);

    public Sharing withEqualShares() {
        return new Sharing(true, hasCapacities, capacity);
    }

    public Sharing withCapacity(double weight) {
        return new Sharing(isEqual, true, weight);
    }

    /** For sites that bring their own. */
    public Sharing withOwnCapacities() {
        return new Sharing(isEqual, true, capacity);
    }

    public boolean isNearest() {
        return !isEqual && !hasCapacities;
    }

    /** What the rules should know of it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (isEqual) {
            chosen.add(Choice.EQUAL_SHARES);
        }
        if (hasCapacities) {
            chosen.add(Choice.CAPACITY);
        }
        return chosen;
    }

    public AssignmentRule rule() {
        return isEqual
                ? EqualShares.INSTANCE
                : hasCapacities ? new LimitedLoads(new LoadRule(false, capacity)) : NearestSite.INSTANCE;
    }
}
