package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Reduces the mean distance of chosen candidates while the rows keep several of them within a radius. It closes each
 * site in turn, and opens the candidate that shortens the mean most among those that restore enough of the cover. Not
 * thread-safe.
 */
final class BackupSwaps {
    private static final int MAX_PASSES = 20;

    /**
     * A row lists its candidates until it has so many more open sites than it needs, or all that are within the radius.
     * More allows more swaps.
     */
    private static final int SPARE_SITES = 2;

    /** A row with no way to a site costs this multiple of the longest distance. */
    private static final double UNSERVED_FACTOR = 1e4;

    private final double[] weights;
    private final double radius;
    private final int times;
    private final double unservedCost;
    private final int[] open;
    private final boolean[] isOpen;
    private final CostRow[] rows;

    /** The rows that list each site. */
    private final CoverTable listings;

    // By how much opening each site would lessen the total distance, and the uncovered weight.
    private final double[] distanceGains;
    private final double[] coverGains;

    private final int candidates;
    private double uncovered;

    BackupSwaps(CostRows source, double[] weights, CostTable.Size size, double radius, int times, int[] start) {
        this.weights = weights;
        this.radius = radius;
        this.times = times;
        candidates = size.candidates();
        unservedCost = UNSERVED_FACTOR * source.longest();
        open = start.clone();
        isOpen = new boolean[candidates + size.fixed()];
        Arrays.fill(isOpen, candidates, isOpen.length, true);
        Arrays.stream(open).forEach(site -> isOpen[site] = true);
        rows = new CostRow[weights.length];
        Arrays.setAll(rows, row -> longEnough(source, row));
        listings = CoverTable.ofRows(
                Arrays.stream(rows).map(CostRow::sites).toArray(int[][]::new), isOpen.length, weights);
        distanceGains = new double[isOpen.length];
        coverGains = new double[isOpen.length];
        for (int row = 0; row < rows.length; row++) {
            account(row, 1);
        }
    }

    private CostRow longEnough(CostRows source, int row) {
        CostRow near = source.nearest(row, 1);
        while (!near.isComplete()
                && Arrays.stream(near.sites()).filter(site -> isOpen[site]).count()
                        < (near.costs()[near.length() - 1] > radius ? 2 : times + SPARE_SITES)) {
            near = source.nearest(row, 2 * near.length());
        }
        return near;
    }

    /** Returns the candidates after the swaps. The uncovered weight may grow up to the given one. */
    int[] improve(double maxUncovered, WorkBudget work) {
        double limit = Math.max(maxUncovered, uncovered) + 1e-13;
        boolean hasMoved = true;
        for (int pass = 0; pass < MAX_PASSES && hasMoved; pass++) {
            hasMoved = false;
            for (int slot = 0; slot < open.length && !work.isOver(); slot++) {
                int best = open[slot];
                toggle(best, work);
                for (int site = 0; site < candidates; site++) {
                    if (!isOpen[site]
                            && uncovered - coverGains[site] <= limit
                            && distanceGains[site] > distanceGains[best] + 1e-15 * unservedCost) {
                        best = site;
                    }
                }
                toggle(best, work);
                work.spend(candidates);
                hasMoved |= best != open[slot];
                open[slot] = best;
            }
        }
        return open;
    }

    private void toggle(int site, WorkBudget work) {
        for (int row : listings.rowsOf(site)) {
            account(row, -1);
            work.spend(4L * rows[row].length());
        }
        isOpen[site] = !isOpen[site];
        for (int row : listings.rowsOf(site)) {
            account(row, 1);
        }
    }

    /** Adds a row's part to the gains and to the uncovered weight, or takes it away. */
    private void account(int row, int sign) {
        int[] sites = rows[row].sites();
        double[] costs = rows[row].costs();
        double weight = sign * weights[row];
        double nearest = rows[row].isComplete() ? unservedCost : costs[costs.length - 1];
        int within = 0;
        for (int at = 0; at < sites.length && within < times && costs[at] <= Math.max(radius, nearest); at++) {
            if (isOpen[sites[at]]) {
                nearest = Math.min(nearest, costs[at]);
                within += costs[at] <= radius ? 1 : 0;
            }
        }
        for (int at = 0; at < sites.length && costs[at] < nearest; at++) {
            distanceGains[sites[at]] += weight * (nearest - costs[at]);
        }
        for (int at = 0; within == times - 1 && at < sites.length && costs[at] <= radius; at++) {
            coverGains[sites[at]] += weight;
        }
        uncovered += within < times ? weight : 0;
    }
}
