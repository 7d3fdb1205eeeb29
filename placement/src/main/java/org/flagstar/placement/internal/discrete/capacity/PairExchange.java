package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Shares a few requests between two sites in the best way but the present one, by trying all. Where capacities are tight, a
 * gain needs loads that add up almost exactly, and greedy insertion seldom meets those. Not thread-safe.
 */
final class PairExchange {
    /** Each further request doubles the work, and makes an exact fit twice as likely. */
    static final int MOST = 8;

    private final SearchState state;

    // For each request: what it would cost at the other site, how much more that is, and the load that the first site
    // would gain.
    private final double[] otherCosts = new double[MOST];
    private final double[] costSteps = new double[MOST];
    private final double[] loadSteps = new double[MOST];

    PairExchange(SearchState state) {
        this.state = state;
    }

    /** Moves some of up to {@link #MOST} requests, each of which is at one of two columns, to the other. Returns the work. */
    long apply(IntList requests, int first, int second) {
        LocationModel model = state.model;
        int size = 0;
        for (int at = 0; at < requests.size(); at++) {
            int request = requests.get(at);
            int other = state.columnOf[request] == first ? second : first;
            otherCosts[size] = state.weights[request] * model.pairs().between(state.rowOf(request), other);
            if (otherCosts[size] < Double.POSITIVE_INFINITY && !state.servesTwin(request, other)) {
                costSteps[size] = otherCosts[size] - state.costOf[request];
                loadSteps[size] = other == first ? state.loads[request] : -state.loads[request];
                requests.set(size++, request);
            }
        }
        for (int moved = bestSubset(size, first, second); moved != 0; moved &= moved - 1) {
            int at = Integer.numberOfTrailingZeros(moved);
            int request = requests.get(at);
            int other = state.columnOf[request] == first ? second : first;
            state.remove(request);
            state.assign(request, other, otherCosts[at]);
        }
        return 20L * size + (1L << size);
    }

    /** The subsets come in the order of a Gray code, so that each differs from the last by one request. */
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
                    + state.rates[first] * model.violation(first, state.loadAt[first] + shift)
                    + state.rates[second] * model.violation(second, state.loadAt[second] - shift);
            if (value < least) {
                least = value;
                best = step ^ step >>> 1;
            }
        }
        return best;
    }
}
