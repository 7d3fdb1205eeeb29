package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.RatioPartition;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * A lower bound on the number of columns that leave at most an allowance of weight uncovered, by Lagrangian relaxation
 * of the covering constraints (Beasley, 1990). With a multiplier u_i for each row, the bound is
 *
 * <pre>
 * Σ k_i u_i + Σ min(0, c_j) − max {Σ k_i u_i z_i : Σ w_i z_i ≤ allowance, 0 ≤ z_i ≤ 1}
 * </pre>
 *
 * <p>Here k_i is what a row needs, c_j, the reduced cost of a column, is 1 less the multipliers of its rows, and z_i
 * leaves a row uncovered. The {@link VolumeAlgorithm} maximises the bound. Not thread-safe.
 */
final class SetCoverDual implements CoverRelaxation {
    private static final VolumeAlgorithm.Settings SETTINGS = new VolumeAlgorithm.Settings(
            /* minBlend= */ 0.08, /* maxBlend= */ 0.08, /* growth= */ 1.2, /* patience= */ 8, /* shrinkage= */ 0.5);
    /** More leaves poor first multipliers sooner, and overshoots good ones. */
    private static final double FIRST_STEP_SIZE = 0.2;
    /** Steps between checks of the progress. More judges it more surely, and gives up later. */
    private static final int STEPS_PER_CHECK = 40;

    /** The ascent ends when it closes less than this share of the gap between two checks. Less persists for longer. */
    private static final double MIN_PROGRESS = 0.06;

    /**
     * The ascent aims at this multiple of the count plus {@link #TARGET_OFFSET}, so that its steps do not vanish as the
     * bound nears the count. More takes longer steps, which overshoot more often.
     */
    private static final double TARGET_FACTOR = 1.02;

    private static final double TARGET_OFFSET = 0.2;

    private final CoverTable table;
    private final double allowance;

    /** The rows that fit in the allowance, which are the items of its knapsack. */
    private final int[] lightRows;

    private final double[] ratios;
    private final RatioPartition partition = new RatioPartition();

    private final VolumeAlgorithm ascent;

    /**
     * Evaluates the bound at the first multipliers.
     *
     * @param table every row must be coverable
     * @param start the first multipliers; each NaN is replaced in place by a guess
     */
    SetCoverDual(CoverTable table, double allowance, double[] start) {
        this.table = table;
        this.allowance = allowance;
        lightRows = IntStream.range(0, start.length)
                .filter(row -> table.weights[row] <= allowance)
                .toArray();
        ratios = new double[start.length];
        Arrays.setAll(start, row -> Double.isNaN(start[row]) ? firstMultiplier(row) : start[row]);
        double[] limits = new double[start.length];
        double[] ones = new double[start.length];
        Arrays.fill(limits, Double.POSITIVE_INFINITY);
        Arrays.fill(ones, 1);
        ascent = new VolumeAlgorithm(this, start, limits, ones, table.columns(), FIRST_STEP_SIZE, SETTINGS);
    }

    private double firstMultiplier(int row) {
        int largestColumn = 1;
        for (int column : table.columnsOf[row]) {
            largestColumn = Math.max(largestColumn, table.rowsOf[column].length);
        }
        return 1.0 / largestColumn;
    }

    @Override
    public VolumeAlgorithm ascent() {
        return ascent;
    }

    @Override
    public double[] reducedCosts() {
        return IntStream.range(0, table.columns())
                .mapToDouble(column -> reducedCost(column, multipliers()))
                .toArray();
    }

    private double reducedCost(int column, double[] multipliers) {
        double sum = 0;
        for (int row : table.rowsOf[column]) {
            sum += multipliers[row];
        }
        return 1 - sum;
    }

    /** Tries to raise the bound above a count. Slow progress ends it only after {@code minChecks} checks. */
    void ascend(int count, int minChecks, WorkBudget work) {
        double checked = bound();
        long workPerStep = table.workPerPass() + 6L * table.rows() + 20L * lightRows.length;
        for (int step = 1; bound() <= count && !work.isOver(); step++) {
            work.spend(workPerStep);
            ascent.step(TARGET_FACTOR * count + TARGET_OFFSET);
            if (step % STEPS_PER_CHECK == 0) {
                if (step >= minChecks * STEPS_PER_CHECK && bound() - checked <= MIN_PROGRESS * (count - checked)) {
                    return;
                }
                checked = bound();
            }
        }
    }

    /** The bound is lowered by a margin for the rounding errors in it and in the reduced costs. */
    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        double multiplierSum = 0;
        for (int row = 0; row < multipliers.length; row++) {
            subgradient[row] = table.needs[row];
            multiplierSum += table.needs[row] * multipliers[row];
        }
        double deduction = solveKnapsack(multipliers, subgradient);
        for (int column = 0; column < solution.length; column++) {
            double reducedCost = reducedCost(column, multipliers);
            solution[column] = reducedCost < 0 ? 1 : 0;
            if (reducedCost < 0) {
                deduction -= reducedCost;
                for (int row : table.rowsOf[column]) {
                    subgradient[row]--;
                }
            }
        }
        return multiplierSum - deduction - 1e-9 * (1 + multiplierSum + deduction);
    }

    /** Solves the fractional knapsack of the rows to leave uncovered, and takes them out of the subgradient. */
    private double solveKnapsack(double[] multipliers, double[] subgradient) {
        for (int row : lightRows) {
            ratios[row] = table.needs[row] * multipliers[row] / table.weights[row];
        }
        double residual = allowance;
        double value = 0;
        for (int low = 0, high = lightRows.length; low < high; ) {
            partition.apply(lightRows, low, high, ratios, table.weights);
            if (partition.betterSize > residual) {
                high = partition.equalStart;
                continue;
            }
            double share = Math.min(1, (residual - partition.betterSize) / partition.equalSize);
            for (int next = low; next < partition.worseStart; next++) {
                double taken = table.needs[lightRows[next]] * (next < partition.equalStart ? 1 : share);
                subgradient[lightRows[next]] -= taken;
                value += multipliers[lightRows[next]] * taken;
            }
            residual -= partition.betterSize + partition.equalSize;
            low = share < 1 || residual <= 0 ? high : partition.worseStart;
        }
        return value;
    }
}
