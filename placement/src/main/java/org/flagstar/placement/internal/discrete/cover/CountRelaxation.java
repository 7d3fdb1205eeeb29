package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * The Lagrangian bound on how many columns it takes to leave at most an allowance of weight uncovered (Beasley, 1990). With a
 * multiplier u for each row, and the reduced cost c = 1 − Σ u of each column's rows, the count is at least
 *
 * <pre>Σ u + Σ min(0, c) − the most that rows within the allowance are worth.</pre>
 *
 * <p>The {@link VolumeAlgorithm} raises it. Not thread-safe.
 */
final class CountRelaxation implements VolumeAlgorithm.Dual {
    private static final VolumeAlgorithm.Settings SETTINGS = new VolumeAlgorithm.Settings(0.08, 0.08, 1.2, 8, 0.5);
    private static final double FIRST_STEP_SIZE = 0.2;
    private static final int STEPS_PER_CHECK = 40;

    /** It gives up when the steps between two checks close less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.06;

    private final CoverTable table;
    private final double allowance;

    /** The rows that fit in the allowance. */
    private final int[] light;

    private final VolumeAlgorithm ascent;

    /**
     * Evaluates the bound at the start.
     *
     * @param table every row must have a column
     * @param start the multipliers, which are NaN where none is known
     */
    CountRelaxation(CoverTable table, double allowance, double[] start) {
        this.table = table;
        this.allowance = allowance;
        light = IntStream.range(0, start.length)
                .filter(row -> table.weights[row] <= allowance)
                .toArray();
        Arrays.setAll(start, row -> Double.isNaN(start[row]) ? firstMultiplier(row) : start[row]);
        double[] limits = new double[start.length];
        double[] ones = new double[start.length];
        Arrays.fill(limits, Double.POSITIVE_INFINITY);
        Arrays.fill(ones, 1);
        ascent = new VolumeAlgorithm(this, start, limits, ones, table.columns(), FIRST_STEP_SIZE, SETTINGS);
    }

    private double firstMultiplier(int row) {
        int most = 1;
        for (int column : table.columnsOf[row]) {
            most = Math.max(most, table.rowsOf[column].length);
        }
        return 1.0 / most;
    }

    double bound() {
        return ascent.value();
    }

    double[] multipliers() {
        return ascent.multipliers();
    }

    /** How often each column has lately been taken, which tends to its value in the linear relaxation. */
    double[] primal() {
        return ascent.primal();
    }

    /** What taking a column adds to the bound if it is positive, and what leaving it out adds if it is negative. */
    double[] reducedCosts() {
        return IntStream.range(0, table.columns())
                .mapToDouble(column -> reducedCost(column, multipliers()))
                .toArray();
    }

    private double reducedCost(int column, double[] multipliers) {
        double worth = 0;
        for (int row : table.rowsOf[column]) {
            worth += multipliers[row];
        }
        return 1 - worth;
    }

    /** Tries to raise the bound above a count, for at least so many checks. */
    void climb(int count, int leastChecks, WorkBudget work) {
        double checked = bound();
        long size = table.size() + 6L * table.rows() + 20L * light.length;
        for (int step = 1; bound() <= count && !work.isOver(); step++) {
            work.spend(size);
            ascent.step(1.02 * count + 0.2);
            if (step % STEPS_PER_CHECK == 0) {
                if (step >= leastChecks * STEPS_PER_CHECK && bound() - checked <= LEAST_PROGRESS * (count - checked)) {
                    return;
                }
                checked = bound();
            }
        }
    }

    /** The bound is less all that rounding can have added to it or to a reduced cost. */
    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        Arrays.fill(subgradient, 1);
        double paid = 0;
        for (double multiplier : multipliers) {
            paid += multiplier;
        }
        double saved = spare(multipliers, subgradient);
        for (int column = 0; column < solution.length; column++) {
            double reducedCost = reducedCost(column, multipliers);
            solution[column] = reducedCost < 0 ? 1 : 0;
            if (reducedCost < 0) {
                saved -= reducedCost;
                for (int row : table.rowsOf[column]) {
                    subgradient[row]--;
                }
            }
        }
        return paid - saved - 1e-9 * (1 + paid + saved);
    }

    /** The most that rows within the allowance can be worth: a fractional knapsack, by Hoare's selection. */
    private double spare(double[] multipliers, double[] subgradient) {
        double[] weights = table.weights;
        double room = allowance;
        double worth = 0;
        for (int low = 0, high = light.length; low < high; ) {
            int middle = light[(low + high) >>> 1];
            double pivot = multipliers[middle] / weights[middle];
            int dearer = low;
            int cheaper = high;
            double dearWeight = 0;
            double evenWeight = 0;
            for (int next = low; next < cheaper; ) {
                int row = light[next];
                double rate = multipliers[row] / weights[row];
                dearWeight += rate > pivot ? weights[row] : 0;
                evenWeight += rate == pivot ? weights[row] : 0;
                int to = rate > pivot ? dearer++ : rate < pivot ? --cheaper : next;
                light[next] = light[to];
                light[to] = row;
                next += rate < pivot ? 0 : 1;
            }
            if (dearWeight > room) {
                high = dearer;
                continue;
            }
            double share = Math.min(1, (room - dearWeight) / evenWeight);
            for (int next = low; next < cheaper; next++) {
                subgradient[light[next]] -= next < dearer ? 1 : share;
                worth += multipliers[light[next]] * (next < dearer ? 1 : share);
            }
            room -= dearWeight + evenWeight;
            low = share < 1 || room <= 0 ? high : cheaper;
        }
        return worth;
    }
}
