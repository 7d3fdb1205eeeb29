package org.flagstar.placement.internal.discrete.interchange;

import java.util.function.IntFunction;

/**
 * What the columns of an {@link Interchange} cost while they are open, and the running total of that. A candidate pays
 * its own cost, and a penalty for each open candidate that it is in conflict with. Not thread-safe.
 */
final class OpeningCosts {
    private static final int[] NO_NEIGHBOURS = {};
    static final IntFunction<int[]> NO_CONFLICTS = column -> NO_NEIGHBOURS;

    /** Each column's cost, with its penalties. Only this class changes it. */
    final double[] costs;

    final double penalty;
    private final double[] own;
    private final IntFunction<int[]> conflicts;
    private final int[] openNeighbours;
    private int pairs;

    // The total, and its rounding error. Without the second, a very dear site would take the last digits of the others'
    // costs with it when it closes.
    private double sum;
    private double error;

    OpeningCosts(double[] own, IntFunction<int[]> conflicts, double penalty) {
        this.own = own;
        this.conflicts = conflicts;
        this.penalty = penalty;
        costs = own.clone();
        openNeighbours = new int[own.length];
    }

    double total() {
        return sum + error;
    }

    /** How many pairs of open candidates are in conflict. */
    int pairs() {
        return pairs;
    }

    /** The candidates that are in conflict with one. */
    int[] neighbours(int column) {
        return conflicts.apply(column);
    }

    /**
     * What a swap adds to the columns' own costs. It is not taken from the total, so that costs which dwarf the travel
     * cancel exactly.
     */
    double addedBy(int out, int in) {
        return (in < 0 ? 0 : own[in]) - (out < 0 ? 0 : own[out]);
    }

    /** Counts a column as opened (sign 1) or closed (sign -1), and returns the columns whose cost that changes. */
    int[] charge(int column, int sign) {
        add(sign * costs[column]);
        pairs += sign * openNeighbours[column];
        int[] neighbours = neighbours(column);
        for (int other : neighbours) {
            openNeighbours[other] += sign;
            costs[other] = own[other] + penalty * openNeighbours[other];
        }
        return neighbours;
    }

    /** Adds with Knuth's two-sum, which gives the rounding error exactly. */
    private void add(double more) {
        double next = sum + more;
        double taken = next - sum;
        error += (sum - (next - taken)) + (more - taken);
        sum = next;
    }
}
