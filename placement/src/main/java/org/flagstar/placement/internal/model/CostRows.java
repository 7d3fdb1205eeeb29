package org.flagstar.placement.internal.model;

import org.flagstar.placement.internal.optimise.Workers;

/**
 * A source of costs that gives each demand point's cheapest sites on request, so that the whole matrix is never needed.
 * Safe to use from many threads.
 */
public interface CostRows {
    /** Rows in one parallel task. More costs less to schedule, and fewer balances the threads better. */
    int ROWS_PER_TASK = 16;

    /** The cheapest sites for a point: at least {@code wanted} of them, or all that it can reach. */
    CostRow nearest(int point, int wanted);

    /** The same for each of some points, which a source may be able to find sooner together. */
    default CostRow[] nearest(int[] points, int wanted, Workers workers) {
        CostRow[] rows = new CostRow[points.length];
        workers.forEachInRuns(points.length, ROWS_PER_TASK, at -> rows[at] = nearest(points[at], wanted));
        return rows;
    }

    /** An upper bound on every finite cost. */
    double longest();

    /** Whether all costs are integers, which lets a lower bound be rounded up. */
    default boolean areIntegers() {
        return false;
    }
}
