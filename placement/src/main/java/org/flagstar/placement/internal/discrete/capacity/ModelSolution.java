package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;

/**
 * A solution of a {@link LocationModel}, which may violate the limits on the loads. Immutable.
 *
 * @param open the open candidates in ascending order, without the fixed sites
 * @param columns the column that serves each row, or -1
 * @param violation the sum over the open sites of the load above the capacity or below the minimum load
 */
public record ModelSolution(int[] open, int[] columns, ObjectiveValue total, double violation) {
    public boolean isFeasible() {
        return violation == 0;
    }

    /** Compares by violation first, and then by the objective. */
    public boolean isBetterThan(ModelSolution other) {
        return violation != other.violation
                ? violation < other.violation
                : total.minus(other.total) < -1e-14 * total.cost();
    }

    public ModelSolution orBetter(ModelSolution other) {
        return other.isBetterThan(this) ? other : this;
    }
}
