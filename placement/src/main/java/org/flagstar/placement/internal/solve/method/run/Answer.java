package org.flagstar.placement.internal.solve.method.run;

import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;

/**
 * What a {@link Method} has found and proven. Immutable.
 *
 * @param sites the new sites as they are printed, in their final order
 * @param decimals the number of decimal places that their coordinates need
 * @param meanBound a lower bound on the mean distance of any sites that serve as much demand; 0 if none is known
 * @param objectiveBound for an objective other than the mean, the value that no sites can beat
 * @param matches each point's site, if the assignment was part of the search and need not be to the nearest
 */
public record Answer(
        Sites sites,
        int decimals,
        double meanBound,
        OptionalDouble objectiveBound,
        Optional<Distance.Matches> matches) {
    /** Returns free sites, in reading order, with no bound. */
    public static Answer ofRounded(RoundedSites rounded) {
        Sites sites = Sites.at(ReadingOrder.sorted(rounded.xy()));
        return new Answer(sites, rounded.decimals(), 0, OptionalDouble.empty(), Optional.empty());
    }

    /** Returns candidates, whose coordinates are printed in full, with no bound. */
    public static Answer ofCandidates(Sites sites) {
        return new Answer(sites, DecimalGrid.placesOf(sites.xy()), 0, OptionalDouble.empty(), Optional.empty());
    }

    public static Answer ofNoSites(SolverSettings settings) {
        return new Answer(Sites.NONE, settings.decimals().orElse(0), 0, OptionalDouble.empty(), Optional.empty());
    }

    /**
     * Who goes where: as the search had it, or else by the problem's rule. With no site at all, all the demand is
     * unserved.
     */
    public Assignment assignment(Problem problem, Workers workers) {
        Sites all = sites.plus(problem.fixed());
        if (problem.demand() instanceof PointDemand points && matches.isPresent()) {
            return new PointAssignment(problem, points, all.xy(), matches.get());
        }
        return all.count() == 0 ? Assigner.toNoSite(problem) : Assigner.assign(problem, sites, workers);
    }

    /** The answer with a bound on the objective's value, in the place where the objective keeps it. */
    public Answer withBound(ObjectiveFunction objective, OptionalDouble bound) {
        return objective.hasOwnBound()
                ? new Answer(sites, decimals, 0, bound, matches)
                : new Answer(sites, decimals, bound.orElse(0), OptionalDouble.empty(), matches);
    }

    public Answer withMeanBound(double bound) {
        return new Answer(sites, decimals, bound, objectiveBound, matches);
    }

    public Answer withObjectiveBound(OptionalDouble bound) {
        return new Answer(sites, decimals, meanBound, bound, matches);
    }
}
