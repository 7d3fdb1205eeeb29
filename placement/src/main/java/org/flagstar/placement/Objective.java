package org.flagstar.placement;

/** What makes one arrangement better than another. */
public enum Objective {
    /** The least mean distance: the p-median problem. */
    MEAN,
    /** The least farthest distance: the p-centre problem. Ties go to the shorter mean distance. */
    FARTHEST,
    /** The most weight or area within reach: the maximal covering problem. Ties go to the shorter mean distance. */
    COVERAGE,

    /**
     * The least total of the sites' costs and the cost of travel, which is the rate times weight times distance: the
     * fixed-charge location problem.
     */
    COST,

    /**
     * The most weight that attends, where demand counts in full at a site, and less with distance, down to nothing at
     * the reach.
     */
    ATTENDANCE,

    /**
     * The greatest share of the weight against competitors, by Huff's model: demand divides among all sites in
     * proportion to their attraction over a power of their distance.
     */
    MARKET
}
