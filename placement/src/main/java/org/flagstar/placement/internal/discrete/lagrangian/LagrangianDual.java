package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;

/**
 * The bound that comes of relaxing the assignment rows of a {@link Subproblem} with a multiplier λ for each unit of weight
 * (Narula, Ogbu and Samuelsson, 1977; Beasley, 1985; for capacities, Mulvey and Beck, 1984). Not thread-safe.
 *
 * <pre>
 * bound(λ) = k Σ w_i λ_i − max over y of Σ s_j y_j        s_j = max over x of Σ w_i (λ_i − c_ij) x_ij − f_j
 * </pre>
 *
 * <p>The saving s_j is the negative of a column's reduced cost. Without limits on the loads, a column takes every row whose
 * multiplier exceeds its cost. With them it solves a {@link Knapsack}, but only if it could still be among the best columns.
 */
final class LagrangianDual implements VolumeAlgorithm.Dual {
    final Subproblem problem;

    /** At the multipliers that were evaluated last. That of a column which is not chosen may be too high. */
    final double[] savings;

    final boolean[] isChosen;

    private final double[] weights;
    private final double[] loads;
    private final Spread spread;
    private final boolean limitsLoads;

    /** How many of each row's columns save something on it. */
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
        spread = problem.spread;
        limitsLoads = problem.model.limitsLoads();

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

    /** How many costs it has looked at since this was last asked. */
    long takeWork() {
        long done = work + knapsack.work;
        work = 0;
        knapsack.work = 0;
        return done;
    }

    /** The bound is less by all that rounding can have added to it. */
    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        saveWithoutLimits(multipliers);
        if (limitsLoads) {
            saveWithinLimits(multipliers);
        }
        choose();
        int cover = problem.model.rows().cover();
        double paid = 0;
        for (int row = 0; row < multipliers.length; row++) {
            paid += cover * weights[row] * multipliers[row];
        }
        double saved = 0;
        double size = 0;
        Arrays.fill(isChosen, false);
        Arrays.fill(solution, 0);
        Arrays.fill(subgradient, cover);
        for (int[] columns : List.of(problem.open, chosen)) {
            for (int column : columns) {
                isChosen[column] = true;
                solution[column] = 1;
                saved += savings[column];
                size += Math.abs(savings[column]);
                if (limitsLoads) {
                    subtractKnapsack(column, multipliers, subgradient);
                }
            }
        }
        if (!limitsLoads) {
            subtractServices(multipliers, subgradient);
        }
        work += 12L * multipliers.length + 4L * problem.free.length;
        return paid - saved - 2e-16 * (multipliers.length + chosen.length + problem.open.length + 8) * (paid + size);
    }

    private void saveWithoutLimits(double[] multipliers) {
        double[] openingCosts = problem.model.sites().openingCosts();
        Arrays.setAll(savings, column -> 0 - openingCosts[column]);
        for (int row = 0; row < multipliers.length; row++) {
            int[] near = problem.sites[row];
            double[] own = problem.costs[row];
            double multiplier = multipliers[row];
            double weight = weights[row];
            double radius = spread.radii()[row];
            int at = 0;
            for (; at < near.length && own[at] < multiplier - radius; at++) {
                savings[near[at]] += weight * (multiplier - own[at]);
            }
            for (; at < near.length && own[at] < multiplier + radius; at++) {
                savings[near[at]] += weight * Patch.meanExcess(multiplier - own[at], spread.variances()[row], radius);
            }
            counts[row] = at;
            work += 2L * at;
        }
    }

    /** The columns that were chosen last set a threshold, and one that saves less even without limits needs no knapsack. */
    private void saveWithinLimits(double[] multipliers) {
        double threshold = chosen.length == problem.mostWanted ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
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

    /** What a column saves within its limits. If that is below a threshold, any value from it up to the threshold will do. */
    private double saving(int column, double[] multipliers, double threshold) {
        int[] rows = rowsOf[column];
        double[] costs = costsOf[column];
        double least = problem.model.sites().minLoads()[column];
        double most = problem.model.sites().capacities()[column];
        double subsidy = least > 0 ? problem.subsidy : 0;
        knapsack.clear();
        for (int at = 0; at < rows.length; at++) {
            int row = rows[at];
            double profit = weights[row] * (multipliers[row] - costs[at]);
            if (profit + subsidy * loads[row] > 0 && loads[row] <= most) {
                knapsack.add(row, profit, loads[row]);
            }
        }
        work += 2L * rows.length + 20;
        double openingCost = problem.model.sites().openingCosts()[column];
        double profit = knapsack.split(least, most, subsidy);
        return (profit - openingCost < threshold ? profit : knapsack.whole(most, profit)) - openingCost;
    }

    /** Chooses the free columns that save most: as many as must be opened, and as many more that save anything as may. */
    private void choose() {
        long gainful = problem.leastWanted == problem.mostWanted
                ? 0
                : Arrays.stream(problem.free)
                        .filter(column -> savings[column] > 0)
                        .count();
        chosen = Quickselect.of(
                problem.free, savings, (int) Math.max(problem.leastWanted, Math.min(problem.mostWanted, gainful)));
    }

    private void subtractKnapsack(int column, double[] multipliers, double[] subgradient) {
        saving(column, multipliers, Double.NEGATIVE_INFINITY);
        for (int item = 0; item < knapsack.size(); item++) {
            subgradient[knapsack.row(item)] -= knapsack.taken(item);
        }
    }

    private void subtractServices(double[] multipliers, double[] subgradient) {
        for (int row = 0; row < multipliers.length; row++) {
            int[] near = problem.sites[row];
            for (int at = 0; at < counts[row]; at++) {
                if (isChosen[near[at]]) {
                    subgradient[row] -= shareWithin(multipliers[row] - problem.costs[row][at], row);
                }
            }
        }
    }

    /** About how much of a row a column takes, if it would save so much at the row's centroid. */
    private double shareWithin(double margin, int row) {
        return margin >= spread.radii()[row]
                ? 1
                : (1 + margin / Math.sqrt(margin * margin + spread.variances()[row] + Double.MIN_NORMAL)) / 2;
    }
}
