package org.flagstar.placement.internal.continuous.weber;

import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;

/**
 * What an objective adds to the Weber problem, which then minimises Σ weight × min(distance, cap), plus the opening
 * cost for each free site.
 *
 * @param cap the most that a distance counts for, so that demand beyond it pulls at no site
 * @param openingCost in the unit of weight times distance. If it is above 0, the search also opens and closes sites.
 */
public record WeberTerms(double cap, double openingCost) {
    public static final WeberTerms NONE = new WeberTerms(Double.POSITIVE_INFINITY, 0);

    /** The terms of an objective, for the scaled weights of these points. */
    public static WeberTerms of(ObjectiveFunction objective, PointDemand points) {
        return new WeberTerms(
                objective.cap(),
                objective instanceof LeastCost cost && cost.choosesCount()
                        ? cost.siteCost() / cost.rate() / points.weightUnit()
                        : 0);
    }

    /** Whether this differs from {@link #NONE}. A record's own {@code equals} takes milliseconds to link. */
    boolean addsAny() {
        return cap < Double.POSITIVE_INFINITY || choosesCount();
    }

    boolean choosesCount() {
        return openingCost > 0;
    }
}
