package org.flagstar.placement.internal.discrete.capacity;

import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Moves a site, with all its rows, to a nearby closed candidate where they cost less. This is the location step of
 * location-allocation, restricted to neighbouring candidates. Not thread-safe.
 */
final class Recentring {
    /** How many neighbouring candidates are tried in a step. More finds better centres, and is slower. */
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

    /** Repeats the step until it gains nothing, never adding to the violation, and returns the last column. */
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
     * Moves a site to the best of the closed candidates near it, if any is better, and returns its column.
     *
     * @param mayBreakLimits whether it may move to a candidate where its load violates the limits by more, at a penalty
     */
    int stepToMedian(int column, boolean mayBreakLimits) {
        IntList members = state.members(column);
        int[] near = neighbourhoods.rowsNear(column);
        int[] others = table.row(near.length > 0 ? near[0] : members.get(0)).sites();
        int best = column;
        double least = costOfMembers(column) + siteCost(column, column);
        for (int at = 0; at < Math.min(others.length, Math.min(CENTRES + 1, table.rowLength)); at++) {
            int other = others[at];
            if (state.isOwn[other]
                    && !state.isOpen[other]
                    && (mayBreakLimits || model.violation(other, state.loadAt[column]) <= state.violation(column))) {
                double cost = siteCost(other, column);
                for (int index = 0; index < members.size() && cost < least; index++) {
                    cost += state.costAt(members.get(index), other);
                    work += 4;
                }
                best = cost < least * (1 - 1e-12) ? other : best;
                least = Math.min(least, cost);
            }
        }
        if (best != column) {
            state.open(best, state.penaltyRates[column], state.potentials[column]);
            while (members.size() > 0) {
                int row = members.get(members.size() - 1);
                state.remove(row);
                state.assign(row, best, state.costAt(row, best));
                work += 30;
            }
            state.close(column);
        }
        return best;
    }

    /** A column's opening cost, plus its penalty if it had the load and the rate of another. */
    private double siteCost(int column, int inPlaceOf) {
        return model.sites().openingCosts()[column]
                + state.penaltyRates[inPlaceOf] * model.violation(column, state.loadAt[inPlaceOf]);
    }
}
