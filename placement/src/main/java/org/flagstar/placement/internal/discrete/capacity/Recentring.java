package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.IntList;

/** Moves a site with all its requests to a closed column nearby where they cost less. Not thread-safe. */
final class Recentring {
    /** A site is re-centred among so many of the columns next to it. */
    private static final int CENTRES = 6;

    private final SearchState state;
    private final LocationModel model;
    private final CostTable table;
    private final Neighbourhoods neighbourhoods;
    long work;

    Recentring(SearchState state, Neighbourhoods neighbourhoods) {
        this.state = state;
        this.neighbourhoods = neighbourhoods;
        model = state.model;
        table = model.table();
    }

    /** Moves an open candidate to the median of its requests, and returns the column that it ends at. No site shrinks on the way. */
    int moveToMedian(int start) {
        int column = start;
        for (int before = -1; column != before && state.members(column).size() > 0; ) {
            before = column;
            column = stepToMedian(column, false);
        }
        state.commit();
        return column;
    }

    double costOfMembers(int column) {
        IntList members = state.members(column);
        double cost = 0;
        for (int at = 0; at < members.size(); at++) {
            cost += state.costOf[members.get(at)];
        }
        return cost;
    }

    /**
     * Moves a site with its requests to the best of the closed columns next to it, and returns the column that it is then at.
     *
     * @param mayBreakLimits whether it may pay for breaking the limits there; if not, it keeps to columns that allow as much
     */
    int stepToMedian(int column, boolean mayBreakLimits) {
        IntList members = state.members(column);
        int[] near = neighbourhoods.rowsNear(column);
        int[] others = table.row(near.length > 0 ? near[0] : state.rowOf(members.get(0)))
                .sites();
        int best = column;
        double least = costOfMembers(column) + ownCost(column, column);
        for (int at = 0; at < Math.min(others.length, Math.min(CENTRES + 1, table.rowLength)); at++) {
            int other = others[at];
            if (state.isOwn[other]
                    && !state.isOpen[other]
                    && (mayBreakLimits || model.violation(other, state.loadAt[column]) <= state.violation(column))) {
                double cost = ownCost(other, column);
                for (int place = 0; place < members.size() && cost < least; place++) {
                    int request = members.get(place);
                    cost += state.weights[request] * model.pairs().between(state.rowOf(request), other);
                    work += 4;
                }
                best = cost < least * (1 - 1e-12) ? other : best;
                least = Math.min(least, cost);
            }
        }
        if (best != column) {
            state.open(best, state.rates[column], state.prices[column]);
            while (members.size() > 0) {
                int request = members.get(members.size() - 1);
                state.remove(request);
                state.assign(
                        request, best, state.weights[request] * model.pairs().between(state.rowOf(request), best));
                work += 30;
            }
            state.close(column);
        }
        return best;
    }

    /** What a column would cost to open, and would charge, in the place of another. */
    private double ownCost(int column, int inPlaceOf) {
        return model.sites().openingCosts()[column]
                + state.rates[inPlaceOf] * model.violation(column, state.loadAt[inPlaceOf]);
    }
}
