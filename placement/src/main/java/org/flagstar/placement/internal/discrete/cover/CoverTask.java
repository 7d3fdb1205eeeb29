package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * What is left of a table once some columns are taken or ruled out. Immutable.
 *
 * @param columns each column's number in the first table
 * @param rows each row's number there
 * @param taken by their numbers there
 * @param lost the weight of rows that have been left out because no column covers them
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and tasks are never compared.
record CoverTask(CoverTable table, int[] columns, int[] rows, int[] taken, double lost) {
    static CoverTask of(CoverTable table) {
        return new CoverTask(table, upTo(table.columns()), upTo(table.rows()), new int[0], 0);
    }

    private static int[] upTo(int count) {
        return IntStream.range(0, count).toArray();
    }

    /** The columns of the first table that are taken, or picked here. */
    int[] whole(int[] picks) {
        int[] all = Arrays.copyOf(taken, taken.length + picks.length);
        Arrays.setAll(all, at -> at < taken.length ? taken[at] : columns[picks[at - taken.length]]);
        return all;
    }

    /** Those of some columns of the first table that are still here. */
    int[] own(int[] picks) {
        return Arrays.stream(picks)
                .map(pick -> Arrays.binarySearch(columns, pick))
                .filter(column -> column >= 0)
                .toArray();
    }

    /** Takes some columns, and keeps only some others. */
    CoverTask narrowed(int[] take, int[] keep, WorkBudget work) {
        return narrowed(take, keep, table.weights.clone(), work);
    }

    /** A row goes if its weight is 0. */
    private CoverTask narrowed(int[] take, int[] keep, double[] weights, WorkBudget work) {
        work.spend(4 * table.size());
        for (int column : take) {
            for (int row : table.rowsOf[column]) {
                weights[row] = 0;
            }
        }
        double missing = lost;
        IntList left = new IntList();
        for (int row = 0; row < weights.length; row++) {
            if (!table.isReached(row)) {
                missing += weights[row];
            } else if (weights[row] > 0) {
                left.add(row);
            }
        }
        int[] kept = left.toArray();
        double[] keptWeights = new double[kept.length];
        Arrays.setAll(keptWeights, at -> weights[kept[at]]);
        return new CoverTask(
                table.part(kept, keptWeights, keep), select(columns, keep), select(rows, kept), whole(take), missing);
    }

    private static int[] select(int[] items, int[] places) {
        int[] some = new int[places.length];
        Arrays.setAll(some, at -> items[places[at]]);
        return some;
    }

    /**
     * Applies the usual reductions until they gain little (Toregas and ReVelle, 1973). They keep some best picks among
     * those that leave at most so much weight uncovered. Every row of the result has a column.
     */
    CoverTask reduced(double allowance, WorkBudget work) {
        CoverTask task = this;
        for (long before = Long.MAX_VALUE; task.table.size() < 0.97 * before || task.table.unreached() > 0; ) {
            before = task.table.size();
            int[] maximal = task.table.maximalColumns(work);
            task = maximal.length < task.columns.length ? task.narrowed(new int[0], maximal, work) : task;
            task = task.withFewerRows(allowance, work);
            if (work.isStopped()) {
                break;
            }
        }
        return task;
    }

    /** A row that is too heavy to be left needs its only column, and stands for all rows that have its columns and more. */
    private CoverTask withFewerRows(double allowance, WorkBudget work) {
        int[][] columnsOf = table.columnsOf;
        Supersets supersets = new Supersets(columnsOf, table.rowsOf, work);
        boolean[] isImplied = new boolean[table.rows()];
        boolean[] isNeeded = new boolean[table.columns()];
        double[] weights = table.weights.clone();
        Map<Integer, Integer> firstWithHash = new HashMap<>();
        for (int row = 0; row < weights.length; row++) {
            Integer twin = firstWithHash.putIfAbsent(Arrays.hashCode(columnsOf[row]), row);
            if (twin != null && Arrays.equals(columnsOf[twin], columnsOf[row])) {
                weights[twin] += weights[row];
                weights[row] = 0;
            }
        }
        for (int row = 0; row < weights.length; row++) {
            if (weights[row] > Math.max(0, allowance - lost) && table.isReached(row) && !isImplied[row]) {
                isNeeded[columnsOf[row][0]] |= columnsOf[row].length == 1;
                supersets.mark(row, isImplied);
                isImplied[row] = false;
            }
        }
        Arrays.setAll(weights, row -> isImplied[row] ? 0 : weights[row]);
        return narrowed(
                IntStream.range(0, isNeeded.length)
                        .filter(column -> isNeeded[column])
                        .toArray(),
                IntStream.range(0, isNeeded.length)
                        .filter(column -> !isNeeded[column])
                        .toArray(),
                weights,
                work);
    }
}
