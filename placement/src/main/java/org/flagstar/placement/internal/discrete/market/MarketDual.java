package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;

/**
 * Makes the {@link MarketCut}s of a table in which some columns are open already and some are still free. Not
 * thread-safe.
 *
 * <p>A row's share g(S) = S / (1 + S) is concave, so it lies below its tangent α + g′(s) · S at any threshold s. A site
 * is open wholly or not at all, so one whose pull a exceeds s saves only g(a) − α, and not g′(s) · a. The threshold is
 * the row's Lagrange multiplier. With s = 0 the savings are the greedy gains, and the cut is the submodular one of
 * Nemhauser and Wolsey (1981); with no pull above s it is the outer approximation of Ljubić and Moreno (2018).
 *
 * <p>For fractions y_j of the sites, the cut is lowest where Σ y_j · min(1, a_j / s) = 1. Each row solves that by
 * itself, so fractions that were found for aggregated demand give good multipliers for the true demand too.
 */
public final class MarketDual {
    private static final int MAX_NEWTON_STEPS = 8;

    /** The thresholds are final once a step changes the rows' shares at them by less than this part of their sum. */
    private static final double TOLERANCE = 0.005;

    /** Columns with less than this part of the mean fraction are left out of the thresholds. */
    private static final double NEGLIGIBLE = 3e-3;

    private final MarketTable table;
    private final int[] free;
    private final int count;

    /** For each row, 1 plus the pulls of the open columns. */
    private final double[] totals;

    private final double[] left;
    private final double won;
    private final double[] thresholds;
    private final double[] intercepts;
    private final double[] slopes;
    private long work;

    /** Prepares the cuts for so many more sites among the free columns. */
    public MarketDual(MarketTable table, int[] open, int[] free, int count) {
        this.table = table;
        this.free = free;
        this.count = count;
        totals = table.sumsOf(open);
        left = new double[table.rows];
        double sum = table.secured;
        for (int row = 0; row < table.rows; row++) {
            left[row] = table.stakes[row] / (1 + totals[row]);
            sum += left[row] * totals[row];
            totals[row] += 1;
        }
        won = sum;
        thresholds = new double[table.rows];
        intercepts = new double[table.rows];
        slopes = new double[table.rows];
        // The greedy gains of a single site are exact.
        Arrays.fill(thresholds, count > 1 ? Double.POSITIVE_INFINITY : 0);
        work = (open.length + 4L) * table.rows;
    }

    /** The number of pulls that have been read. */
    long work() {
        return work;
    }

    /** The lowest cut at some fractions. Both they and the savings are in the order of the free columns. */
    public MarketCut cutAt(double[] fractions) {
        int steps = count > 1 ? 0 : MAX_NEWTON_STEPS;
        while (steps < MAX_NEWTON_STEPS && moveThresholds(fractions)) {
            steps++;
        }
        double constant = 0;
        for (int row = 0; row < table.rows; row++) {
            double share = shareAt(row);
            double total = totals[row] + thresholds[row];
            intercepts[row] = left[row] * share * share;
            slopes[row] = table.stakes[row] / (total * total);
            constant += intercepts[row];
        }
        work += (free.length + 4L) * table.rows;
        return new MarketCut(
                won + constant,
                Arrays.stream(free)
                        .mapToDouble(column -> savingOf(table, column))
                        .toArray());
    }

    /** The saving, in the last cut, of a column of any table that has the same rows. */
    public double savingOf(MarketTable other, int column) {
        double[] pulls = other.pulls;
        int first = column * other.rows;
        double saving = 0;
        for (int row = 0; row < thresholds.length; row++) {
            double pull = pulls[first + row];
            saving += pull <= thresholds[row]
                    ? slopes[row] * pull
                    : left[row] * pull / (totals[row] + pull) - intercepts[row];
        }
        return saving;
    }

    private double shareAt(int row) {
        return thresholds[row] == Double.POSITIVE_INFINITY ? 1 : thresholds[row] / (totals[row] + thresholds[row]);
    }

    /**
     * Takes a step of Newton's method in 1 / s, in which the equation is concave. Returns whether another is needed.
     */
    private boolean moveThresholds(double[] fractions) {
        double[] pulls = table.pulls;
        double[] pullBelow = new double[table.rows];
        double[] sitesAbove = new double[table.rows];
        for (int at = 0; at < free.length; at++) {
            double fraction = fractions[at];
            int first = free[at] * table.rows;
            if (fraction > NEGLIGIBLE * count / free.length) {
                for (int row = 0; row < thresholds.length; row++) {
                    if (pulls[first + row] <= thresholds[row]) {
                        pullBelow[row] += fraction * pulls[first + row];
                    } else {
                        sitesAbove[row] += fraction;
                    }
                }
                work += table.rows;
            }
        }
        double change = 0;
        double sum = 0;
        for (int row = 0; row < table.rows; row++) {
            double before = shareAt(row);
            thresholds[row] = sitesAbove[row] < 1 ? pullBelow[row] / (1 - sitesAbove[row]) : Double.POSITIVE_INFINITY;
            change += left[row] * Math.abs(shareAt(row) - before);
            sum += left[row] * before;
        }
        work += 4L * table.rows;
        return change > TOLERANCE * sum;
    }
}
