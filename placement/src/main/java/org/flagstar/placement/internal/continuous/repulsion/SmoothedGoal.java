package org.flagstar.placement.internal.continuous.repulsion;

import java.util.Arrays;

/**
 * An objective as a function of each row's distance to its site, smoothed so that it has a useful gradient. Its value
 * is a length, which is not negative, and changes by about as much as the distances do.
 */
public interface SmoothedGoal {
    /**
     * Returns the value, and replaces each distance with the value's derivative by it.
     *
     * @param weights add up to 1
     * @param stage from 0 up; each stage is smoothed less than the one before
     */
    double evaluate(double[] distances, double[] weights, int stage);

    /**
     * The mean distance, in which none counts for more than a limit. Attendance is that with its reach as the limit.
     */
    static SmoothedGoal meanUpTo(double limit) {
        return (distances, weights, stage) -> {
            double sum = 0;
            for (int row = 0; row < weights.length; row++) {
                sum += weights[row] * Math.min(distances[row], limit);
                distances[row] = distances[row] < limit ? weights[row] : 0;
            }
            return sum;
        };
    }

    /**
     * The weight beyond a reach. The step is a sigmoid, which lies just inside the reach so that rows end up covered.
     */
    static SmoothedGoal uncovered(double reach) {
        return (distances, weights, stage) -> {
            double width = 0.15 * reach / (1 + 3 * stage * stage);
            double sum = 0;
            for (int row = 0; row < weights.length; row++) {
                double beyond = (distances[row] - reach) / width + 0.5 * stage;
                double root = Math.sqrt(1 + beyond * beyond);
                sum += weights[row] * (1 + beyond / root);
                distances[row] = weights[row] * reach / (4 * width * root * root * root);
            }
            return sum * reach / 4;
        };
    }

    /** The farthest distance, as the p-norm of the distances for p = 8, 32, 128 and so on. */
    static SmoothedGoal farthest() {
        return (distances, weights, stage) -> {
            int squarings = 3 + 2 * stage;
            double most = Arrays.stream(distances).max().orElseThrow();
            double[] powers = new double[distances.length];
            double sum = 0;
            for (int row = 0; row < weights.length; row++) {
                powers[row] = distances[row] / most;
                // A power this small counts for nothing, and smaller ones are slow to multiply.
                for (int times = 0; times < squarings && powers[row] > 1e-30; times++) {
                    powers[row] *= powers[row];
                }
                sum += powers[row];
            }
            double norm = most * StrictMath.pow(sum, 1.0 / (1 << squarings));
            for (int row = 0; row < weights.length; row++) {
                distances[row] = norm * powers[row] / (sum * distances[row]);
            }
            return norm;
        };
    }
}
