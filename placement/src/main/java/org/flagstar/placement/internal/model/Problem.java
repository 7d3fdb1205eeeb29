package org.flagstar.placement.internal.model;

/**
 * One question: where should new sites go, among some fixed ones? Immutable.
 *
 * @param fixed existing sites, which serve too but stay put, and need not be allowed
 */
public record Problem(
        DemandModel demand,
        AllowedSites allowed,
        Distance distance,
        ObjectiveFunction objective,
        AssignmentRule rule,
        Sites fixed) {
    public Problem withAllowed(AllowedSites sites) {
        return new Problem(demand, sites, distance, objective, rule, fixed);
    }

    public Problem withFixed(Sites sites) {
        return new Problem(demand, allowed, distance, objective, rule, sites);
    }

    public Problem withObjective(ObjectiveFunction other) {
        return new Problem(demand, allowed, distance, other, rule, fixed);
    }

    public Problem withRule(AssignmentRule other) {
        return new Problem(demand, allowed, distance, objective, other, fixed);
    }

    public int fixedCount() {
        return fixed.count();
    }
}
