package org.flagstar.placement.internal.discrete.median;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.model.CostRow;

/**
 * A table in which some columns are decided, with its Lagrangian relaxation. Give each row a price, and let a column save
 * what its rows' prices exceed their costs by. No picks then cost less than all prices together, less the savings of the
 * columns that save most (Narula, Ogbu and Samuelsson, 1977; Beasley, 1985). Immutable.
 */
final class Subproblem {
    static final byte FREE = 0;
    static final byte OPEN = 1;
    static final byte CLOSED = 2;

    final byte[] states;
    final int[] free;
    final int[] open;

    /** How many free columns are still to be picked. */
    final int wanted;

    /** No price may be higher, as the columns beyond are not listed. */
    final double[] caps;

    final double[] weights;
    private final Spread spread;
    private final int[][] sites;
    private final double[][] costs;

    private Subproblem(
            byte[] states, int total, double[] caps, double[] weights, Spread spread, int[][] sites, double[][] costs) {
        this.states = states;
        this.caps = caps;
        this.weights = weights;
        this.spread = spread;
        this.sites = sites;
        this.costs = costs;
        free = IntStream.range(0, states.length)
                .filter(column -> states[column] == FREE)
                .toArray();
        open = IntStream.range(0, states.length)
                .filter(column -> states[column] == OPEN)
                .toArray();
        wanted = total - open.length;
    }

    /** The whole table. The best prices lie below the second nearest of good picks, so the third is cap enough. */
    static Subproblem of(CostTable table, Spread ofPoints, int[] good) {
        Spread spread = ofPoints.ofRows(table);
        boolean[] isOpen = table.opened(good);
        double[] caps = new double[table.size()];
        int[][] sites = new int[caps.length][];
        double[][] costs = new double[caps.length][];
        for (int row = 0; row < caps.length; row++) {
            caps[row] = table.cost(row, isOpen, 3) + spread.radii()[row];
            CostRow near = table.row(row);
            while (!near.isComplete() && near.costs()[near.length() - 1] < caps[row] + spread.radii()[row]) {
                near = table.longer(row, near);
            }
            sites[row] = near.sites();
            costs[row] = near.costs();
        }
        byte[] states = new byte[table.columns];
        Arrays.fill(states, table.candidates, states.length, OPEN);
        int fixed = table.columns - table.candidates;
        Subproblem whole = new Subproblem(states, table.count + fixed, caps, table.weights, spread, sites, costs);
        return fixed == 0 ? whole : whole.narrowed(states);
    }

    /** The same with more decisions. Closed columns leave the rows, and an open one caps the price. */
    Subproblem narrowed(byte[] decided) {
        double[] lower = caps.clone();
        int[][] keptSites = new int[caps.length][];
        double[][] keptCosts = new double[caps.length][];
        int[] someSites = new int[states.length];
        double[] someCosts = new double[states.length];
        for (int row = 0; row < caps.length; row++) {
            double radius = spread.radii()[row];
            int length = 0;
            for (int at = 0; at < sites[row].length && costs[row][at] < lower[row] + radius; at++) {
                byte state = decided[sites[row][at]];
                lower[row] = state == OPEN ? Math.min(lower[row], costs[row][at] + radius) : lower[row];
                someSites[length] = sites[row][at];
                someCosts[length] = costs[row][at];
                length += state == CLOSED ? 0 : 1;
            }
            keptSites[row] = Arrays.copyOf(someSites, length);
            keptCosts[row] = Arrays.copyOf(someCosts, length);
        }
        return new Subproblem(decided, wanted + open.length, lower, weights, spread, keptSites, keptCosts);
    }

    /** Whether there is at most one way to pick. */
    boolean isDecided() {
        return wanted == 0 || wanted == free.length;
    }

    /** Fills in every column's savings, and how many of each row's columns have any. Returns the sum of those counts. */
    long save(double[] prices, double[] savings, int[] counts) {
        Arrays.fill(savings, 0);
        long visits = 0;
        for (int row = 0; row < prices.length; row++) {
            int[] near = sites[row];
            double[] own = costs[row];
            double price = prices[row];
            double weight = weights[row];
            double radius = spread.radii()[row];
            int at = 0;
            for (; at < near.length && own[at] < price - radius; at++) {
                savings[near[at]] += weight * (price - own[at]);
            }
            for (; at < near.length && own[at] < price + radius; at++) {
                savings[near[at]] += weight * Patch.meanExcess(price - own[at], spread.variances()[row], radius);
            }
            counts[row] = at;
            visits += at;
        }
        return visits;
    }

    /** By how much each row is served less than once: the bound's slope in its price, for each unit of weight. */
    void shortfalls(double[] prices, int[] counts, boolean[] isPicked, double[] slopes) {
        for (int row = 0; row < prices.length; row++) {
            int[] near = sites[row];
            double slope = 1;
            for (int at = 0; at < counts[row]; at++) {
                if (isPicked[near[at]]) {
                    slope -= shareWithin(prices[row] - costs[row][at], row);
                }
            }
            slopes[row] = slope;
        }
    }

    private double shareWithin(double margin, int row) {
        return margin >= spread.radii()[row]
                ? 1
                : (1 + margin / Math.sqrt(margin * margin + spread.variances()[row] + Double.MIN_NORMAL)) / 2;
    }
}
