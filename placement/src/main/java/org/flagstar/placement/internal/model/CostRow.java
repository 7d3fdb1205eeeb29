package org.flagstar.placement.internal.model;

import java.util.Arrays;

/**
 * The sites nearest to one point of demand, by cost and then by place. No site that is left out comes before the last.
 * Immutable.
 *
 * @param isComplete whether those that are left out cannot be reached at all
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and rows are never compared.
public record CostRow(int[] sites, double[] costs, boolean isComplete) {
    /**
     * Sorts the first so many of some sites, whose costs are from 0 up.
     *
     * @param limit no other site costs less, so those that do are kept; infinite if no other can be reached
     */
    public static CostRow of(int[] sites, double[] costs, int count, double limit) {
        long[] keys = new long[count];
        int length = 0;
        for (int at = 0; at < count; at++) {
            if (costs[at] < limit) {
                keys[length++] = (long) Float.floatToIntBits((float) (costs[at] + 0.0)) << Integer.SIZE | at;
            }
        }
        Arrays.sort(keys, 0, length);
        CostRow row = new CostRow(new int[length], new double[length], limit == Double.POSITIVE_INFINITY);
        for (int next = 0; next < length; next++) {
            row.insert(next, sites[(int) keys[next]], costs[(int) keys[next]]);
        }
        return row;
    }

    /** The keys have the leading bits only, so a site may still belong a little earlier. */
    private void insert(int end, int site, double cost) {
        int at = end;
        for (; at > 0 && (costs[at - 1] > cost || (costs[at - 1] == cost && sites[at - 1] > site)); at--) {
            sites[at] = sites[at - 1];
            costs[at] = costs[at - 1];
        }
        sites[at] = site;
        costs[at] = cost;
    }

    public int length() {
        return sites.length;
    }
}
