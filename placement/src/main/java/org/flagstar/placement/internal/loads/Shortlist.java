package org.flagstar.placement.internal.loads;

import java.util.Arrays;

/** For each row, the few sites that are cheapest at some prices, cheapest first, and then the overflow. Immutable. */
final class Shortlist {
    /** Each row's first arc, and then the end. */
    final int[] first;

    final int[] rows;
    /** The overflow is the site after the last. */
    final int[] sites;

    final double[] costs;

    Shortlist(LoadTable table, double[] prices, int width) {
        int most = table.rows() * (Math.min(width, table.sites()) + 1);
        first = new int[table.rows() + 1];
        rows = new int[most];
        sites = new int[most];
        costs = new double[most];
        double[] all = new double[table.sites()];
        for (int row = 0; row < table.rows(); row++) {
            table.fillUnitCosts(row, all);
            int end = addCheapest(all, prices, first[row], first[row] + width);
            sites[end] = table.sites();
            costs[end] = table.penalty();
            Arrays.fill(rows, first[row], end + 1, row);
            first[row + 1] = end + 1;
        }
    }

    private int addCheapest(double[] all, double[] prices, int start, int limit) {
        int end = start;
        double dearest = Double.POSITIVE_INFINITY;
        for (int site = 0; site < all.length; site++) {
            double priced = all[site] + prices[site];
            if (priced < dearest) {
                int at = end < limit ? end++ : end - 1;
                for (; at > start && costs[at - 1] + prices[sites[at - 1]] > priced; at--) {
                    sites[at] = sites[at - 1];
                    costs[at] = costs[at - 1];
                }
                sites[at] = site;
                costs[at] = all[site];
                dearest = end < limit ? dearest : costs[end - 1] + prices[sites[end - 1]];
            }
        }
        return end;
    }

    int count() {
        return first[first.length - 1];
    }
}
