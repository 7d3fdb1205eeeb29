package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.Comparator;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The recreate step of {@link RuinAndRecreate}: gives a removed row to the open column where its cost plus the
 * penalty for violating the limits is least. Not thread-safe.
 */
final class Insertion {
    /** How many of a row's nearest open sites are tried. More finds spare capacity farther away, and is slower. */
    static final int OPTIONS = 6;

    /**
     * The chance of skipping a better site, so that a ruin is not always recreated alike (the "blinks" of Christiaens
     * and Vanden Berghe, 2020). More is less greedy.
     */
    private static final double SKIP_CHANCE = 0.01;

    /**
     * A row that may go anywhere reads one of its entries for so many open sites, or the row's usual length if
     * that is more, before it tries them all. Less extends more rows, and scans all sites less often.
     */
    private static final int SITES_PER_ROW_ENTRY = 50;

    private final SearchState state;
    private final LocationModel model;
    private final CostTable table;
    private final Rng rng;
    private final boolean hasMinLoads;

    /** Whether a column's potential is added to its cost, so that rows are inserted by reduced cost. */
    boolean usesPotentials;

    long work;

    Insertion(SearchState state, Rng rng) {
        this.state = state;
        this.rng = rng;
        model = state.model;
        table = model.table();
        hasMinLoads = model.hasMinLoads();
    }

    /** Serves the unserved rows greedily, the heaviest first. */
    void serveAll() {
        Arrays.stream(state.unserved.toArray())
                .boxed()
                .sorted(Comparator.comparingDouble((Integer row) -> -state.loads[row])
                        .thenComparingInt(row -> row))
                .forEachOrdered(row -> {
                    state.remove(row);
                    insert(row, -1, Integer.MAX_VALUE);
                    state.commit();
                });
    }

    /**
     * Inserts a row, or leaves it unserved if that is allowed and cheaper, or no site can serve it.
     *
     * @param origin the column that it came from, or -1; all open columns up to that one are tried
     * @param wanted how many of its nearest open columns to try
     */
    void insert(int row, int origin, int wanted) {

        double weight = state.weights[row];
        double load = state.loads[row];
        int best = SearchState.UNSERVED;
        double bestCost = 0;
        double least = unservedCost(row);
        CostRow near = table.row(row);
        int[] sites = near.sites();
        boolean[] isOpen = state.isOpen;
        boolean isBeforeOrigin = origin >= 0 && isOpen[origin];
        int left = Math.min(wanted, state.open.size());
        int at = 0;
        for (; left > 0 || isBeforeOrigin; at++) {
            while (at < sites.length && !isOpen[sites[at]]) {
                at++;
            }
            // Extending a row is slow. An ordinary move that has found a site stops at the usual length of a row, and a
            // move that may go anywhere soon does better to try every open column.
            if (at >= table.rowLength && wanted == OPTIONS && best >= 0 && !isBeforeOrigin) {
                // How far the row has been extended depends on other threads, so it must not affect the work.
                at = table.rowLength;
                break;
            }
            if (at >= Math.max(table.rowLength, state.open.size() / SITES_PER_ROW_ENTRY)
                    && wanted > OPTIONS
                    && model.hasFastPairs()) {
                insertAnywhere(row);
                return;
            }
            if (at == sites.length) {
                if (near.isComplete()) {
                    break;
                }
                near = table.extended(row, near);
                sites = near.sites();
                at--;
                continue;
            }
            int column = sites[at];
            double cost = weight * near.costs()[at];
            // The remaining sites cost more, and only one below its minimum load could make up for that.
            if (cost >= least && !hasMinLoads) {
                break;
            }
            left--;
            isBeforeOrigin &= column != origin;
            double charge = charge(column, load);
            if (cost + charge < least && !(left > 0 && rng.chance(SKIP_CHANCE) && best >= 0)) {

                least = cost + charge;
                best = column;
                bestCost = cost;
                if (charge == 0 && !hasMinLoads) {
                    break;
                }
            }
            work += 8;
        }
        work += at / 2 + 40;
        state.assign(row, best, bestCost);
    }

    private void insertAnywhere(int row) {
        int best = SearchState.UNSERVED;
        double bestCost = 0;
        double least = unservedCost(row);
        for (int site = 0; site < state.open.size(); site++) {
            int column = state.open.get(site);
            double charge = charge(column, state.loads[row]);
            double cost = charge < least ? state.costAt(row, column) : Double.POSITIVE_INFINITY;
            if (cost + charge < least) {
                least = cost + charge;
                best = column;
                bestCost = cost;
            }
        }
        work += 40 + 3L * state.open.size();
        state.assign(row, best, bestCost);
    }

    private double unservedCost(int row) {
        return model.rows().allowsUnserved() ? state.weights[row] * model.rows().penalty() : Double.POSITIVE_INFINITY;
    }

    /** What more load adds to a column's penalty and potential. It is negative if it helps to meet a minimum load. */
    private double charge(int column, double load) {
        double violation = model.violation(column, state.loadAt[column] + load) - state.violation(column);
        double potential = usesPotentials ? state.potentials[column] : 0;
        // The potential values capacity that others could have used, so it is not paid on load beyond a limit.
        return state.penaltyRates[column] * violation + potential * (load - Math.abs(violation));
    }
}
