package org.flagstar.placement.internal.assignment;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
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
        return ruleFor(problem).assign(problem, sites, workers);
    }

    @Override
    public Formulation formulate(Problem problem, int count) {
        return ruleFor(problem).formulate(problem, count);
    }

    private static AssignmentRule ruleFor(Problem problem) {
        return problem.demand().match(new DemandModel.Cases<AssignmentRule>() {
            @Override
            public AssignmentRule points(PointDemand demand) {
                return LimitedLoads.EQUAL;
            }

            @Override
            public AssignmentRule area(AreaDemand demand) {
                throw NoteCode.NEEDS.refusal("equal shares need points of demand");
            }

            @Override
            public AssignmentRule density(DensityDemand demand) {
                throw NoteCode.NEEDS.refusal("equal shares need points of demand");
            }
        });
    }
}
