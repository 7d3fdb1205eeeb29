package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * The 0-1 matrix of a covering problem with weighted rows, stored both by column and by row. Every list of rows or
 * columns is in ascending order. A row is covered once as many of its columns are chosen as it <em>needs</em>, which is
 * usually one. Immutable.
 */
public final class CoverTable {
    final int[][] rowsOf;
    final int[][] columnsOf;
    final double[] weights;
    final int[] needs;

    /** The greatest need of a row, and at least 1. */
    final int maxNeed;

    private CoverTable(int[][] rowsOf, int[][] columnsOf, double[] weights, int[] needs) {
        this.rowsOf = rowsOf;
        this.columnsOf = columnsOf;
        this.weights = weights;
        this.needs = needs;
        maxNeed = Arrays.stream(needs).max().orElse(1);
    }

    public static CoverTable ofColumns(int[][] rowsOf, double[] weights) {
        int[] ones = new int[weights.length];
        Arrays.fill(ones, 1);
        return new CoverTable(rowsOf, transposed(rowsOf, weights.length), weights, ones);
    }

    /** The same table, in which each row needs so many columns, from 1 up. */
    public CoverTable withNeeds(int[] others) {
        return new CoverTable(rowsOf, columnsOf, weights, others);
    }

    public static CoverTable ofRows(int[][] columnsOf, int columns, double[] weights) {
        return ofColumns(transposed(columnsOf, columns), weights);
    }

    private static int[][] transposed(int[][] lists, int count) {
        int[] lengths = new int[count];
        for (int[] list : lists) {
            for (int item : list) {
                lengths[item]++;
            }
        }
        int[][] others = new int[count][];
        Arrays.setAll(others, item -> new int[lengths[item]]);
        for (int list = lists.length - 1; list >= 0; list--) {
            for (int item : lists[list]) {
                others[item][--lengths[item]] = list;
            }
        }
        return others;
    }

    public int rows() {
        return weights.length;
    }

    public int columns() {
        return rowsOf.length;
    }

    public int[] rowsOf(int column) {
        return rowsOf[column];
    }

    public int[] columnsOf(int row) {
        return columnsOf[row];
    }

    /** Whether a row has as many columns as it needs. */
    public boolean isCoverable(int row) {
        return columnsOf[row].length >= needs[row];
    }

    /** The work of one pass over the table. */
    public long workPerPass() {
        long size = 4L * (rows() + columns());
        for (int[] rows : rowsOf) {
            size += rows.length;
        }
        return size;
    }

    /** The weight that even all the columns leave uncovered. */
    public double uncoverableWeight() {
        double weight = 0;
        for (int row = 0; row < rows(); row++) {
            weight += isCoverable(row) ? 0 : weights[row];
        }
        return weight;
    }

    /** The weight that the given columns leave uncovered. */
    public double uncovered(int[] chosen) {
        int[] left = needsAfter(chosen);
        double weight = 0;
        for (int row = 0; row < left.length; row++) {
            weight += left[row] > 0 ? weights[row] : 0;
        }
        return weight;
    }

    /** What each row still needs once some columns are chosen. It is 0 or less for a covered row. */
    int[] needsAfter(int[] chosen) {
        int[] left = needs.clone();
        for (int column : chosen) {
            for (int row : rowsOf[column]) {
                left[row]--;
            }
        }
        return left;
    }

    /**
     * For each group of rows, the column that covers most of its rows, with ties going to the larger column. The result
     * has no duplicates.
     *
     * @param groups each row's group; a number that is negative or at least {@code count} means none
     */
    public int[] closestTo(int[] groups, int count) {
        int[] closest = new int[count];
        long[] bestScores = new long[count];
        int[] shared = new int[count];
        Arrays.fill(closest, -1);
        for (int column = 0; column < columns(); column++) {
            int[] rows = rowsOf[column];
            for (int row : rows) {
                int group = groups[row];
                if (group >= 0 && group < count) {
                    long score = (long) ++shared[group] << Integer.SIZE | rows.length;
                    closest[group] = score > bestScores[group] ? column : closest[group];
                    bestScores[group] = Math.max(bestScores[group], score);
                }
            }
            for (int row : rows) {
                if (groups[row] >= 0 && groups[row] < count) {
                    shared[groups[row]] = 0;
                }
            }
        }
        return Arrays.stream(closest).filter(column -> column >= 0).distinct().toArray();
    }

    /**
     * The columns that are neither empty nor dominated. A column is dominated if as many others as any of its rows
     * needs each have all its rows.
     */
    public int[] maximalColumns(WorkBudget work) {
        Supersets supersets = new Supersets(rowsOf, columnsOf, work);
        return IntStream.range(0, columns())
                .filter(column -> rowsOf[column].length > 0 && !supersets.hasAtLeast(maxNeedIn(column), column))
                .toArray();
    }

    /**
     * The columns that matter if each may be chosen repeatedly: those within no other, each as often as a row needs.
     */
    public int[] repeatedColumns(WorkBudget work) {
        Supersets supersets = new Supersets(rowsOf, columnsOf, work);
        return IntStream.range(0, columns())
                .filter(column -> rowsOf[column].length > 0 && !supersets.hasAtLeast(1, column))
                .flatMap(column -> IntStream.range(0, maxNeedIn(column)).map(copy -> column))
                .toArray();
    }

    /** The table of the given columns, which may repeat. */
    public CoverTable withColumns(int[] columns) {
        return ofColumns(Arrays.stream(columns).mapToObj(this::rowsOf).toArray(int[][]::new), weights)
                .withNeeds(needs);
    }

    private int maxNeedIn(int column) {
        return maxNeed == 1
                ? 1
                : Arrays.stream(rowsOf[column]).map(row -> needs[row]).max().orElseThrow();
    }

    /** This table without the rows that cannot be covered. */
    public CoverTable coverable() {
        int[] rows = IntStream.range(0, rows()).filter(this::isCoverable).toArray();
        return rows.length == rows()
                ? this
                : submatrix(rows, weights, needs, IntStream.range(0, columns()).toArray());
    }

    /** The submatrix of the given rows and columns, with new weights and needs, which are indexed by the old rows. */
    CoverTable submatrix(int[] rows, double[] newWeights, int[] newNeeds, int[] columns) {
        int[] newIndex = new int[rows()];
        Arrays.fill(newIndex, -1);
        for (int at = 0; at < rows.length; at++) {
            newIndex[rows[at]] = at;
        }
        int[] buffer = new int[rows.length];
        int[][] kept = new int[columns.length][];
        for (int at = 0; at < columns.length; at++) {
            int length = 0;
            for (int row : rowsOf[columns[at]]) {
                if (newIndex[row] >= 0) {
                    buffer[length++] = newIndex[row];
                }
            }
            kept[at] = Arrays.copyOf(buffer, length);
        }
        return new CoverTable(
                kept, transposed(kept, rows.length), Indices.select(newWeights, rows), Indices.select(newNeeds, rows));
    }
}
