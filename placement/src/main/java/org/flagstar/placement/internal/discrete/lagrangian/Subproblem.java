package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.Quickselect;

/**
 * A {@link LocationModel} in which some columns are fixed open or closed, as at a node of the branch and bound. Its rows are
 * cut down to the columns that can matter to its {@link LagrangianDual}. Immutable.
 */
final class Subproblem {
    static final byte FREE = 0;
    static final byte OPEN = 1;
    static final byte CLOSED = 2;

    final LocationModel model;
    final Spread spread;
    final byte[] states;
    final int[] free;
    final int[] open;

    /** How many of the free columns must still be opened, and how many may. */
    final int leastWanted;

    final int mostWanted;

    /** No row's multiplier may be higher, as the columns beyond are not listed. */
    final double[] limits;

    /** The most that a site below its minimum load may offer for a unit of load. The rows are listed that much farther. */
    final double subsidy;

    /** Each row's columns and their costs, the cheapest first. */
    final int[][] sites;

    final double[][] costs;

    private Subproblem(
            LocationModel model,
            Spread spread,
            byte[] states,
            double[] limits,
            double subsidy,
            int[][] sites,
            double[][] costs) {
        this.model = model;
        this.spread = spread;
        this.states = states;
        this.limits = limits;
        this.subsidy = subsidy;
        this.sites = sites;
        this.costs = costs;
        free = IntStream.range(0, states.length)
                .filter(column -> states[column] == FREE)
                .toArray();
        open = IntStream.range(0, states.length)
                .filter(column -> states[column] == OPEN)
                .toArray();
        int opened = open.length - (states.length - model.table().candidates);
        leastWanted = Math.max(0, model.sites().leastOpen() - opened);
        mostWanted = model.table().count - opened;
    }

    /**
     * The whole model. Without limits on the loads, the best multipliers lie below the second nearest of some good sites, so the
     * third is limit enough. Limits can drive them higher, about as far as the start says.
     *
     * @param ofPoints the spread of each point of the table's source
     * @param good the candidates of a good solution
     * @param start the multipliers that the ascent will start from
     */
    static Subproblem of(LocationModel model, Spread ofPoints, int[] good, double[] start) {
        CostTable table = model.table();
        Spread spread = ofPoints.ofRows(table);
        boolean[] isOpen = table.opened(good);
        boolean limitsLoads = model.limitsLoads();
        double subsidy = model.hasMinLoads()
                ? 2
                        * IntStream.range(0, start.length)
                                .mapToDouble(row -> table.weights[row] * table.cost(row, isOpen, 1))
                                .filter(cost -> cost < table.penalty)
                                .sum()
                        / Arrays.stream(model.rows().loads()).sum()
                : 0;
        double[] limits = new double[table.size()];
        int[][] sites = new int[limits.length][];
        double[][] costs = new double[limits.length][];
        for (int row = 0; row < limits.length; row++) {
            double third = table.cost(row, isOpen, model.rows().cover() + 2) + spread.radii()[row];
            // A penalty that is no more than a cost, as in a covering problem, is a limit that lists no more columns.
            limits[row] = !limitsLoads
                    ? third
                    : model.rows().penalty() <= table.longest
                            ? Double.POSITIVE_INFINITY
                            : Math.max(third, 2 * start[row]);
            limits[row] = Math.min(limits[row], model.rows().penalty() + spread.radii()[row]);
            double depth = depth(model, spread, subsidy, row, limits[row]);
            CostRow near = table.row(row);
            while (!near.isComplete() && near.costs()[near.length() - 1] < depth) {
                near = table.longer(row, near);
            }
            sites[row] = near.sites();
            costs[row] = near.costs();
        }
        byte[] states = new byte[table.columns];
        Arrays.fill(states, table.candidates, states.length, OPEN);
        Subproblem whole = new Subproblem(model, spread, states, limits, subsidy, sites, costs);
        return table.columns == table.candidates && !limitsLoads ? whole : whole.narrowed(states);
    }

    /** The cost up to which a row must list its columns, if its multiplier has some limit. */
    private static double depth(LocationModel model, Spread spread, double subsidy, int row, double limit) {
        return limit + spread.radii()[row] + subsidy * model.rows().loads()[row] / model.table().weights[row];
    }

    /** The same with more columns fixed. Closed ones leave the rows, and an open one that is sure to take a row limits its multiplier. */
    Subproblem narrowed(byte[] decided) {
        boolean takesAll = !model.limitsLoads() && model.rows().cover() == 1;
        double[] lower = limits.clone();
        int[][] keptSites = new int[limits.length][];
        double[][] keptCosts = new double[limits.length][];
        int[] someSites = new int[states.length];
        double[] someCosts = new double[states.length];
        for (int row = 0; row < limits.length; row++) {
            double beyond = depth(model, spread, subsidy, row, 0);
            int length = 0;
            for (int at = 0; at < sites[row].length && costs[row][at] < lower[row] + beyond; at++) {
                byte state = decided[sites[row][at]];
                lower[row] = state == OPEN && takesAll ? Math.min(lower[row], costs[row][at] + beyond) : lower[row];
                someSites[length] = sites[row][at];
                someCosts[length] = costs[row][at];
                length += state == CLOSED ? 0 : 1;
            }
            keptSites[row] = Arrays.copyOf(someSites, length);
            keptCosts[row] = Arrays.copyOf(someCosts, length);
        }
        return new Subproblem(model, spread, decided, lower, subsidy, keptSites, keptCosts);
    }

    /** Whether the demand must all be served, and even the largest of the sites that may still open are too small for it. */
    boolean lacksRoom() {
        double[] capacities = model.sites().capacities();
        return !model.rows().mayRefuse()
                && IntStream.concat(
                                        Arrays.stream(open),
                                        Arrays.stream(
                                                Quickselect.of(free, capacities, Math.min(mostWanted, free.length))))
                                .mapToDouble(column -> capacities[column])
                                .sum()
                        < model.rows().cover()
                                * Arrays.stream(model.rows().loads()).sum();
    }

    /** Whether there is only one way left to choose the sites. */
    boolean isDecided() {
        return mostWanted == 0 || leastWanted == free.length;
    }
}
