package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.IndexSet;

/**
 * The chosen columns of a {@link CoverSearch}, with the score of every column kept up to date. Each row has a penalty
 * for being uncovered, which the search may change. Not thread-safe.
 */
abstract sealed class CoverState permits SingleCoverState, MultipleCoverState {
    final CoverTable table;
    final double[] penalties;

    /** In penalties, what adding each column would gain or, if it is chosen, what dropping it would lose. */
    final double[] scores;

    /** Scratch space: by how much an entering column would lessen each chosen column's loss. */
    final double[] extras;

    final IndexSet columnsWithExtra;

    /** For each row, how many chosen columns it has. */
    final int[] coverCounts;

    final IndexSet chosen;

    /** The uncovered rows that could be covered. Their weight is {@link #missedWeight}. */
    final IndexSet uncoveredRows;

    double missedWeight;

    /** The work that has been done, but not yet charged to a budget. */
    long pendingWork;

    /** Chooses no column. The scores are valid after {@link #resetPenalties}. */
    CoverState(CoverTable table) {
        this.table = table;
        penalties = new double[table.rows()];
        scores = new double[table.columns()];
        extras = new double[table.columns()];
        columnsWithExtra = new IndexSet(table.columns());
        coverCounts = new int[table.rows()];
        chosen = new IndexSet(table.columns());
        uncoveredRows = new IndexSet(table.rows());
        for (int row = 0; row < coverCounts.length; row++) {
            if (table.isCoverable(row)) {
                uncoveredRows.add(row);
            }
        }
    }

    abstract void open(int column);

    abstract void close(int column);

    /** Adds to the scores what a row contributes to them for this much penalty. */
    abstract void addScores(int row, double penalty);

    /** Works out the {@link #extras} for a column that is not chosen. */
    abstract void addExtras(int entering);

    /** In penalties, what a row gains by one more column when it lacks so many. */
    abstract double credit(int lacking);

    /** How many more columns a row needs. It is negative if the row has some to spare. */
    final int lacking(int row) {
        return table.needs[row] - coverCounts[row];
    }

    /** Sets every penalty to 1 or to the row's weight, and computes the scores from scratch. */
    final void resetPenalties(boolean areEqual) {
        Arrays.setAll(penalties, row -> areEqual ? 1 : table.weights[row]);
        Arrays.fill(scores, 0);
        missedWeight = 0;
        for (int row = 0; row < coverCounts.length; row++) {
            missedWeight += uncoveredRows.contains(row) ? table.weights[row] : 0;
            addScores(row, penalties[row]);
        }
        pendingWork += 4L * coverCounts.length + scores.length;
    }

    final void addExtra(int member, double amount) {
        if (!columnsWithExtra.contains(member)) {
            columnsWithExtra.add(member);
        }
        extras[member] += amount;
    }

    final void addToColumns(int row, double amount) {
        for (int column : table.columnsOf[row]) {
            scores[column] += amount;
        }
        pendingWork += table.columnsOf[row].length + 4;
    }

    /** For tests: whether the incremental data agree with a computation from scratch. */
    final boolean isConsistent() {
        double[] fresh = new double[scores.length];
        boolean holds = true;
        for (int row = 0; row < coverCounts.length; row++) {
            holds &= coverCounts[row]
                            == Arrays.stream(table.columnsOf[row])
                                    .filter(chosen::contains)
                                    .count()
                    && uncoveredRows.contains(row) == (lacking(row) > 0 && table.isCoverable(row));
            for (int column : table.isCoverable(row) ? table.columnsOf[row] : new int[0]) {
                fresh[column] += penalties[row] * credit(lacking(row) + (chosen.contains(column) ? 1 : 0));
            }
        }
        double noise = 1e-9
                * (Arrays.stream(penalties).sum() + Arrays.stream(table.weights).sum());
        return holds
                && Math.abs(table.uncoverableWeight() + missedWeight - table.uncovered(chosen.toArray())) <= noise
                && IntStream.range(0, fresh.length)
                        .allMatch(column -> Math.abs(fresh[column] - scores[column]) <= noise);
    }
}
