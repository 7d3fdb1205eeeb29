package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;

/**
 * The state for a table in which some rows need several columns. Only the last of those truly gains anything, so scores
 * that were exact would not lead a search to the first. A row that lacks d columns therefore gives the next one a
 * <em>credit</em> of 1 / (1 + (d − 1) × steepness) of its penalty. With a steepness of 0 every column that is needed
 * counts alike, with 1 a column gets its share of what the d would gain together, and in the limit the scores are
 * exact.
 */
final class MultipleCoverState extends CoverState {
    private static final int[] NO_COLUMNS = {};

    /** Each row's chosen columns come first in its array, in no order. */
    private final int[][] holders;

    private final boolean[] isCoverable;

    /** The credit for each number of columns that a row may lack. */
    private final double[] credits;

    MultipleCoverState(CoverTable table) {
        super(table);
        holders = new int[table.rows()][];
        Arrays.fill(holders, NO_COLUMNS);
        isCoverable = new boolean[table.rows()];
        for (int row = 0; row < holders.length; row++) {
            isCoverable[row] = table.isCoverable(row);
        }
        credits = new double[table.maxNeed + 2];
        setSteepness(1);
    }

    /** The scores are valid again after {@link #resetPenalties}. */
    void setSteepness(double steepness) {
        Arrays.setAll(credits, lacking -> lacking == 0 ? 0 : 1 / (1 + (lacking - 1) * steepness));
    }

    @Override
    double credit(int lacking) {
        return credits[Math.max(0, lacking)];
    }

    @Override
    void open(int column) {
        double own = 0;
        for (int row : table.rowsOf[column]) {
            own += shift(row, 1);
            if (coverCounts[row] == holders[row].length) {
                holders[row] = Arrays.copyOf(holders[row], 2 * coverCounts[row] + 2);
            }
            holders[row][coverCounts[row]++] = column;
            if (lacking(row) == 0) {
                uncoveredRows.remove(row);
                missedWeight -= table.weights[row];
            }
        }
        scores[column] = own;
        chosen.add(column);
        pendingWork += 6L * table.rowsOf[column].length;
    }

    @Override
    void close(int column) {
        double own = 0;
        for (int row : table.rowsOf[column]) {
            int at = 0;
            while (holders[row][at] != column) {
                at++;
            }
            holders[row][at] = holders[row][--coverCounts[row]];
            own += shift(row, -1);
            if (lacking(row) == 1) {
                uncoveredRows.add(row);
                missedWeight += table.weights[row];
            }
        }
        scores[column] = own;
        chosen.remove(column);
        pendingWork += 6L * table.rowsOf[column].length;
    }

    /**
     * Changes the scores of a row's other columns for one that enters (1) or leaves (−1), and that the row does not
     * count at the moment. Returns the row's part of that column's own score.
     */
    private double shift(int row, int sign) {
        int lacking = lacking(row);
        if (lacking < 0 || !isCoverable[row]) {
            return 0;
        }
        double penalty = sign * penalties[row];
        add(
                row,
                penalty * (credit(lacking - 1) - credits[lacking]),
                penalty * (credits[lacking] - credits[lacking + 1]));
        return penalties[row] * credits[lacking];
    }

    @Override
    void addScores(int row, double penalty) {
        int lacking = lacking(row);
        if (lacking >= 0 && isCoverable[row]) {
            add(row, penalty * credits[lacking], penalty * credits[lacking + 1]);
        }
    }

    /** Adds to the gain of each of a row's columns that is not chosen, and to the loss of each that is. */
    private void add(int row, double gain, double loss) {
        if (gain != 0) {
            addToColumns(row, gain);
        }
        for (int at = 0; at < coverCounts[row]; at++) {
            scores[holders[row][at]] += loss - gain;
        }
    }

    /** A swap leaves alone a row that has both columns. Where it lacks some, the extra is therefore negative. */
    @Override
    void addExtras(int entering) {
        for (int row : table.rowsOf[entering]) {
            int lacking = lacking(row);
            if (coverCounts[row] > 0 && lacking >= 0 && isCoverable[row]) {
                double extra = penalties[row] * (credits[lacking + 1] - credits[lacking]);
                for (int at = 0; at < coverCounts[row]; at++) {
                    addExtra(holders[row][at], extra);
                }
                pendingWork += 3L * coverCounts[row];
            }
        }
    }
}
