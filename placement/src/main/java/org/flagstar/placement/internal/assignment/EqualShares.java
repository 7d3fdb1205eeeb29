package org.flagstar.placement.internal.assignment;

import java.util.Optional;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.goal.ShareFormulation;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.AssignmentRule;
import org.flagstar.placement.internal.problem.DemandModel;
import org.flagstar.placement.internal.problem.DensityDemand;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;

/** Every site, new or fixed, serves as much as any other. A point is never split, so loads of points are only nearly equal. */
public final class EqualShares implements AssignmentRule {
    public static final AssignmentRule INSTANCE = new EqualShares();

    private EqualShares() {}

    @Override
    public Assignment assign(Problem problem, Sites sites, Workers workers) {
        return densityOf(problem)
                .<Assignment>map(density -> DensityAssignment.inEqualShares(density, sites.xy(), workers))
                .orElseGet(() -> LimitedLoads.EQUAL.assign(problem, sites, workers));
    }

    /** Candidates for a density are chosen for its patches, as for points. */
    @Override
    public Formulation formulate(Problem problem, int count) {
        return densityOf(problem)
                .filter(density -> !(problem.allowed() instanceof AllowedSites.AtCandidates))
                .<Formulation>map(density -> new ShareFormulation(problem, density, count))
                .orElseGet(() -> LimitedLoads.EQUAL.formulate(problem, count));
    }

    private static Optional<DensityDemand> densityOf(Problem problem) {
        return problem.demand().match(new DemandModel.Cases<Optional<DensityDemand>>() {
            @Override
            public Optional<DensityDemand> points(PointDemand demand) {
                return Optional.empty();
            }

            @Override
            public Optional<DensityDemand> area(AreaDemand demand) {
                return Optional.of(DensityDemand.ofArea(demand.region()));
            }

            @Override
            public Optional<DensityDemand> density(DensityDemand demand) {
                return Optional.of(demand);
            }
        });
    }
}
