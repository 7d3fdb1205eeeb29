package org.flagstar.placement.internal.model;

/** The cost of any pair of a point and a site, in constant time. Safe to use from many threads. */
public interface PairCosts {
    /** Infinite if there is no way. */
    double between(int point, int site);
}
