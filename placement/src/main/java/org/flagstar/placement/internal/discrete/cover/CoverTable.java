package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** Weighted rows, and columns that each cover some of them. All lists are in rising order. Immutable. */
public final class CoverTable {
    final int[][] rowsOf;
    final int[][] columnsOf;
    final double[] weights;

    private CoverTable(int[][] rowsOf, int[][] columnsOf, double[] weights) {
        this.rowsOf = rowsOf;
        this.columnsOf = columnsOf;
        this.weights = weights;
    }

    public static CoverTable ofColumns(int[][] rowsOf, double[] weights) {
        return new CoverTable(rowsOf, transposed(rowsOf, weights.length), weights);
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

    public boolean isReached(int row) {
        return columnsOf[row].length > 0;
    }

    /** What a pass over the table costs. */
    public long size() {
        long size = 4L * (rows() + columns());
        for (int[] rows : rowsOf) {
            size += rows.length;
        }
        return size;
    }

    /** The weight that no column covers. */
    public double unreached() {
        double weight = 0;
        for (int row = 0; row < rows(); row++) {
            weight += isReached(row) ? 0 : weights[row];
        }
        return weight;
    }

    /** The weight that none of some columns covers. */
    public double uncovered(int[] picks) {
        double[] left = weights.clone();
        for (int pick : picks) {
            for (int row : rowsOf[pick]) {
                left[row] = 0;
            }
        }
        double weight = 0;
        for (double own : left) {
            weight += own;
        }
        return weight;
    }

    /** For each of so many groups of rows, the column that has most of it. A row outside them has another number. */
    public int[] closestTo(int[] groups, int count) {
        int[] closest = new int[count];
        long[] most = new long[count];
        int[] shared = new int[count];
        Arrays.fill(closest, -1);
        for (int column = 0; column < columns(); column++) {
            int[] rows = rowsOf[column];
            for (int row : rows) {
                int group = groups[row];
                if (group >= 0 && group < count) {
                    long merit = (long) ++shared[group] << Integer.SIZE | rows.length;
                    closest[group] = merit > most[group] ? column : closest[group];
                    most[group] = Math.max(most[group], merit);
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

    /** The columns that cover something, and that no other one makes needless by covering all the same rows. */
    public int[] maximalColumns(WorkBudget work) {
        Supersets supersets = new Supersets(rowsOf, columnsOf, work);
        return IntStream.range(0, columns())
                .filter(column -> rowsOf[column].length > 0 && !supersets.hasAny(column))
                .toArray();
    }

    /** Without the rows that no column covers. */
    public CoverTable reached() {
        int[] rows = IntStream.range(0, rows()).filter(this::isReached).toArray();
        return rows.length == rows()
                ? this
                : part(
                        rows,
                        Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray(),
                        IntStream.range(0, columns()).toArray());
    }

    /** Some of the rows, with new weights, and some of the columns. */
    CoverTable part(int[] rows, double[] newWeights, int[] columns) {
        int[] places = new int[rows()];
        Arrays.fill(places, -1);
        for (int at = 0; at < rows.length; at++) {
            places[rows[at]] = at;
        }
        int[] some = new int[rows.length];
        int[][] kept = new int[columns.length][];
        for (int at = 0; at < columns.length; at++) {
            int length = 0;
            for (int row : rowsOf[columns[at]]) {
                if (places[row] >= 0) {
                    some[length++] = places[row];
                }
            }
            kept[at] = Arrays.copyOf(some, length);
        }
        return ofColumns(kept, newWeights);
    }
}
