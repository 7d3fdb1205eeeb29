package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.Comparator;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.Rng;

/** Puts a request that was removed back where it costs least, with the charges for breaking limits. Not thread-safe. */
final class Insertion {
    /** A request goes back to one of so many of its nearest open sites. */
    static final int OPTIONS = 6;

    /** The chance that a better site is passed over, so that the same ruin need not be recreated in the same way. */
    private static final double BLINK = 0.01;

    private final SearchState state;
    private final LocationModel model;
    private final CostTable table;
    private final Rng rng;
    private final boolean hasMinLoads;

    /** Whether the columns also charge their prices, so that requests go by their reduced costs. */
    boolean isPriced;

    long work;

    Insertion(SearchState state, Rng rng) {
        this.state = state;
        this.rng = rng;
        model = state.model;
        table = model.table();
        hasMinLoads = model.hasMinLoads();
    }

    /** Serves the unserved requests greedily, the heaviest first. */
    void serveAll() {
        Arrays.stream(state.unserved.toArray())
                .boxed()
                .sorted(Comparator.comparingDouble((Integer request) -> -state.loads[request])
                        .thenComparingInt(request -> request))
                .forEachOrdered(request -> {
                    state.remove(request);
                    insert(request, -1, Integer.MAX_VALUE);
                    state.commit();
                });
    }

    /** Gives a request to the column where it costs least with the charges, of so many that are open and nearest and of
     * those that are nearer than its origin. */
    void insert(int request, int origin, int wanted) {
        int row = state.rowOf(request);
        double weight = state.weights[request];
        double load = state.loads[request];
        int best = SearchState.UNSERVED;
        double bestCost = 0;
        double least = refusalCost(request);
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
            // To grow a row is dear. An ordinary move that has a choice looks no farther than every row goes, and one
            // that may go
            // anywhere soon does better to try all the open columns.
            if (at >= table.rowLength && wanted == OPTIONS && best >= 0 && !isBeforeOrigin) {
                // How far the row has grown depends on other threads, so it must not show in the work.
                at = table.rowLength;
                break;
            }
            if (at >= Math.max(table.rowLength, state.open.size() / 50) && wanted > OPTIONS && model.hasFastPairs()) {
                insertAnywhere(request);
                return;
            }
            if (at == sites.length) {
                if (near.isComplete()) {
                    break;
                }
                near = table.longer(row, near);
                sites = near.sites();
                at--;
                continue;
            }
            int column = sites[at];
            double cost = weight * near.costs()[at];
            // Only a site below its minimum load can pay for a request, and so beat a nearer one that charges nothing.
            if (cost >= least && !hasMinLoads) {
                break;
            }
            left--;
            isBeforeOrigin &= column != origin;
            double charge = charge(column, load);
            if (cost + charge < least
                    && !state.servesTwin(request, column)
                    && !(left > 0 && rng.chance(BLINK) && best >= 0)) {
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
        state.assign(request, best, bestCost);
    }

    private void insertAnywhere(int request) {
        int best = SearchState.UNSERVED;
        double bestCost = 0;
        double least = refusalCost(request);
        for (int site = 0; site < state.open.size(); site++) {
            int column = state.open.get(site);
            double charge = charge(column, state.loads[request]);
            double cost = charge < least
                    ? state.weights[request] * model.pairs().between(state.rowOf(request), column)
                    : Double.POSITIVE_INFINITY;
            if (cost + charge < least && !state.servesTwin(request, column)) {
                least = cost + charge;
                best = column;
                bestCost = cost;
            }
        }
        work += 40 + 3L * state.open.size();
        state.assign(request, best, bestCost);
    }

    private double refusalCost(int request) {
        return model.rows().mayRefuse() ? state.weights[request] * model.rows().penalty() : Double.POSITIVE_INFINITY;
    }

    /** What a column would charge for more load. It is negative if that helps it towards its minimum. */
    private double charge(int column, double load) {
        double violation = model.violation(column, state.loadAt[column] + load) - state.violation(column);
        double price = isPriced ? state.prices[column] : 0;
        // The price is for room that other requests could have used, so it is not paid on load that breaks a limit.
        return state.rates[column] * violation + price * (load - Math.abs(violation));
    }
}
