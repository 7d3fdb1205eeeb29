package org.flagstar.placement.internal.model;

/**
 * Gives a demand point's cost to every site, for a model in which all sites share it. Safe to use from many threads.
 */
public interface AllCosts {
    /** Writes one cost for each site, in their order. It is infinite where there is no way. */
    void fill(int point, double[] costs);
}
