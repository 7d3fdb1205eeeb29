package org.flagstar.placement.internal.solve.assignment;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/** Shares a problem's demand out among given sites, by the problem's rule. */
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
        boolean isEqual = problem.rule().isEqual();
        return problem.demand().match(new DemandModel.Cases<Assignment>() {
            @Override
            public Assignment area(AreaDemand demand) {
                return isEqual
                        ? density(DensityDemand.ofArea(demand.region()))
                        : new AreaAssignment(demand.region(), all.xy());
            }

            @Override
            public Assignment density(DensityDemand demand) {
                return isEqual
                        ? DensityAssignment.inEqualShares(demand, all.xy(), workers)
                        : DensityAssignment.toNearest(demand, all.xy());
            }

            @Override
            public Assignment points(PointDemand demand) {
                return new PointAssignment(
                        problem, demand, all.xy(), problem.distance().nearest(demand.xy(), all, workers));
            }
        });
    }
}
