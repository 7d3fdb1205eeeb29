package org.flagstar.placement.internal.assignment;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.goal.LoadFormulation;
import org.flagstar.placement.internal.loads.BestAllotment;
import org.flagstar.placement.internal.loads.LoadRule;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.AssignmentRule;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;

/** Each point goes wholly to one site, and each site's load keeps within limits. */
record LimitedLoads(LoadRule rule) implements AssignmentRule {
    static final AssignmentRule EQUAL = new LimitedLoads(new LoadRule(true, Double.POSITIVE_INFINITY));

    @Override
    public Assignment assign(Problem problem, Sites sites, Workers workers) {
        PointDemand demand = pointsOf(problem);
        return new PointAssignment(
                problem, demand, sites.xy(), BestAllotment.of(problem, demand, sites, rule, workers));
    }

    @Override
    public Formulation formulate(Problem problem, int count) {
        if (!rule.isEqual()) {
            pointsOf(problem);
        }
        return LoadFormulation.of(
                problem, rule, count, problem.goal().formulate(problem.withRule(NearestSite.INSTANCE), count));
    }

    private static PointDemand pointsOf(Problem problem) {
        if (problem.demand() instanceof PointDemand demand) {
            return demand;
        }
        throw NoteCode.NEEDS.refusal("a capacity needs points of demand; an area can be divided into equal shares");
    }
}
