package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.Quickselect;

/**
 * A {@link LocationModel} with some columns fixed open or closed, as at a node of the branch and bound. Each multiplier
 * has an upper limit, so that a row need list only the columns that can matter to the {@link LagrangianDual}.
 * Immutable.
 */
final class Subproblem {
    static final byte FREE = 0;
    static final byte OPEN = 1;
    static final byte CLOSED = 2;

    final LocationModel model;
    final PatchDispersion dispersion;
    /** For each column, {@link #FREE}, {@link #OPEN} or {@link #CLOSED}. */
    final byte[] states;

    final int[] free;
    final int[] open;

    // How many of the free columns must still be opened, and how many may be.
    final int minToOpen;
    final int maxToOpen;

    /** The upper limit of each row's multiplier. Above it, columns that the row does not list would matter. */
    final double[] maxMultipliers;

    /**
     * The penalty for each unit by which a site is below its minimum load. A site's knapsack therefore takes rows that
     * lose up to so much for each unit of load, and the rows list their columns that much farther.
     */
    final double shortfallPenalty;

    // Each row's columns and their costs, the cheapest first.
    final int[][] sites;
    final double[][] costs;

    private Subproblem(
            LocationModel model,
            PatchDispersion dispersion,
            byte[] states,
            double[] maxMultipliers,
            double shortfallPenalty,
            int[][] sites,
            double[][] costs) {
        this.model = model;
        this.dispersion = dispersion;
        this.states = states;
        this.maxMultipliers = maxMultipliers;
        this.shortfallPenalty = shortfallPenalty;
        this.sites = sites;
        this.costs = costs;
        free = IntStream.range(0, states.length)
                .filter(column -> states[column] == FREE)
                .toArray();
        open = IntStream.range(0, states.length)
                .filter(column -> states[column] == OPEN)
                .toArray();
        int opened = open.length - (states.length - model.table().candidates);
        minToOpen = Math.max(0, model.sites().minOpen() - opened);
        maxToOpen = model.table().count - opened;
    }

    /**
     * The root problem. Without limits on the loads, good multipliers lie below a row's cost at the second nearest of
     * some good sites, so its cost at the third is the limit. Load limits can drive them higher, so they may then rise
     * to twice their starting values.
     *
     * @param ofPoints the dispersion of each point of the table's source
     * @param good the open candidates of a good solution
     * @param start the multipliers that the ascent will start from
     */
    static Subproblem of(LocationModel model, PatchDispersion ofPoints, int[] good, double[] start) {
        CostTable table = model.table();
        PatchDispersion dispersion = ofPoints.ofRows(table);
        boolean[] isOpen = table.openMask(good);
        boolean limitsLoads = model.limitsLoads();
        double shortfallPenalty = 0;
        if (model.hasMinLoads()) {
            double totalCost = IntStream.range(0, start.length)
                    .mapToDouble(row -> table.weights[row] * table.cost(row, isOpen, 1))
                    .filter(cost -> cost < table.penalty)
                    .sum();
            shortfallPenalty = LocationModel.shortfallPenalty(totalCost, model.totalLoad());
        }
        double[] maxMultipliers = new double[table.size()];
        int[][] sites = new int[maxMultipliers.length][];
        double[][] costs = new double[maxMultipliers.length][];
        for (int row = 0; row < maxMultipliers.length; row++) {
            double third = table.cost(row, isOpen, 3) + dispersion.radii()[row];
            // A penalty no higher than the costs, as in a covering problem, is limit enough by itself.
            boolean hasLowPenalty = model.rows().penalty() <= table.maxCost;
            double limit =
                    !limitsLoads ? third : hasLowPenalty ? Double.POSITIVE_INFINITY : Math.max(third, 2 * start[row]);
            maxMultipliers[row] = Math.min(limit, model.rows().penalty());
            double maxListedCost = maxListedCost(model, dispersion, shortfallPenalty, row, maxMultipliers[row]);
            CostRow near = table.row(row);
            while (!near.isComplete() && near.costs()[near.length() - 1] < maxListedCost) {
                near = table.extended(row, near);
            }
            sites[row] = near.sites();
            costs[row] = near.costs();
        }
        byte[] states = new byte[table.columns];
        Arrays.fill(states, table.candidates, states.length, OPEN);
        Subproblem root = new Subproblem(model, dispersion, states, maxMultipliers, shortfallPenalty, sites, costs);
        return table.columns == table.candidates && !limitsLoads ? root : root.restricted(states);
    }

    /** The cost up to which a row must list its columns, given the limit of its multiplier. */
    private static double maxListedCost(
            LocationModel model, PatchDispersion dispersion, double shortfallPenalty, int row, double limit) {
        return limit
                + dispersion.radii()[row]
                + shortfallPenalty * model.rows().loads()[row] / model.table().weights[row];
    }

    /**
     * This subproblem with new states for the columns. Closed columns leave the rows. If any open column can serve a
     * row in full, its cost lowers the limit of that row's multiplier.
     */
    Subproblem restricted(byte[] newStates) {
        boolean isUncapacitated = !model.limitsLoads();
        double[] newMaxima = maxMultipliers.clone();
        int[][] keptSites = new int[maxMultipliers.length][];
        double[][] keptCosts = new double[maxMultipliers.length][];
        int[] siteBuffer = new int[states.length];
        double[] costBuffer = new double[states.length];
        for (int row = 0; row < maxMultipliers.length; row++) {
            double margin = maxListedCost(model, dispersion, shortfallPenalty, row, 0);
            int length = 0;
            for (int at = 0; at < sites[row].length && costs[row][at] < newMaxima[row] + margin; at++) {
                byte state = newStates[sites[row][at]];
                newMaxima[row] = state == OPEN && isUncapacitated
                        ? Math.min(newMaxima[row], costs[row][at] + margin)
                        : newMaxima[row];
                siteBuffer[length] = sites[row][at];
                costBuffer[length] = costs[row][at];
                length += state == CLOSED ? 0 : 1;
            }
            keptSites[row] = Arrays.copyOf(siteBuffer, length);
            keptCosts[row] = Arrays.copyOf(costBuffer, length);
        }
        return new Subproblem(model, dispersion, newStates, newMaxima, shortfallPenalty, keptSites, keptCosts);
    }

    /** Whether all demand must be served, and even the largest sites that may still open are too small for it. */
    boolean lacksCapacity() {
        if (model.rows().allowsUnserved()) {
            return false;
        }
        double[] capacities = model.sites().capacities();
        int[] largest = Quickselect.largest(free, capacities, Math.min(maxToOpen, free.length));
        double capacity = IntStream.concat(Arrays.stream(open), Arrays.stream(largest))
                .mapToDouble(column -> capacities[column])
                .sum();
        return capacity < model.totalLoad();
    }

    /** The count of free columns to open that is nearest to a preferred count. */
    int allowedCount(long preferred) {
        return (int) Math.max(minToOpen, Math.min(maxToOpen, preferred));
    }

    /** Whether there is only one way left to choose the sites. */
    boolean isDecided() {
        return maxToOpen == 0 || minToOpen == free.length;
    }
}
