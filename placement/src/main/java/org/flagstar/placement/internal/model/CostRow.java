package org.flagstar.placement.internal.model;

import java.util.Arrays;

/**
 * The cheapest sites for one demand point, sorted by cost and then by index. No site that is left out is cheaper than
 * the last one listed. Immutable.
 *
 * @param isComplete whether the sites that are left out cannot be reached at all, so that the row can never grow
 */
public record CostRow(int[] sites, double[] costs, boolean isComplete) {
    /**
     * Sorts sites into a row. Each is packed into one {@code long}, with its cost as a {@code float} in the high half,
     * because sorting primitives is much faster than sorting with a comparator.
     *
     * @param costs from 0 up, so that their bits sort as they do
     * @param count how many entries of the two arrays are in use
     * @param limit a lower bound on the cost of every site that is not given; only cheaper sites are kept. It is
     *     infinite if no other site can be reached.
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

    /** One step of an insertion sort, which mends the order among costs that are equal as floats. */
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

    /** The sites that cost less than a limit. A row that loses any is complete, as if the others were out of reach. */
    public CostRow below(double limit) {
        int length = length();
        while (length > 0 && costs[length - 1] >= limit) {
            length--;
        }
        return length == length()
                ? this
                : new CostRow(Arrays.copyOf(sites, length), Arrays.copyOf(costs, length), true);
    }

    /** At most so many of the cheapest sites. */
    public CostRow first(int count) {
        return count >= length() ? this : new CostRow(Arrays.copyOf(sites, count), Arrays.copyOf(costs, count), false);
    }
}
