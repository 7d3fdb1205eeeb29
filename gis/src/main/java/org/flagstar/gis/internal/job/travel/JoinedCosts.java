package org.flagstar.gis.internal.job.travel;

import org.flagstar.gis.internal.format.csv.CostPairs;

/**
 * The pairs of a table of costs, in terms of a job's demand points and sites.
 *
 * @param points for each demand name of the table, the index of its point; -1 if a filter on attributes left it out
 * @param sites for each site name of the table, its number in the job's list of sites
 */
record JoinedCosts(CostPairs pairs, int[] points, int[] sites) {
    int size() {
        return pairs.costs().length;
    }

    /** The index of a pair's point; -1 if the job does not use the pair. */
    int point(int pair) {
        return points[pairs.demand().numbers()[pair]];
    }

    int site(int pair) {
        return sites[pairs.sites().numbers()[pair]];
    }

    double cost(int pair) {
        return pairs.costs()[pair];
    }

    /** Whether the job uses a pair, and it has a way. */
    boolean hasCost(int pair) {
        return Double.isFinite(cost(pair)) && point(pair) >= 0;
    }

    String placeOf(int pair) {
        return pairs.placeOf(pairs.lines()[pair]);
    }
}
