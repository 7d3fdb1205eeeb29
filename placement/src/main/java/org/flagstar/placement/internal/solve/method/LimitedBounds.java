package org.flagstar.placement.internal.solve.method;

import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.capacity.CapacityCheck;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Joins the bound of a search within limits with those that follow from the problem without them. Free sites have no
 * others.
 *
 * @param relaxed the answer without the limits
 */
record LimitedBounds(Problem problem, int count, CapacityCheck capacities, Answer relaxed) {
    /** No more can attend than do without the limits, nor than the capacities hold. */
    OptionalDouble ofAttendance(OptionalDouble own) {
        DoubleStream held = DoubleStream.of(capacities.maxShare(count)).filter(share -> share < 1);
        return DoubleStream.concat(DoubleStream.concat(own.stream(), relaxed.objectiveBound().stream()), held)
                .min();
    }

    /**
     * The bound on the cost of sites that serve as much as the relaxed answer does.
     *
     * @param cover with a free count and a maximum distance, the fewest sites that have all the demand within it
     */
    OptionalDouble ofCost(OptionalDouble own, Answer cover, RunContext run) {
        if (relaxed.objectiveBound().isEmpty()
                || own.orElse(0) > relaxed.objectiveBound().getAsDouble()) {
            return own;
        }
        double bound = relaxed.objectiveBound().getAsDouble();
        if (problem.objective() instanceof LeastCost cost && cost.choosesCount() && !run.isStopped()) {
            int toCover = problem.rule().hasMaxDistance()
                    ? (int) cover.objectiveBound().orElse(0)
                    : 0;
            int least = Math.max(toCover, capacities.leastCount(capacities.totalLoad()));
            bound = least > relaxed.sites().count() ? Math.max(bound, withAtLeast(least, cost, run)) : bound;
        }
        return OptionalDouble.of(bound);
    }

    /**
     * A Lagrangian bound on the cost of at least so many new sites. They pay a share of their costs in the relaxed
     * problem, and the rest is at least that of the cheapest sites. Any share gives a bound. Travel falls as the square
     * root of the count, which tells the share at which the relaxed problem chooses about this many.
     */
    private double withAtLeast(int least, LeastCost cost, RunContext run) {
        double ratio = (double) (relaxed.sites().count() + problem.fixedCount()) / (least + problem.fixedCount());
        double share = ratio * Math.sqrt(ratio);
        Problem discounted = problem.withRule(AssignmentRule.NEAREST)
                .withObjective(new LeastCost(cost.siteCost(), cost.rate() / share, true));
        double cheapest = problem.candidates()
                .map(sites -> cost.costsOf(sites).sorted().limit(least).sum())
                .orElse(least * cost.siteCost());
        return share
                        * Methods.of(discounted, count)
                                .solve(run.silent(run.settings()))
                                .objectiveBound()
                                .orElse(0)
                + (1 - share) * (cheapest + cost.costOfAll(Sites.NONE, problem.fixed()));
    }
}
