package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * What is left of a covering problem once some columns are fixed in or out, with the reductions that shrink it further.
 * Immutable.
 *
 * @param columns each column's number in the original table
 * @param rows each row's number in the original table
 * @param fixedIn the columns that are fixed in, by their original numbers
 * @param lostWeight the weight of the rows that were dropped because the remaining columns cannot cover them
 */
record CoverSubproblem(CoverTable table, int[] columns, int[] rows, int[] fixedIn, double lostWeight) {

    /** Reduction ends after a pass that keeps this share of the table. More gives smaller tables, in more passes. */
    private static final double MAX_KEPT_SHARE = 0.97;

    static CoverSubproblem of(CoverTable table) {
        return new CoverSubproblem(table, Indices.upTo(table.columns()), Indices.upTo(table.rows()), new int[0], 0);
    }

    /** A solution of this subproblem as one of the original table, with the columns that are fixed in. */
    int[] toOriginal(int[] chosen) {
        int[] all = Arrays.copyOf(fixedIn, fixedIn.length + chosen.length);
        Arrays.setAll(all, at -> at < fixedIn.length ? fixedIn[at] : columns[chosen[at - fixedIn.length]]);
        return all;
    }

    /** Those of some original columns that this subproblem still has, by their numbers here. */
    int[] fromOriginal(int[] chosen) {
        return Arrays.stream(chosen)
                .map(original -> Arrays.binarySearch(columns, original))
                .filter(column -> column >= 0)
                .toArray();
    }

    /** Fixes the columns {@code take} in, keeps {@code keep} free, and fixes the others out. */
    CoverSubproblem restricted(int[] take, int[] keep, WorkBudget work) {
        return restricted(take, keep, table.weights.clone(), work);
    }

    /** The same with new weights, which it overwrites. A row whose weight is 0 is dropped. */
    private CoverSubproblem restricted(int[] take, int[] keep, double[] weights, WorkBudget work) {
        work.spend(4 * table.workPerPass());
        int[] needs = table.needsAfter(take);
        double missing = lostWeight;
        IntList left = new IntList();
        for (int row = 0; row < weights.length; row++) {
            if (!table.isCoverable(row)) {
                missing += weights[row];
            } else if (weights[row] > 0 && needs[row] > 0) {
                left.add(row);
            }
        }
        int[] kept = left.toArray();

        return new CoverSubproblem(
                table.submatrix(kept, weights, needs, keep),
                Indices.select(columns, keep),
                Indices.select(rows, kept),
                toOriginal(take),
                missing);
    }

    /** Gives up the rows that need more columns than are left to choose. */
    CoverSubproblem withNeedsAtMost(int count, WorkBudget work) {
        if (table.maxNeed <= count) {
            return this;
        }
        int[] needs = Arrays.stream(table.needs)
                .map(need -> need > count ? Integer.MAX_VALUE : need)
                .toArray();
        return new CoverSubproblem(table.withNeeds(needs), columns, rows, fixedIn, lostWeight)
                .restricted(new int[0], Indices.upTo(columns.length), work);
    }

    /**
     * Removes dominated columns and rows, and fixes essential columns, until a pass hardly shrinks the table
     * (Toregas and ReVelle, 1973). Some optimal solution within the allowance survives. Unless it is stopped, every row
     * of the result can be covered.
     */
    CoverSubproblem reduced(double allowance, WorkBudget work) {
        CoverSubproblem reduced = this;
        for (long before = Long.MAX_VALUE;
                reduced.table.workPerPass() < MAX_KEPT_SHARE * before || reduced.table.uncoverableWeight() > 0; ) {
            before = reduced.table.workPerPass();
            int[] maximal = reduced.table.maximalColumns(work);
            reduced = maximal.length < reduced.columns.length ? reduced.restricted(new int[0], maximal, work) : reduced;
            reduced = reduced.withFewerRows(allowance, work);
            if (work.isStopped()) {
                break;
            }
        }
        return reduced;
    }

    /**
     * Merges rows with the same columns and the same need. A row that is heavier than the allowance must be covered, so
     * its columns are essential if it needs them all, and any row that has all of its columns and needs no more is
     * redundant.
     */
    private CoverSubproblem withFewerRows(double allowance, WorkBudget work) {
        int[][] columnsOf = table.columnsOf;
        int[] needs = table.needs;
        Supersets supersets = new Supersets(columnsOf, table.rowsOf, work);
        boolean[] isImplied = new boolean[table.rows()];
        boolean[] isNeeded = new boolean[table.columns()];
        double[] weights = table.weights.clone();
        Map<Integer, Integer> firstWithHash = new HashMap<>();
        for (int row = 0; row < weights.length; row++) {
            Integer duplicate = firstWithHash.putIfAbsent(Arrays.hashCode(columnsOf[row]) + (needs[row] << 24), row);
            if (duplicate != null
                    && needs[duplicate] == needs[row]
                    && Arrays.equals(columnsOf[duplicate], columnsOf[row])) {
                weights[duplicate] += weights[row];
                weights[row] = 0;
            }
        }
        for (int row = 0; row < weights.length; row++) {
            if (weights[row] > Math.max(0, allowance - lostWeight) && table.isCoverable(row) && !isImplied[row]) {
                int need = needs[row];
                for (int at = 0; at < need; at++) {
                    isNeeded[columnsOf[row][at]] |= columnsOf[row].length == need;
                }
                supersets.mark(row, other -> needs[other] <= need, isImplied);
                isImplied[row] = false;
            }
        }
        Arrays.setAll(weights, row -> isImplied[row] ? 0 : weights[row]);
        return restricted(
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
