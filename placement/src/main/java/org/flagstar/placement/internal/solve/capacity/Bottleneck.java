package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.Configuration;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * The least farthest distance within limits on the loads, by bisection on the radius. Each step cuts the model off at a radius,
 * and searches until it serves as much as the incumbent does. A step that fails proves nothing, so the last steps try again to
 * beat the incumbent by any margin.
 */
final class Bottleneck {
    /** Once a failed radius is this near to the incumbent's, bisection gives way to beating the incumbent. */
    private static final double NEAR = 0.005;

    /** A step gets at most this share of the work, and the last search for a short mean gets the other. */
    private static final double STEP_SHARE = 0.08;

    private static final double MEAN_SHARE = 0.15;

    private Bottleneck() {}

    /**
     * Improves a feasible incumbent.
     *
     * @param alternative other sites to start from where the incumbent's fail, such as the best without limits
     * @param floor a radius that is known to be too short for any sites
     */
    static Incumbent from(
            Instance instance, Incumbent start, int[] alternative, double floor, Rng rng, WorkBudget budget) {
        double lost = start.unserved(instance);
        Instance rows = lost > 0 ? instance : instance.unweighted();
        double least = lost > 0
                ? floor
                : Math.max(
                        floor,
                        IntStream.range(0, instance.weights().length)
                                .filter(row -> instance.weights()[row] > 0)
                                .mapToDouble(instance::toNearest)
                                .max()
                                .orElse(0));
        Incumbent best = start;
        double failed = least;
        boolean hasFailed = false;
        WorkBudget steps = budget.part((1 - MEAN_SHARE) * budget.limit());
        while (best.farthest() > least && !steps.isOver()) {
            double radius = best.farthest();
            double target = radius - failed < NEAR * radius ? Math.nextDown(radius) : (failed + radius) / 2;
            if (!rows.reachesWithin(target)) {
                break;
            }
            CapacitatedSearch search = rows.search(target, true);
            // Rows that no column is near enough to are not in the model, and are lost too.
            double allowed = lost == 0
                    ? 0
                    : lost * (1 + 1e-12)
                            - (Arrays.stream(rows.weights()).sum()
                                    - search.model().table().weight());
            Predicate<Configuration> isEnough =
                    found -> found.isFeasible() && found.total().unreached() <= allowed;
            WorkBudget step = steps.part(STEP_SHARE * budget.limit());
            Configuration found = hasFailed && rng.chance(0.3)
                    ? search.from(alternative, 1, isEnough, rng, step)
                    : search.from(best.in(search), isEnough, rng, step);
            // To build the model is work too, and a step that succeeds at once has no other.
            steps.spend(Math.max(budget.limit() / 500, 50L * rows.weights().length));
            hasFailed = !isEnough.test(found);
            best = hasFailed ? best : Incumbent.of(rows, search, found);
            failed = hasFailed ? target : failed < best.farthest() ? failed : least;
        }
        if (budget.isStopped()) {
            return best;
        }
        CapacitatedSearch search =
                instance.search(best.farthest(), instance.terms().mayRefuse() || lost > 0);
        return Incumbent.of(
                instance, search, search.shortened(best.in(search), rng, budget.atLeast(MEAN_SHARE * budget.limit())));
    }
}
