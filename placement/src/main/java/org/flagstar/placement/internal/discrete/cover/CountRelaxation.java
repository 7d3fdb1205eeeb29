package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * A bound on how many columns it takes to leave at most an allowance of weight uncovered. Give each row a price. The count
 * is then at least all prices together, less what each column's rows are worth beyond 1, less the dearest rows that fit in
 * the allowance (Beasley, 1990). The prices rise by the volume algorithm. Not thread-safe.
 */
final class CountRelaxation {
    private static final int PATIENCE = 8;
    private static final int STEPS_PER_CHECK = 40;

    /** It gives up when the steps between two checks close less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.06;

    private final CoverTable table;
    private final double allowance;
    private final double[] prices;
    private final double[] trial;
    private final double[] slopes;
    private final double[] direction;

    /** 1 less what each column's rows are worth, at the prices last tried. */
    private final double[] margins;

    /** How often each column has lately been taken. */
    private final double[] shares;

    /** The rows that fit in the allowance. */
    private final int[] light;

    private double bound;

    /** Takes a table whose rows all have a column, and prices to start from, which are NaN where none is known. */
    CountRelaxation(CoverTable table, double allowance, double[] start) {
        this.table = table;
        this.allowance = allowance;
        prices = start;
        Arrays.setAll(prices, row -> Double.isNaN(start[row]) ? firstPrice(row) : start[row]);
        trial = new double[prices.length];
        slopes = new double[prices.length];
        margins = new double[table.columns()];
        shares = new double[table.columns()];
        light = IntStream.range(0, prices.length)
                .filter(row -> table.weights[row] <= allowance)
                .toArray();
        bound = evaluate(prices);
        direction = slopes.clone();
        Arrays.setAll(shares, column -> margins[column] < 0 ? 1 : 0);
    }

    private double firstPrice(int row) {
        int most = 1;
        for (int column : table.columnsOf[row]) {
            most = Math.max(most, table.rowsOf[column].length);
        }
        return 1.0 / most;
    }

    double bound() {
        return bound;
    }

    double[] prices() {
        return prices;
    }

    double[] shares() {
        return shares;
    }

    /** What taking a column adds to the bound if it is positive, and what leaving it out adds if it is negative. */
    double[] margins() {
        evaluate(prices);
        return margins;
    }

    /** Tries to raise the bound above a count, for at least so many checks. */
    void climb(int count, int leastChecks, WorkBudget work) {
        double stride = 0.2;
        double checked = bound;
        int failures = 0;
        long size = table.size() + 6L * table.rows() + 20L * light.length;
        for (int step = 1; bound <= count && !work.isOver(); step++) {
            work.spend(size);
            double norm = 0;
            for (int row = 0; row < prices.length; row++) {
                norm += prices[row] > 0 || direction[row] > 0 ? direction[row] * direction[row] : 0;
            }
            double length = stride * (1.02 * count + 0.2 - bound) / Math.max(norm, 1e-6);
            for (int row = 0; row < prices.length; row++) {
                trial[row] = Math.max(0, prices[row] + length * direction[row]);
            }
            double value = evaluate(trial);
            double agreement = blend();
            if (value > bound) {
                bound = value;
                System.arraycopy(trial, 0, prices, 0, prices.length);
                stride = agreement >= 0 ? Math.min(2, 1.2 * stride) : stride;
                failures = 0;
            } else if (++failures % PATIENCE == 0) {
                stride *= 0.5;
            }
            if (step % STEPS_PER_CHECK == 0) {
                if (step >= leastChecks * STEPS_PER_CHECK && bound - checked <= LEAST_PROGRESS * (count - checked)) {
                    return;
                }
                checked = bound;
            }
        }
    }

    /** Mixes the new slopes into the direction, and returns how well the two agreed. */
    private double blend() {
        double both = 0;
        for (int row = 0; row < prices.length; row++) {
            both += prices[row] > 0 ? direction[row] * slopes[row] : 0;
            direction[row] += 0.08 * (slopes[row] - direction[row]);
        }
        for (int column = 0; column < shares.length; column++) {
            shares[column] += 0.08 * ((margins[column] < 0 ? 1 : 0) - shares[column]);
        }
        return both;
    }

    /** The bound at some prices, less all that rounding can have added to it or to a margin. */
    private double evaluate(double[] at) {
        Arrays.fill(slopes, 1);
        double paid = 0;
        for (double price : at) {
            paid += price;
        }
        double saved = spare(at);
        for (int column = 0; column < margins.length; column++) {
            double worth = 0;
            for (int row : table.rowsOf[column]) {
                worth += at[row];
            }
            margins[column] = 1 - worth;
            if (worth > 1) {
                saved += worth - 1;
                for (int row : table.rowsOf[column]) {
                    slopes[row]--;
                }
            }
        }
        return paid - saved - 1e-9 * (1 + paid + saved);
    }

    /** The most that rows within the allowance can be worth: a fractional knapsack, by Hoare's selection. */
    private double spare(double[] at) {
        double[] weights = table.weights;
        double room = allowance;
        double worth = 0;
        for (int low = 0, high = light.length; low < high; ) {
            int middle = light[(low + high) >>> 1];
            double pivot = at[middle] / weights[middle];
            int dearer = low;
            int cheaper = high;
            double dearWeight = 0;
            double evenWeight = 0;
            for (int next = low; next < cheaper; ) {
                int row = light[next];
                double rate = at[row] / weights[row];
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
                slopes[light[next]] -= next < dearer ? 1 : share;
                worth += at[light[next]] * (next < dearer ? 1 : share);
            }
            room -= dearWeight + evenWeight;
            low = share < 1 || room <= 0 ? high : cheaper;
        }
        return worth;
    }
}
