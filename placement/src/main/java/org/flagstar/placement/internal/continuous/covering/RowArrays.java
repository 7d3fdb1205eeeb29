package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;

/** Selects, groups and ranks in arrays that have one entry for each row of demand. */
public final class RowArrays {
    private RowArrays() {}

    /**
     * Returns each site's costliest row, if that costs more than a threshold, with the costliest of all first.
     *
     * @param sites each row's site; the rows with the site −1 form one more group
     */
    static int[] worstOfEachSite(int[] sites, double[] costs, double threshold) {
        int[] worst = new int[Arrays.stream(sites).max().orElse(0) + 2];
        Arrays.fill(worst, -1);
        for (int row = 0; row < sites.length; row++) {
            int soFar = worst[sites[row] + 1];
            worst[sites[row] + 1] = costs[row] > (soFar < 0 ? threshold : costs[soFar]) ? row : soFar;
        }
        return Indices.descending(Arrays.stream(worst).filter(row -> row >= 0), costs);
    }

    /** Returns the rows of each site from 0 to {@code count − 1}, given the site of each row. */
    public static int[][] rowsOfEachSite(int[] sites, int count) {
        int[] sizes = new int[count];
        Arrays.stream(sites).filter(site -> site >= 0 && site < count).forEach(site -> sizes[site]++);
        int[][] groups = new int[count][];
        Arrays.setAll(groups, site -> new int[sizes[site]]);
        for (int row = sites.length - 1; row >= 0; row--) {
            if (sites[row] >= 0 && sites[row] < count) {
                groups[sites[row]][--sizes[sites[row]]] = row;
            }
        }
        return groups;
    }

    static int[] select(int[] values, int[] rows) {
        return Arrays.stream(rows).map(row -> values[row]).toArray();
    }

    static double[] select(double[] values, int[] rows) {
        return Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
    }

    /** Returns at most the wanted number of rows, at even intervals. */
    static int[] sample(int[] rows, int wanted) {
        int interval = 1 + rows.length / wanted;
        return IntStream.iterate(0, at -> at < rows.length, at -> at + interval)
                .map(at -> rows[at])
                .toArray();
    }
}
