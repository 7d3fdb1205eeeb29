package org.flagstar.placement.internal.problem;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;

/**
 * One question: where should new sites go, among some fixed ones? Immutable.
 *
 * @param fixed existing sites, which serve too but stay put, and need not be allowed
 */
public record Problem(
        DemandModel demand, AllowedSites allowed, Distance distance, Goal goal, AssignmentRule rule, Sites fixed) {
    public Problem withAllowed(AllowedSites sites) {
        return new Problem(demand, sites, distance, goal, rule, fixed);
    }

    public Problem withFixed(Sites sites) {
        return new Problem(demand, allowed, distance, goal, rule, sites);
    }

    public Problem withGoal(Goal other) {
        return new Problem(demand, allowed, distance, other, rule, fixed);
    }

    public Problem withRule(AssignmentRule other) {
        return new Problem(demand, allowed, distance, goal, other, fixed);
    }

    public int fixedCount() {
        return fixed.count();
    }

    /** Shares the demand out among these new sites and, after them, the fixed ones. */
    public Assignment assign(Sites sites, Workers workers) {
        if (sites.count() + fixed.count() == 0) {
            throw NoteCode.EMPTY.refusal("there must be at least one point to score");
        }
        return rule.assign(this, sites.plus(fixed), workers);
    }
}
