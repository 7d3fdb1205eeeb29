package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Total;

/**
 * A solution of a {@link LocationModel}, which may break the limits on the loads. Immutable.
 *
 * @param open the open candidates in rising order, without the fixed sites
 * @param columns the column that serves each row, or -1; with a cover of k, each row has k entries in a run
 * @param violation the sum of all overloads, and of all that the sites lack of their minimum loads
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and configurations are compared by their values.
public record Configuration(int[] open, int[] columns, Total total, double violation) {
    public boolean isFeasible() {
        return violation == 0;
    }

    /** Keeping the limits comes before any cost. */
    public boolean isBetterThan(Configuration other) {
        return violation != other.violation
                ? violation < other.violation
                : total.minus(other.total) < -1e-14 * total.cost();
    }

    public Configuration orBetter(Configuration other) {
        return other.isBetterThan(this) ? other : this;
    }
}
