package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Quickselect;

/**
 * The pull of each candidate, or column, on each row of a {@link Market}. Once it is filled in, it is safe to share
 * between threads.
 */
public final class MarketTable {
    /** Columns are compared on this many rows. More finds truer neighbours, but takes longer. */
    private static final int SAMPLED_ROWS = 48;

    /** The number of a column's {@link #neighbours}. More gives better local optima, and slower descents. */
    public static final int NEIGHBOURS = 24;

    final int rows;
    final int columns;
    final double[] stakes;
    final double secured;

    /** Column after column. */
    final double[] pulls;

    private final Map<Integer, int[]> knownNeighbours = new ConcurrentHashMap<>();

    MarketTable(double[] stakes, double secured, int columns) {
        this.stakes = stakes;
        this.secured = secured;
        this.columns = columns;
        rows = stakes.length;
        pulls = new double[Math.multiplyExact(rows, columns)];
    }

    /** The market share with these columns open. */
    public double shareOf(int[] open) {
        double[] sums = sumsOf(open);
        Arrays.setAll(sums, row -> stakes[row] * (sums[row] / (1 + sums[row])));
        return secured + Arrays.stream(sums).sum();
    }

    /** The sum of some columns' pulls on each row. */
    double[] sumsOf(int[] open) {
        double[] sums = new double[rows];
        for (int column : open) {
            for (int row = 0; row < rows; row++) {
                sums[row] += pulls[column * rows + row];
            }
        }
        return sums;
    }

    int[] allColumns() {
        return IntStream.range(0, columns).toArray();
    }

    /**
     * The columns that could best stand in for one, the best first. They are those that keep most of its pull on the
     * rows that it wins, so this needs no coordinates, and prefers a more attractive site to a nearer one.
     */
    public int[] neighbours(int column) {
        return knownNeighbours.computeIfAbsent(column, this::findNeighbours);
    }

    private int[] findNeighbours(int column) {
        double[] own = sumsOf(new int[] {column});
        double[] won = new double[rows];
        Arrays.setAll(won, row -> stakes[row] * own[row] / (1 + own[row]));
        int[] sample = SystematicSample.of(won, SAMPLED_ROWS);
        double[] overlaps = new double[columns];
        for (int other = 0; other < columns; other++) {
            for (int row : sample) {
                overlaps[other] += Math.min(1, pulls[other * rows + row] / own[row]);
            }
        }
        int[] others =
                IntStream.range(0, columns).filter(other -> other != column).toArray();
        return Indices.descending(
                Arrays.stream(Quickselect.largest(others, overlaps, Math.min(others.length, NEIGHBOURS))), overlaps);
    }
}
