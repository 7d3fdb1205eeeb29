package org.flagstar.placement.internal.model;

/** Makes the rows of a table of costs. Safe to use from many threads. */
public interface CostRows {
    /** At least so many sites, unless the row is complete. */
    CostRow nearest(int point, int wanted);

    /** No site that can be reached costs more. */
    double longest();

    /** Whether all costs are whole numbers. */
    default boolean areWhole() {
        return false;
    }
}
