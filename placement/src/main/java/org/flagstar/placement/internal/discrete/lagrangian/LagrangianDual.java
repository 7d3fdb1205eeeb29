package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;

/**
 * The lower bound on a {@link Subproblem} that comes of relaxing its assignment constraints, with a multiplier λ_i for
 * each unit of a row's weight (Narula, Ogbu and Samuelsson, 1977; Beasley, 1985; for capacities, Mulvey and Beck,
 * 1984). Not thread-safe.
 *
 * <pre>
 * bound(λ) = Σ w_i λ_i − max over y of Σ s_j y_j        s_j = max over x of Σ w_i (λ_i − c_ij) x_ij − f_j
 * </pre>
 *
 * <p>The saving s_j is the negative of a column's reduced cost. Without limits on the loads, a column takes every row
 * whose multiplier exceeds its cost. With limits, s_j is a {@link Knapsack} problem, which is solved only for the
 * columns that could still be among the best. Where a row stands for a patch, its term in s_j is replaced by an upper
 * bound on the mean over the patch.
 */
final class LagrangianDual implements VolumeAlgorithm.Dual {

    /** A bound on the relative error that each term adds to a sum: the unit roundoff of 1.1e-16, with a margin. */
    static final double ROUNDING_PER_TERM = 2e-16;

    /** Cliques are weighed as if there were at least so many sites. More lets their multipliers move less in a step. */
    private static final int CLIQUE_SITES = 20;

    final Subproblem problem;

    /**
     * Each column's saving at the latest multipliers. For a column that is not chosen it may be only an upper bound.
     */
    final double[] savings;

    /** Whether each column is open in the latest relaxed solution. */
    final boolean[] isChosen;

    private final double[] weights;
    private final double[] loads;
    private final PatchDispersion dispersion;
    private final boolean limitsLoads;

    /**
     * A clique's constraint Σ y_j ≤ 1 is relaxed too. Its multiplier follows the rows', and is a cost of its columns.
     */
    private final int[][] cliques;

    /** A clique weighs as much as the rows of one site, so that their multipliers are of one size. */
    private final double cliqueWeight;

    /** For each row, how many of its leading columns had a saving on it at the latest multipliers. */
    private final int[] counts;

    // The rows of each column and their costs, for its knapsack. They are empty if the loads have no limits.
    private final int[][] rowsOf;
    private final double[][] costsOf;
    private final Knapsack knapsack = new Knapsack();

    private int[] chosen = {};
    private long work;

    LagrangianDual(Subproblem problem) {
        this.problem = problem;
        weights = problem.model.table().weights;
        loads = problem.model.rows().loads();
        dispersion = problem.dispersion;
        limitsLoads = problem.model.limitsLoads();
        cliques = problem.model.sites().cliques();
        cliqueWeight = cliques.length == 0
                ? 0
                : problem.model.table().weight()
                        / Math.max(CLIQUE_SITES, problem.model.sites().minOpen());

        savings = new double[problem.states.length];
        isChosen = new boolean[savings.length];
        counts = new int[weights.length];
        rowsOf = new int[limitsLoads ? savings.length : 0][];
        costsOf = new double[rowsOf.length][];
        if (limitsLoads) {
            transpose();
        }
    }

    /** Lists the rows of each column. */
    private void transpose() {
        int[] sizes = new int[savings.length];
        Arrays.stream(problem.sites).flatMapToInt(Arrays::stream).forEach(column -> sizes[column]++);

        Arrays.setAll(rowsOf, column -> new int[sizes[column]]);
        Arrays.setAll(costsOf, column -> new double[sizes[column]]);
        for (int row = weights.length - 1; row >= 0; row--) {
            for (int at = 0; at < problem.sites[row].length; at++) {
                int column = problem.sites[row][at];
                rowsOf[column][--sizes[column]] = row;
                costsOf[column][sizes[column]] = problem.costs[row][at];
            }
            work += 10L * problem.sites[row].length;
        }
    }

