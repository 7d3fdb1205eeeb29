package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Picks rows by a figure. */
public final class Rankings {
    private Rankings() {}

    /** Each site's row with the greatest figure, if that is above a floor; the greatest first. Rows without a site count as one site's. */
    static int[] worstOfEach(int[] sites, double[] figures, double floor) {
        int[] worst = new int[Arrays.stream(sites).max().orElse(0) + 2];
        Arrays.fill(worst, -1);
        for (int row = 0; row < sites.length; row++) {
            int own = worst[sites[row] + 1];
            worst[sites[row] + 1] = figures[row] > (own < 0 ? floor : figures[own]) ? row : own;
        }
        return Arrays.stream(worst)
                .filter(row -> row >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -figures[row]))
                .mapToInt(row -> row)
                .toArray();
    }

    /** The rows of each of the first so many sites. */
    public static int[][] groups(int[] sites, int count) {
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

    static int[] select(int[] items, int[] places) {
        return Arrays.stream(places).map(place -> items[place]).toArray();
    }

    static double[] select(double[] figures, int[] rows) {
        return Arrays.stream(rows).mapToDouble(row -> figures[row]).toArray();
    }

    /** About so many of some rows, evenly spaced in their list. */
    static int[] sample(int[] rows, int wanted) {
        int stride = 1 + rows.length / wanted;
        return IntStream.range(0, rows.length)
                .filter(at -> at % stride == 0)
                .map(at -> rows[at])
                .toArray();
    }
}
