package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.model.TableDistance;

/**
 * Turns the pairs of a table of costs, which may come in any order and may repeat, into a {@link TableDistance}. That is
 * a sparse matrix in compressed row form, with a row for each demand point.
 */
final class CostEntries {
    private CostEntries() {}

    /**
     * Builds the matrix, and refuses a pair that has two different costs. Infinite costs are left out.
     *
     * @param ownSites for each point, a site that serves it at no cost though the table does not say so, or -1
     */
    static TableDistance tabulate(StraightDistance straight, JoinedCosts table, int[] ownSites, int siteCount)
            throws InputException {
        int[] starts = new int[ownSites.length + 1];
        int[] order = byPoint(table, ownSites.length);
        int[] sites = new int
                [order.length
                        + (int) Arrays.stream(ownSites)
                                .filter(site -> site >= 0)
                                .count()];
        double[] costs = new double[sites.length];
        // For each site, the last pair that named it. Pairs are grouped by point, so this finds the repeats.
        int[] lastPair = new int[siteCount];
        Arrays.fill(lastPair, -1);
        int length = 0;
        int at = 0;
        for (int point = 0; point < ownSites.length; point++) {
            for (; at < order.length && table.point(order[at]) == point; at++) {
                int pair = order[at];
                int site = table.site(pair);
                int previous = lastPair[site];
                if (previous >= 0 && table.point(previous) == point) {
                    requireSameCost(table.pairs(), previous, pair);
                    continue;
                }
                lastPair[site] = pair;
                if (Double.isFinite(table.cost(pair))) {
                    sites[length] = site;
                    costs[length++] = table.cost(pair);
                }
            }
            if (ownSites[point] >= 0) {
                sites[length++] = ownSites[point];
            }
            starts[point + 1] = length;
        }
        return new TableDistance(straight, siteCount, starts, sites, costs);
    }

    /** The indices of the pairs whose point is in the job, in a stable counting sort by that point. */
    private static int[] byPoint(JoinedCosts table, int pointCount) {
        int[] next = new int[pointCount + 1];
        for (int pair = 0; pair < table.size(); pair++) {
            int point = table.point(pair);
            next[point + 1] += point < 0 ? 0 : 1;
        }
        Arrays.parallelPrefix(next, Integer::sum);
        int[] order = new int[next[next.length - 1]];
        for (int pair = 0; pair < table.size(); pair++) {
            int point = table.point(pair);
            if (point >= 0) {
                order[next[point]++] = pair;
            }
        }
        return order;
    }

    private static void requireSameCost(CostPairs pairs, int first, int second) throws InputException {
        if (pairs.costs()[first] != pairs.costs()[second]) {
            throw new InputException(
                    pairs.placeOf(pairs.lines()[second]),
                    NoteCode.BAD_COST.note(
                            "the site {} and the demand {} have another cost in " + pairs.lineNoun()
                                    + " {}; keep one of them",
                            nameIn(pairs.sites(), first),
                            nameIn(pairs.demand(), first),
                            pairs.lines()[first]));
        }
    }

    private static String nameIn(CostPairs.Side side, int pair) {
        return Words.quote(side.names().get(side.numbers()[pair]).text());
    }
}
