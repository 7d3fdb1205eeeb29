package org.flagstar.placement.internal.solve.capacity;

import java.util.function.Predicate;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.ModelSolution;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Minimises the farthest distance within limits on the loads (the capacitated p-centre problem) by bisection on the
 * radius. Each step cuts the model off at a radius, and searches until it serves as much weight as the incumbent. The
 * search is a heuristic and its failure proves nothing, so the last steps try again to beat the incumbent by any
 * margin. A final search shortens the mean distance within the best radius.
 */
final class RadiusBisection {
    /** Bisection ends when a failed radius is within this share of the incumbent's. Less takes more steps. */
    private static final double PRECISION = 0.005;

    /** The most that one step gets of the work. More fails less often, but leaves fewer steps. */
    private static final double STEP_SHARE = 0.08;

    /** The share of the work that is kept for the mean distance. */
    private static final double MEAN_SHARE = 0.15;

    /**
     * The chance that the step after a failure starts from the alternative sites. More relies less on the incumbent.
     */
    private static final double RESTART_CHANCE = 0.3;

    /** Each step is charged at least the budget divided by this, which limits the steps that succeed at once. */
    private static final int MAX_STEPS = 500;

    /** The work of building a step's model. */
    private static final long MODEL_WORK_PER_ROW = 50;

    private RadiusBisection() {}

    /**
     * Improves a feasible solution.
     *
     * @param alternative other candidates to start from after a failure, such as the best without limits
     * @param lowerBound no sites have a shorter farthest distance
     */
    static InstanceSolution from(
            DiscreteInstance instance,
            InstanceSolution start,
            int[] alternative,
            double lowerBound,
            Rng rng,
            WorkBudget budget) {
        double unserved = start.unserved(instance);
        DiscreteInstance posed = unserved > 0 ? instance : instance.unweighted();
        double minRadius = unserved > 0 ? lowerBound : Math.max(lowerBound, instance.farthestToNearest());
        InstanceSolution best = start;
        double failedRadius = minRadius;
        boolean hasFailed = false;
        WorkBudget steps = budget.atMost((1 - MEAN_SHARE) * budget.limit());
        while (best.farthest() > minRadius && !steps.isOver()) {
            double radius = best.farthest();
            double target =
                    radius - failedRadius < PRECISION * radius ? Math.nextDown(radius) : (failedRadius + radius) / 2;
            if (!posed.hasPairWithin(target)) {
                break;
            }
            CapacitatedSearch search = posed.search(target, true);
            double allowed = unserved == 0 ? 0 : unserved * (1 + 1e-12) - posed.weightOutside(search);
            Predicate<ModelSolution> isEnough =
                    found -> found.isFeasible() && found.total().unserved() <= allowed;
            WorkBudget step = steps.atMost(STEP_SHARE * budget.limit());
            ModelSolution found = hasFailed && rng.chance(RESTART_CHANCE)
                    ? search.from(alternative, 1, isEnough, rng, step)
                    : search.from(best.in(search), isEnough, rng, step);
            steps.spend(Math.max(budget.limit() / MAX_STEPS, MODEL_WORK_PER_ROW * posed.weights().length));
            hasFailed = !isEnough.test(found);
            best = hasFailed ? best : InstanceSolution.of(posed, search, found);
            failedRadius = hasFailed ? target : failedRadius < best.farthest() ? failedRadius : minRadius;
        }
        // Where no point fits into any site, there is no distance to shorten.
        if (budget.isStopped() || !instance.hasPairWithin(best.farthest())) {
            return best;
        }
        CapacitatedSearch search =
                instance.search(best.farthest(), instance.terms().allowsUnserved() || unserved > 0);
        return InstanceSolution.of(
                instance, search, search.shortened(best.in(search), rng, budget.atLeast(MEAN_SHARE * budget.limit())));
    }
}
