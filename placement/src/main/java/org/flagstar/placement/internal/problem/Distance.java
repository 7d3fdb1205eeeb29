package org.flagstar.placement.internal.problem;

import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.costs.CostRows;

/** The third choice: how far it is from demand to a site. Immutable. */
public interface Distance {
    /**
     * Each point's nearest site, and the distance to it. Of sites that are as near, it is the first. A point that can
     * reach none has the site -1, at an infinite distance.
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    record Matches(int[] sites, double[] distances) {}

    /** What lays out regions and maps in the same coordinates. */
    StraightDistance straight();

    Matches nearest(double[] points, Sites sites, Workers workers);

    /** The cost of serving each point from each site. */
    CostRows costs(double[] points, Sites sites);
}
