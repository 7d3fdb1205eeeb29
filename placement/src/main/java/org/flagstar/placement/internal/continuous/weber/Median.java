package org.flagstar.placement.internal.continuous.weber;

/**
 * All that an {@link Allocation} knows of distance: what a cluster costs, and where its weighted geometric median is.
 * For one thread at a time.
 */
interface Median {
    /** Moves an x, y, z to the nearest position where a site may lie. */
    void confine(double[] site);

    /** Sets the cluster's cost, weight and radius. */
    void measure(Cluster cluster);

    /** Moves the site until a step gains less than this share of the cost, measures it, and says if it moved. */
    boolean settle(Cluster cluster, double tolerance);

    /** How many members were looked at since the last call. */
    long takeVisits();
}
