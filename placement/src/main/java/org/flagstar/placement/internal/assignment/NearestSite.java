package org.flagstar.placement.internal.assignment;

import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.problem.AreaDemand;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.AssignmentRule;
import org.flagstar.placement.internal.problem.DemandModel;
import org.flagstar.placement.internal.problem.DensityDemand;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;

/** All demand goes to its nearest site. Of sites that are as near, the first gets it. */
public final class NearestSite implements AssignmentRule {
    public static final AssignmentRule INSTANCE = new NearestSite();

    private NearestSite() {}

    @Override
    public Assignment assign(Problem problem, Sites sites, Workers workers) {
        return problem.demand().match(new DemandModel.Cases<Assignment>() {
            @Override
            public Assignment area(AreaDemand demand) {
                return new AreaAssignment(demand.region(), sites.xy());
            }

            @Override
            public Assignment density(DensityDemand demand) {
                return DensityAssignment.toNearest(demand, sites.xy());
            }

            @Override
            public Assignment points(PointDemand demand) {
                return new PointAssignment(
                        problem, demand, sites.xy(), problem.distance().nearest(demand.xy(), sites, workers));
            }
        });
    }
}
