package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Reassigns a few rows between two sites, by enumerating every nonempty subset to move and taking the best, even if
 * it is worse than moving none. Where capacities are tight, a gain needs loads that add up almost exactly, which greedy
 * insertion seldom finds. Not thread-safe.
 */
final class PairExchange {
    /** The most rows in an exchange. Each one more doubles both the work and the subsets that might fit. */
    static final int MAX_ROWS = 8;

    private final SearchState state;

    // For each row: its cost at the other site, and how moving it changes the cost and the first site's load.
    private final double[] otherCosts = new double[MAX_ROWS];
    private final double[] costSteps = new double[MAX_ROWS];
    private final double[] loadSteps = new double[MAX_ROWS];

    PairExchange(SearchState state) {
        this.state = state;
    }

    /**
     * Exchanges among up to {@link #MAX_ROWS} rows of two columns, overwriting their list. Returns the work
     * done.
     */
    long apply(IntList rows, int first, int second) {
        int size = 0;
        for (int at = 0; at < rows.size(); at++) {
            int row = rows.get(at);
            int other = state.columnOf[row] == first ? second : first;
            otherCosts[size] = state.costAt(row, other);
            if (otherCosts[size] < Double.POSITIVE_INFINITY) {
                costSteps[size] = otherCosts[size] - state.costOf[row];
                loadSteps[size] = other == first ? state.loads[row] : -state.loads[row];
                rows.set(size++, row);
            }
        }
        for (int moved = bestSubset(size, first, second); moved != 0; moved &= moved - 1) {
            int at = Integer.numberOfTrailingZeros(moved);
            int row = rows.get(at);
            int other = state.columnOf[row] == first ? second : first;
            state.remove(row);
            state.assign(row, other, otherCosts[at]);
        }
        return 20L * size + (1L << size);
    }

    /** The best subset as a bit mask. Subsets are visited in Gray-code order, so each differs from the last by one. */
    private int bestSubset(int size, int first, int second) {
        LocationModel model = state.model;
        double cost = 0;
        double shift = 0;
        double least = Double.POSITIVE_INFINITY;
        int best = 0;
        for (int step = 1; step < 1 << size; step++) {
            int at = Integer.numberOfTrailingZeros(step);
            cost += costSteps[at];
            shift += loadSteps[at];
            costSteps[at] = -costSteps[at];
            loadSteps[at] = -loadSteps[at];
            double value = cost
                    + state.penaltyRates[first] * model.violation(first, state.loadAt[first] + shift)
                    + state.penaltyRates[second] * model.violation(second, state.loadAt[second] - shift);
            if (value < least) {
                least = value;
                best = step ^ step >>> 1;
            }
        }
        return best;
    }
}
