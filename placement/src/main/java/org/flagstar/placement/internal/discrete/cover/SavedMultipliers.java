package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The latest multipliers for the rows and entries of a table, from which the ascent for each of its subproblems starts. Not thread-safe.
 */
final class SavedMultipliers {
    private final CoverTable whole;

    /** NaN for a row that has had none. */
    private final double[] ofRows;

    /** The caps of {@link MaximalCoverDual} for each column's rows; null until the column has had some. */
    private final double[] @Nullable [] caps;

    SavedMultipliers(CoverTable whole) {
        this.whole = whole;
        ofRows = new double[whole.rows()];
        Arrays.fill(ofRows, Double.NaN);
        caps = new double[whole.columns()][];
    }

    /** Returns a multiplier for each row of a subproblem and then, if they are wanted, a cap for each entry. */
    double[] startFor(CoverSubproblem node, boolean withCaps) {
        int entries = withCaps
                ? Arrays.stream(node.table().rowsOf)
                        .mapToInt(rows -> rows.length)
                        .sum()
                : 0;
        double[] start = new double[node.rows().length + entries];
        copy(node, start, false);
        return start;
    }

    void save(CoverSubproblem node, double[] multipliers) {
        copy(node, multipliers, true);
    }

    private void copy(CoverSubproblem node, double[] multipliers, boolean isSaving) {
        int[] rows = node.rows();
        for (int row = 0; row < rows.length; row++) {
            copy(ofRows, rows[row], multipliers, row, isSaving);
        }
        for (int column = 0, entry = rows.length; entry < multipliers.length; column++) {
            int original = node.columns()[column];
            int[] originalRows = whole.rowsOf[original];
            double[] saved = Objects.requireNonNullElseGet(caps[original], () -> new double[originalRows.length]);
            caps[original] = saved;
            int at = 0;
            for (int row : node.table().rowsOf[column]) {
                while (originalRows[at] != rows[row]) {
                    at++;
                }
                copy(saved, at, multipliers, entry++, isSaving);
            }
        }
    }

    private static void copy(double[] saved, int there, double[] multipliers, int here, boolean isSaving) {
        if (isSaving) {
            saved[there] = multipliers[here];
        } else {
            multipliers[here] = saved[there];
        }
    }
}
