package org.flagstar.placement.internal.discrete.cover;

/** The state for a table in which every row needs one column, so that a row adds to the loss of at most one. */
final class SingleCoverState extends CoverState {
    /** For each row, the exclusive or of its chosen columns, which is that column if there is only one. */
    private final int[] owners;

    SingleCoverState(CoverTable table) {
        super(table);
        owners = new int[table.rows()];
    }

    @Override
    double credit(int lacking) {
        return lacking == 1 ? 1 : 0;
    }

    @Override
    void open(int column) {
        double own = 0;
        for (int row : table.rowsOf[column]) {
            if (coverCounts[row] == 0) {
                uncoveredRows.remove(row);
                missedWeight -= table.weights[row];
                own += penalties[row];
                addToColumns(row, -penalties[row]);
            } else if (coverCounts[row] == 1) {
                scores[owners[row]] -= penalties[row];
            }
            coverCounts[row]++;
            owners[row] ^= column;
        }
        scores[column] = own;
        chosen.add(column);
        pendingWork += 3L * table.rowsOf[column].length;
    }

    @Override
    void close(int column) {
        scores[column] = 0;
        for (int row : table.rowsOf[column]) {
            coverCounts[row]--;
            owners[row] ^= column;
            if (coverCounts[row] == 0) {
                uncoveredRows.add(row);
                missedWeight += table.weights[row];
                addToColumns(row, penalties[row]);
            } else if (coverCounts[row] == 1) {
                scores[owners[row]] += penalties[row];
            }
        }
        chosen.remove(column);
        pendingWork += 3L * table.rowsOf[column].length;
    }

    @Override
    void addScores(int row, double penalty) {
        if (uncoveredRows.contains(row)) {
            addToColumns(row, penalty);
        } else if (coverCounts[row] == 1) {
            scores[owners[row]] += penalty;
        }
    }

    @Override
    void addExtras(int entering) {
        for (int row : table.rowsOf[entering]) {
            if (coverCounts[row] == 1) {
                addExtra(owners[row], penalties[row]);
            }
        }
    }
}
