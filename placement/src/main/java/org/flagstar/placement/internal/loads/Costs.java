package org.flagstar.placement.internal.loads;

/** What rows cost at some sites. Safe to use from many threads. */
public interface Costs {
    /** Writes a row's cost at every site, which is infinite where there is no way. */
    void fill(int row, double[] into);
}
