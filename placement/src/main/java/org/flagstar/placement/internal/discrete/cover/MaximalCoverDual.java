package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * A lower bound on the weight that a number of columns leave uncovered, where rows may need several. A row i that is
 * covered, z_i = 1, uses k_i of its chosen columns:
 *
 * <pre>
 * Σ_j x_ij ≥ k_i z_i        x_ij ≤ z_i        x_ij ≤ y_j
 * </pre>
 *
 * <p>The first constraint is relaxed with a multiplier u_i, and the second with v_ij, both for each unit of the row's
 * weight w_i. The bound is then
 *
 * <pre>
 * Σ_i w_i min(1, k_i u_i − Σ_j v_ij) − the sum of the greatest profits Σ_i w_i max(0, u_i − v_ij)
 * </pre>
 *
 * <p>Without the <em>caps</em> v_ij, a row with one column of the two that it needs counts as half covered. With them
 * it counts for nothing, which about halves the gap, but there is one for each entry, so only a small table gets them.
 * The {@link VolumeAlgorithm} maximises the bound. Not thread-safe.
 */
final class MaximalCoverDual implements CoverRelaxation {
    private static final VolumeAlgorithm.Settings SETTINGS = new VolumeAlgorithm.Settings(
            /* minBlend= */ 0.15, /* maxBlend= */ 0.15, /* growth= */ 1.2, /* patience= */ 5, /* shrinkage= */ 0.5);

    /** With caps the dual has many more kinks, and needs a steadier direction. */
    private static final VolumeAlgorithm.Settings CAPPED_SETTINGS = new VolumeAlgorithm.Settings(
            /* minBlend= */ 0.05, /* maxBlend= */ 0.05, /* growth= */ 1.2, /* patience= */ 20, /* shrinkage= */ 0.6);

    /** More leaves poor first multipliers sooner, and overshoots good ones. */
    private static final double FIRST_STEP_SIZE = 0.2;

    /** The first guess at k_i u_i. */
    private static final double FIRST_VALUE = 0.7;

    /**
     * The ascent aims beyond its goal by this share of the weight that would be covered, so that its steps do not
     * vanish.
     */
    private static final double TARGET_EXCESS = 0.02;

    private final CoverTable table;
    private final int count;
    private final boolean hasCaps;
    private final double totalWeight;
    private final int[] allColumns;
    private final double[] profits;

    /** Each row's k_i u_i − Σ_j v_ij. */
    private final double[] rowValues;

    /** Each row's w_i u_i. */
    private final double[] prices;

    private final VolumeAlgorithm ascent;

    /**
     * Evaluates the bound at the first multipliers.
     *
     * @param ofRows the u_i, where NaN or the end of the array stands for a guess
     */
    MaximalCoverDual(CoverTable table, int count, double[] ofRows, boolean hasCaps) {
        this.table = table;
        this.count = Math.min(count, table.columns());
        this.hasCaps = hasCaps;
        totalWeight = Arrays.stream(table.weights).sum();
        allColumns = IntStream.range(0, table.columns()).toArray();
        profits = new double[table.columns()];
        rowValues = new double[table.rows()];
        prices = new double[table.rows()];
        // The caps follow the rows' multipliers, column by column.
        int entries = hasCaps
                ? Arrays.stream(table.rowsOf).mapToInt(rows -> rows.length).sum()
                : 0;
        double[] start = new double[table.rows() + entries];
        double[] limits = new double[start.length];
        double[] weights = Arrays.copyOf(table.weights, start.length);
        int entry = table.rows();
        for (int row = 0; row < entry; row++) {
            limits[row] = hasCaps ? 1 : 1.0 / table.needs[row];
            start[row] =
                    row >= ofRows.length || Double.isNaN(ofRows[row]) ? FIRST_VALUE / table.needs[row] : ofRows[row];
        }
        for (int column = 0; hasCaps && column < profits.length; column++) {
            for (int row : table.rowsOf[column]) {
                limits[entry] = table.needs[row] > 1 ? 1 : 0;
                weights[entry++] = table.weights[row];
            }
        }
        ascent = new VolumeAlgorithm(
                this, start, limits, weights, table.columns(), FIRST_STEP_SIZE, hasCaps ? CAPPED_SETTINGS : SETTINGS);
    }

