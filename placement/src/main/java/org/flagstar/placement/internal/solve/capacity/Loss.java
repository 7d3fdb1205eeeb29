package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * The least cost or the most attendance as the sum that the location model minimises, which is in units of scaled
 * weight times distance. It is the opening costs of the new sites, plus each point's weight times its distance up to a
 * cap. Other objectives have neither opening costs nor a cap.
 */
record Loss(Problem problem) {
    /** Whether the objective's value is a linear function of the loss. */
    boolean isObjective() {
        return problem.objective().extendsMean();
    }

    boolean choosesCount() {
        return problem.objective().choosesCheapest();
    }

    double cap() {
        return problem.objective().cap();
    }

    boolean isCapped() {
        return Double.isFinite(cap());
    }

    /** The loss for a unit of unserved weight. */
    double ofUnserved() {
        return isCapped() ? cap() : 0;
    }

    /** The opening costs of some new sites, and then a 0 for each fixed one, whose cost is no part of any choice. */
    double[] openingCosts(Sites sites) {
        return problem.objective() instanceof LeastCost cost
                ? cost.openingCosts(sites, problem.fixedCount(), 0, moneyUnit(cost))
                : new double[sites.count() + problem.fixedCount()];
    }

    double of(CapacitatedSolution solution, double[] weights) {
        return Arrays.stream(openingCosts(solution.sites())).sum() + solution.total(weights, cap());
    }

    /** The objective's value for a loss. */
    double toValue(double loss) {
        return problem.objective() instanceof LeastCost cost
                ? loss * moneyUnit(cost) + cost.costOfAll(Sites.NONE, problem.fixed())
                : 1
                        - loss
                                / (cap()
                                        * Arrays.stream(((PointDemand) problem.demand()).scaledWeights())
                                                .sum());
    }

    private double moneyUnit(LeastCost cost) {
        return cost.rate() * ((PointDemand) problem.demand()).weightUnit();
    }
}