    /** The upper limit of each multiplier. */
    double[] limits() {
        return withCliques(problem.maxMultipliers, Double.POSITIVE_INFINITY);
    }

    /** The weight of each multiplier. */
    double[] relaxedWeights() {
        return withCliques(weights, cliqueWeight);
    }

    private double[] withCliques(double[] ofRows, double ofEachClique) {
        double[] all = Arrays.copyOf(ofRows, ofRows.length + cliques.length);
        Arrays.fill(all, ofRows.length, all.length, ofEachClique);
        return all;
    }

    /** The work done since the last call. */
    long takeWork() {
        long done = work + knapsack.work;
        work = 0;
        knapsack.work = 0;
        return done;
    }

    /** The bound is lowered by the most that rounding errors can have added to it. */
    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        computeUncapacitatedSavings(multipliers);
        if (limitsLoads) {
            computeKnapsackSavings(multipliers);
        }
        double cliqueTerm = chargeCliques(multipliers);
        choose();

        double multiplierTerm = 0;
        for (int row = 0; row < weights.length; row++) {
            multiplierTerm += weights[row] * multipliers[row];
        }
        double totalSaving = 0;
        double magnitude = 0;
        Arrays.fill(isChosen, false);
        Arrays.fill(solution, 0);
        Arrays.fill(subgradient, 1);
        for (int[] columns : List.of(problem.open, chosen)) {
            for (int column : columns) {
                isChosen[column] = true;
                solution[column] = 1;
                totalSaving += savings[column];
                magnitude += Math.abs(savings[column]) + problem.model.sites().openingCosts()[column];
                if (limitsLoads) {
                    subtractKnapsack(column, multipliers, subgradient);
                }
            }
        }
        if (!limitsLoads) {
            subtractAssignments(multipliers, solution, subgradient);
        }
        for (int clique = 0; clique < cliques.length; clique++) {
            subgradient[weights.length + clique] = -1;
            for (int column : cliques[clique]) {
                subgradient[weights.length + clique] += solution[column];
            }
        }
        work += 12L * weights.length + 4L * problem.free.length;
        return multiplierTerm
                - cliqueTerm
                - totalSaving
                - ROUNDING_PER_TERM
                        * (weights.length + chosen.length + problem.open.length + 8)
                        * (multiplierTerm + magnitude + cliqueTerm * cliques.length);
    }

    /** Takes each clique's price from the savings of its columns, and returns the sum of the prices. */
    private double chargeCliques(double[] multipliers) {
        double sum = 0;
        for (int clique = 0; clique < cliques.length; clique++) {
            double price = cliqueWeight * multipliers[weights.length + clique];
            sum += price;
            for (int column : cliques[clique]) {
                savings[column] -= price;
            }
            work += 2L * cliques[clique].length;
        }
        return sum;
    }

    private void computeUncapacitatedSavings(double[] multipliers) {
        double[] openingCosts = problem.model.sites().openingCosts();
        Arrays.setAll(savings, column -> 0 - openingCosts[column]);
        for (int row = 0; row < weights.length; row++) {
            int[] near = problem.sites[row];
            double[] costs = problem.costs[row];
            double multiplier = multipliers[row];
            double weight = weights[row];
            double radius = dispersion.radii()[row];
            int at = 0;
            for (; at < near.length && costs[at] < multiplier - radius; at++) {
                savings[near[at]] += weight * (multiplier - costs[at]);
            }
            for (; at < near.length && costs[at] < multiplier + radius; at++) {
                savings[near[at]] += weight
                        * Patch.meanExcess(multiplier - costs[at], dispersion.variances()[row], radius);
            }
            counts[row] = at;
            work += 2L * at;
        }
    }

    /**
     * Lowers the savings to their knapsack values. The columns chosen last time set a threshold, and a column whose
     * saving is below that even without limits needs no knapsack.
     */
    private void computeKnapsackSavings(double[] multipliers) {
        // While there is room for one more column, any that saves something is chosen.
        double threshold = chosen.length == problem.maxToOpen
                ? Double.POSITIVE_INFINITY
                : chosen.length >= problem.minToOpen ? 0 : Double.NEGATIVE_INFINITY;
        for (int column : problem.open) {
            savings[column] = saving(column, multipliers, Double.NEGATIVE_INFINITY);
        }
        for (int column : chosen) {
            savings[column] = saving(column, multipliers, Double.NEGATIVE_INFINITY);
            threshold = Math.min(threshold, savings[column]);
        }
        // The margin keeps a column whose saving is only an upper bound from being chosen on a tie.
        threshold -= 1e-12 * Math.abs(threshold) + Double.MIN_NORMAL;
        for (int column : problem.free) {
            if (!isChosen[column] && savings[column] >= threshold) {
                savings[column] = saving(column, multipliers, threshold);
            }
        }
    }

    /** A column's saving within its limits on the load. A result below the threshold may be only an upper bound. */
    private double saving(int column, double[] multipliers, double threshold) {
        int[] rows = rowsOf[column];
        double[] costs = costsOf[column];
        double minLoad = problem.model.sites().minLoads()[column];
        double capacity = problem.model.sites().capacities()[column];
        double shortfallPenalty = minLoad > 0 ? problem.shortfallPenalty : 0;
        knapsack.clear();
        for (int at = 0; at < rows.length; at++) {
            int row = rows[at];
            double profit = weights[row] * (multipliers[row] - costs[at]);
            if (profit + shortfallPenalty * loads[row] > 0 && loads[row] <= capacity) {
                knapsack.add(row, profit, loads[row]);
            }
        }
        work += 2L * rows.length + 20;
        double openingCost = problem.model.sites().openingCosts()[column];
        double profit = knapsack.solveFractional(minLoad, capacity, shortfallPenalty);
        return (profit - openingCost < threshold ? profit : knapsack.solveBinary(capacity, profit)) - openingCost;
    }

    /** Chooses the free columns that save most: all with a positive saving, as far as the limits on the count allow. */
    private void choose() {
        long positive = problem.minToOpen == problem.maxToOpen
                ? 0
                : Arrays.stream(problem.free)
                        .filter(column -> savings[column] > 0)
                        .count();
        chosen = Quickselect.largest(problem.free, savings, problem.allowedCount(positive));
    }

    private void subtractKnapsack(int column, double[] multipliers, double[] subgradient) {
        saving(column, multipliers, Double.NEGATIVE_INFINITY);
        for (int item = 0; item < knapsack.size(); item++) {
            subgradient[knapsack.row(item)] -= knapsack.taken(item);
        }
    }

    /** Without limits on the loads, takes from each row's subgradient the chosen columns that serve the row. */
    private void subtractAssignments(double[] multipliers, double[] solution, double[] subgradient) {
        for (int row = 0; row < weights.length; row++) {
            int[] near = problem.sites[row];
            double unserved = subgradient[row];
            if (dispersion.radii()[row] == 0) {
                // A sum is much faster than a branch that cannot be predicted.
                for (int at = 0; at < counts[row]; at++) {
                    unserved -= solution[near[at]];
                }
            } else {
                for (int at = 0; at < counts[row]; at++) {
                    if (isChosen[near[at]]) {
                        unserved -= servedShare(multipliers[row] - problem.costs[row][at], row);
                    }
                }
            }
            subgradient[row] = unserved;
        }
    }

    /**
     * About what share of a row's patch a column serves, where the margin t is the multiplier less the centroid's cost.
     * It is the derivative of (t + √(t² + variance)) / 2, the main case of {@link Patch#meanExcess}.
     */
    private double servedShare(double margin, int row) {
        return margin >= dispersion.radii()[row]
                ? 1
                : (1 + margin / Math.sqrt(margin * margin + dispersion.variances()[row] + Double.MIN_NORMAL)) / 2;
    }
}
