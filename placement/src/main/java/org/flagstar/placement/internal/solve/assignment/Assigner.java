package org.flagstar.placement.internal.solve.assignment;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.capacity.AssignmentSearch;
import org.jspecify.annotations.Nullable;

/**
 * Assigns a problem's demand to given sites: to the nearest site, in equal shares, or by a search that keeps to the
 * limits on the loads.
 */
public final class Assigner {
    private Assigner() {}

    /** Assigns the demand to these new sites and, after them, the fixed ones. */
    public static Assignment assign(Problem problem, Sites sites, Workers workers) {
        return assign(problem, sites, workers, () -> false);
    }

    /** The same for a user who may stop the search that limits on the loads call for. */
    public static Assignment assign(Problem problem, Sites sites, Workers workers, BooleanSupplier stop) {
        Sites all = sites.plus(problem.fixed());
        if (all.count() == 0) {
            throw NoteCode.EMPTY.refusal("there must be at least one point to score");
        }
        Rules.checkExtent(problem);
        boolean isEqual = problem.rule().isEqual();
        Assignment assignment = problem.demand().match(new DemandModel.Cases<Assignment>() {
            @Override
            public Assignment area(AreaDemand demand) {
                return isEqual
                        ? density(DensityDemand.ofArea(demand.region()))
                        : onGround(null).orElseGet(() -> new AreaAssignment(demand.region(), all.xy()));
            }

            @Override
            public Assignment density(DensityDemand demand) {
                if (isEqual) {
                    DensityAssignment shares = DensityAssignment.inEqualShares(demand, all.xy(), workers);
                    return onGround(shares).orElse(shares);
                }
                return onGround(null).orElseGet(() -> DensityAssignment.toNearest(demand, all.xy()));
            }

            private Optional<Assignment> onGround(@Nullable DensityAssignment shares) {
                return problem.liftedFor(sites)
                        .orElse(problem)
                        .demand()
                        .onGround()
                        .map(ground -> new GroundAssignment(problem, ground, all.xy(), shares));
            }

            @Override
            public Assignment points(PointDemand demand) {
                return new PointAssignment(
                        problem,
                        demand,
                        all.xy(),
                        problem.rule().isNearest() || demand.isSample()
                                ? problem.distance().nearest(demand.xy(), all, workers)
                                : AssignmentSearch.forScore(problem, sites, workers, stop));
            }
        });
        boolean isSpread = !(problem.demand() instanceof PointDemand points) || points.isSample();
        if (isSpread && !isEqual && !problem.rule().isNearest()) {
            requireWithinLimits(problem.rule(), all, assignment.loads());
        }
        return assignment;
    }

    /** The assignment without any site, in which all the demand is unserved. */
    public static Assignment toNoSite(Problem problem) {
        return problem.demand() instanceof PointDemand points
                ? new PointAssignment(problem, points, new double[0], Distance.Matches.none(points.weights().length))
                : new NoAssignment(DensityDemand.of(problem.demand()).orElseThrow());
    }

    /** Demand that is spread out always goes to its nearest site, so it is refused where that breaks a limit. */
    private static void requireWithinLimits(AssignmentRule rule, Sites sites, List<Load> loads) {
        if (IntStream.range(0, sites.count())
                .anyMatch(site -> loads.get(site).weight() > rule.capacityOf(sites, site) * (1 + 1e-9)
                        || loads.get(site).weight() < rule.minLoadOf(sites, site) * (1 - 1e-9)
                        || loads.get(site).maxDistance() > rule.maxDistance())) {
            throw NoteCode.AT_CENTRES.refusal(
                    "a limit on the loads or the distances that binds needs points of demand; an area can be divided into equal shares");
        }
    }
}
