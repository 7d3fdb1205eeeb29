package org.flagstar.placement.internal.problem;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Workers;

/**
 * One question: where should new sites go, among some fixed ones? Immutable.
 *
 * @param fixed existing sites, which serve too but stay put, and need not be allowed
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and problems are never compared.
public record Problem(
        DemandModel demand, AllowedSites allowed, Distance distance, Goal goal, AssignmentRule rule, double[] fixed) {
    public Problem withAllowed(AllowedSites sites) {
        return new Problem(demand, sites, distance, goal, rule, fixed);
    }

    public Problem withFixed(double[] sites) {
        return new Problem(demand, allowed, distance, goal, rule, sites);
    }

    public int fixedCount() {
        return fixed.length / 2;
    }

    /** Shares the demand out among these new sites and, after them, the fixed ones. */
    public Assignment assign(double[] sites, Workers workers) {
        if (sites.length + fixed.length == 0) {
            throw NoteCode.EMPTY.refusal("there must be at least one point to score");
        }
        return rule.assign(this, fixed.length == 0 ? sites : PointList.joined(sites, fixed), workers);
    }
}