    @Override
    public VolumeAlgorithm ascent() {
        return ascent;
    }

    /**
     * A column that is forced in displaces the last of the best, and one that is forced out makes room for the next.
     */
    @Override
    public double[] reducedCosts() {
        updateProfits(multipliers());
        double[] rising = Arrays.stream(profits).sorted().toArray();
        double last = rising[rising.length - count];
        double next = count < rising.length ? rising[rising.length - count - 1] : 0;
        return Arrays.stream(profits)
                .map(profit -> profit >= last ? next - profit : last - profit)
                .toArray();
    }

    /**
     * Tries to raise the bound above a goal.
     *
     * @param minProgress it ends once it closes less than this share of the gap between two checks
     */
    void ascend(double goal, int stepsPerCheck, double minProgress, WorkBudget work) {
        long workPerStep = table.workPerPass() + 8L * multipliers().length;
        double checked = Double.NEGATIVE_INFINITY;
        for (int step = 1; bound() <= goal && !work.isOver(); step++) {
            work.spend(workPerStep);
            ascent.step(goal + TARGET_EXCESS * (totalWeight - goal));
            if (step % stepsPerCheck == 0) {
                if (bound() - checked <= minProgress * (goal - bound())) {
                    return;
                }
                checked = bound();
            }
        }
    }

    /** The u_i, each scaled down so that none of its row's columns has a greater profit than the last of the best. */
    double[] levelledMultipliers() {
        updateProfits(multipliers());
        double last = Arrays.stream(Quickselect.largest(allColumns, profits, count))
                .mapToDouble(column -> profits[column])
                .min()
                .orElse(0);
        double[] levelled = new double[table.rows()];
        for (int row = 0; row < levelled.length; row++) {
            double most = last;
            for (int column : table.columnsOf[row]) {
                most = Math.max(most, profits[column]);
            }
            levelled[row] = multipliers()[row] * (most > last ? last / most : 1);
        }
        return levelled;
    }

    private void updateProfits(double[] multipliers) {
        for (int row = 0; row < prices.length; row++) {
            rowValues[row] = table.needs[row] * multipliers[row];
            prices[row] = table.weights[row] * multipliers[row];
        }
        for (int column = 0, entry = table.rows(); column < profits.length; column++) {
            double profit = 0;
            for (int row : table.rowsOf[column]) {
                if (hasCaps) {
                    rowValues[row] -= multipliers[entry];
                    double price = prices[row] - table.weights[row] * multipliers[entry++];
                    profit += price > 0 ? price : 0;
                } else {
                    profit += prices[row];
                }
            }
            profits[column] = profit;
        }
    }

    /** The bound is lowered by a margin for the rounding errors in it and in the reduced costs. */
    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        updateProfits(multipliers);
        double value = 0;
        for (int row = 0; row < rowValues.length; row++) {
            value += table.weights[row] * Math.min(1, rowValues[row]);
            subgradient[row] = rowValues[row] <= 1 ? table.needs[row] : 0;
        }
        Arrays.fill(solution, 0);
        double collected = 0;
        for (int column : Quickselect.largest(allColumns, profits, count)) {
            solution[column] = 1;
            collected += profits[column];
        }
        for (int column = 0, entry = table.rows(); column < profits.length; column++) {
            boolean isChosen = solution[column] == 1;
            if (isChosen || hasCaps) {
                for (int row : table.rowsOf[column]) {
                    int used = isChosen && (!hasCaps || multipliers[row] >= multipliers[entry]) ? 1 : 0;
                    subgradient[row] -= used;
                    if (hasCaps) {
                        subgradient[entry++] = used - (rowValues[row] <= 1 ? 1 : 0);
                    }
                }
            }
        }
        return value - collected - 1e-12 * (totalWeight + collected);
    }
}
