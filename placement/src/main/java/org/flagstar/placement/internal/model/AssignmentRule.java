package org.flagstar.placement.internal.model;

import java.util.HashSet;
import java.util.Set;

/**
 * The constraints on which site serves which demand. Without any, all demand goes to its nearest site. Immutable.
 *
 * @param isEqual whether every site, new or fixed, is to serve the same weight
 * @param hasCapacities whether any site has a capacity, of its own or by {@code capacity}
 * @param capacity the greatest load of a site that has no capacity of its own; infinite for none
 * @param hasMinLoads whether any site has a minimum load, of its own or by {@code minLoad}
 * @param minLoad the least load of an open site that has no minimum of its own
 * @param maxDistance no demand is served from farther; infinite for no such limit
 * @param coverTimes how many different sites must be within reach of demand for it to count as covered
 */
public record AssignmentRule(
        boolean isEqual,
        boolean hasCapacities,
        double capacity,
        boolean hasMinLoads,
        double minLoad,
        double maxDistance,
        int coverTimes) {
    public static final AssignmentRule NEAREST =
            new AssignmentRule(false, false, Double.POSITIVE_INFINITY, false, 0, Double.POSITIVE_INFINITY, 1);

    public AssignmentRule withEqualShares() {
        return new AssignmentRule(true, hasCapacities, capacity, hasMinLoads, minLoad, maxDistance, coverTimes);
    }

    public AssignmentRule withCapacity(double load) {
        return new AssignmentRule(isEqual, true, load, hasMinLoads, minLoad, maxDistance, coverTimes);
    }

    /** Marks that some sites have their own value of an attribute, which their {@link Sites} hold. */
    public AssignmentRule withOwn(SiteAttribute attribute) {
        return attribute == SiteAttribute.CAPACITY
                ? withCapacity(capacity)
                : attribute == SiteAttribute.MIN_LOAD ? withMinLoad(minLoad) : this;
    }

    public AssignmentRule withMinLoad(double load) {
        return new AssignmentRule(isEqual, hasCapacities, capacity, true, load, maxDistance, coverTimes);
    }

    public AssignmentRule withMaxDistance(double distance) {
        return new AssignmentRule(isEqual, hasCapacities, capacity, hasMinLoads, minLoad, distance, coverTimes);
    }

    public AssignmentRule withCoverTimes(int times) {
        return new AssignmentRule(isEqual, hasCapacities, capacity, hasMinLoads, minLoad, maxDistance, times);
    }

    /** Whether demand may have to go to another site than its nearest. */
    public boolean limitsLoads() {
        return isEqual || hasCapacities || hasMinLoads;
    }

    public boolean hasMaxDistance() {
        return maxDistance < Double.POSITIVE_INFINITY;
    }

    /** Whether all demand goes to its nearest site, however far that is. */
    public boolean isNearest() {
        return !limitsLoads() && !hasMaxDistance();
    }

    /** A site's own capacity or, if it has none, the common one. */
    public double capacityOf(Sites sites, int site) {
        return sites.valueOr(capacity, SiteAttribute.CAPACITY, site);
    }

    /** A site's own minimum load or, if it has none, the common one. */
    public double minLoadOf(Sites sites, int site) {
        return sites.valueOr(minLoad, SiteAttribute.MIN_LOAD, site);
    }

    /** The options that this rule stands for, for {@link Rules#check}. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (isEqual) {
            chosen.add(Choice.EQUAL_SHARES);
        }
        if (hasCapacities) {
            chosen.add(Choice.CAPACITY);
        }
        if (hasMinLoads) {
            chosen.add(Choice.MIN_LOAD);
        }
        if (hasMaxDistance()) {
            chosen.add(Choice.MAX_DISTANCE);
        }
        if (coverTimes > 1) {
            chosen.add(Choice.COVER_TIMES);
        }
        return chosen;
    }
}
