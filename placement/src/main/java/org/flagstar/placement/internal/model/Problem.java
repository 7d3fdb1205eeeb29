package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.Optional;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.locationtech.jts.geom.Coordinate;

/**
 * A facility location problem, complete but for the number of new sites. Immutable.
 *
 * @param demand what is served
 * @param allowed where new sites may go
 * @param distance how far it is from demand to a site
 * @param objective what is minimised or maximised
 * @param rule which site may serve which demand
 * @param fixed existing sites, which serve demand too but do not move, and need not be where new ones are allowed
 * @param spacing the least straight distance from a new site to any other site; 0 for none
 */
public record Problem(
        DemandModel demand,
        AllowedSites allowed,
        Distance distance,
        ObjectiveFunction objective,
        AssignmentRule rule,
        Sites fixed,
        double spacing) {

    /** A problem whose sites may be as close together as they like. */
    public Problem(
            DemandModel demand,
            AllowedSites allowed,
            Distance distance,
            ObjectiveFunction objective,
            AssignmentRule rule,
            Sites fixed) {
        this(demand, allowed, distance, objective, rule, fixed, 0);
    }

    public Problem withAllowed(AllowedSites other) {
        return new Problem(demand, other, distance, objective, rule, fixed, spacing);
    }

    /** The same problem, in which new sites can go only at these candidates. */
    public Problem among(Sites listed) {
        return withAllowed(new AllowedSites.AtCandidates(listed, allowed.region()));
    }

    public Problem withDemand(DemandModel other) {
        return new Problem(other, allowed, distance, objective, rule, fixed, spacing);
    }

    public Problem withDistance(Distance other) {
        return new Problem(demand, allowed, other, objective, rule, fixed, spacing);
    }

    public Problem withSpacing(double least) {
        return new Problem(demand, allowed, distance, objective, rule, fixed, least);
    }

    public Problem withFixed(Sites sites) {
        return new Problem(demand, allowed, distance, objective, rule, sites, spacing);
    }

    public Problem withObjective(ObjectiveFunction other) {
        return new Problem(demand, allowed, distance, other, rule, fixed, spacing);
    }

    public Problem withRule(AssignmentRule other) {
        return new Problem(demand, allowed, distance, objective, other, fixed, spacing);
    }

    /**
     * The problem on the ellipsoid, if a small area or density is served from so far away that its flat map will not do
     * for these new sites. One site near the demand is enough for the map, unless each site must have its share.
     */
    public Optional<Problem> liftedFor(Sites sites) {
        if (demand instanceof PointDemand || demand.onGround().isPresent()) {
            return Optional.empty();
        }
        FlatMap map = DensityDemand.extentOf(demand).map();
        List<Coordinate> all = new PointList(sites.plus(fixed).xy());
        boolean isRemote = rule.isEqual()
                ? all.stream().anyMatch(map::isRemote)
                : !all.isEmpty() && all.stream().allMatch(map::isRemote);
        return isRemote ? Optional.of(withDemand(demand.lifted())) : Optional.empty();
    }

    public int fixedCount() {
        return fixed.count();
    }

    /** Whether new sites may go elsewhere than at listed candidates. */
    public boolean hasFreeSites() {
        return !(allowed instanceof AllowedSites.AtCandidates);
    }

    /** The candidates that are not fixed sites already; empty if the sites are free. */
    public Optional<Sites> candidates() {
        return allowed instanceof AllowedSites.AtCandidates listed
                ? Optional.of(listed.candidates().without(fixed))
                : Optional.empty();
    }

    /** Whether sites that serve more weight are better, whatever the objective's value. */
    public boolean servesMostFirst() {
        return !objective.countsUnserved() || rule.hasMaxDistance();
    }
}
