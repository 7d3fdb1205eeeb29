package org.flagstar.placement.internal.optimise;

import java.util.Arrays;

/**
 * Maximises a Lagrangian dual by the volume algorithm (Barahona and Anbil, 2000). It is the subgradient method with two changes:
 * steps start from the best multipliers so far, and follow a running average of the subgradients. The same average of the
 * relaxed solutions tends to a solution of the linear relaxation. Not thread-safe.
 */
public final class VolumeAlgorithm {
    /** The step size never exceeds this multiple of Polyak's step, beyond which the method would not converge. */
    private static final double LONGEST_STEP = 2;

    private final Settings settings;
    private final double[] weights;
    private final double[] multipliers;
    private final double[] trial;
    private final double[] direction;
    private final double[] subgradient;
    private final double[] relaxed;
    private final double[] primal;
    private Dual dual;
    private double[] limits;
    private double value;
    private double stepSize;
    private int failures;

    /** The dual function of a problem whose rows have been relaxed. */
    public interface Dual {
        /**
         * Solves the relaxed problem, and returns the lower bound that the multipliers prove.
         *
         * @param subgradient gets the violation of each relaxed row, for each unit of that row's weight
         * @param solution gets the value of each variable in the relaxed solution
         */
        double evaluate(double[] multipliers, double[] subgradient, double[] solution);
    }

    /**
     * How the direction and the step size adapt.
     *
     * @param leastBlend the least share of a new subgradient in the direction; less is steadier, and slower to turn
     * @param mostBlend the greatest such share
     * @param growth what the step size is multiplied by after a gain along the direction
     * @param patience after so many steps without a gain, the step size shrinks
     * @param shrinkage what it is then multiplied by
     */
    public record Settings(double leastBlend, double mostBlend, double growth, int patience, double shrinkage) {}

    /**
     * Evaluates the dual at the start.
     *
     * @param limits the greatest value of each multiplier, which may be infinite; the least is 0
     * @param weights the weight of each row, in the dual and in the norm
     * @param variables the length of a relaxed solution
     * @param stepSize the first step, as a share of the one that would reach the target if the dual were linear
     */
    public VolumeAlgorithm(
            Dual dual,
            double[] start,
            double[] limits,
            double[] weights,
            int variables,
            double stepSize,
            Settings settings) {
        this.dual = dual;
        this.limits = limits;
        this.weights = weights;
        this.stepSize = stepSize;
        this.settings = settings;
        multipliers = start.clone();
        trial = new double[start.length];
        subgradient = new double[start.length];
        relaxed = new double[variables];
        evaluateWithinLimits();
        direction = subgradient.clone();
        primal = relaxed.clone();
    }

    /** Goes on with a problem that has the same rows, as after some variables were fixed. */
    public void switchTo(Dual other, double[] otherLimits) {
        dual = other;
        limits = otherLimits;
        evaluateWithinLimits();
    }

    private void evaluateWithinLimits() {
        Arrays.setAll(multipliers, row -> Math.min(multipliers[row], limits[row]));
        value = dual.evaluate(multipliers, subgradient, relaxed);
    }

    /** The best so far. Read them, never write. */
    public double[] multipliers() {
        return multipliers;
    }

    /** The dual's value at the {@link #multipliers}. */
    public double value() {
        return value;
    }

    /** The running average of the relaxed solutions. Read it, never write. */
    public double[] primal() {
        return primal;
    }

    public double stepSize() {
        return stepSize;
    }

    /** Takes one step towards a target, which is usually the incumbent's value. */
    public void step(double target) {
        double norm = 0;
        for (int row = 0; row < trial.length; row++) {
            boolean isAtLimit = direction[row] > 0 ? multipliers[row] >= limits[row] : multipliers[row] <= 0;
            norm += isAtLimit ? 0 : weights[row] * direction[row] * direction[row];
        }
        double length = norm > 0 ? stepSize * (target - value) / norm : 0;
        for (int row = 0; row < trial.length; row++) {
            trial[row] = Math.max(0, Math.min(limits[row], multipliers[row] + length * direction[row]));
        }
        double reached = dual.evaluate(trial, subgradient, relaxed);
        double agreement = blend();
        if (reached > value) {
            System.arraycopy(trial, 0, multipliers, 0, trial.length);
            value = reached;
            stepSize = agreement >= 0 ? Math.min(LONGEST_STEP, settings.growth() * stepSize) : stepSize;
            failures = 0;
        } else if (++failures == settings.patience()) {
            stepSize *= settings.shrinkage();
            failures = 0;
        }
    }

    /** Mixes the new subgradient into the direction so that it is as short as may be. Returns the inner product of the two. */
    private double blend() {
        double old = 0;
        double fresh = 0;
        double both = 0;
        for (int row = 0; row < trial.length; row++) {
            subgradient[row] = trial[row] >= limits[row] ? Math.min(0, subgradient[row]) : subgradient[row];
            old += weights[row] * direction[row] * direction[row];
            fresh += weights[row] * subgradient[row] * subgradient[row];
            both += weights[row] * direction[row] * subgradient[row];
        }
        double apart = old + fresh - 2 * both;
        double share =
                Math.max(settings.leastBlend(), Math.min(settings.mostBlend(), apart > 0 ? (old - both) / apart : 1));
        for (int row = 0; row < trial.length; row++) {
            direction[row] += share * (subgradient[row] - direction[row]);
        }
        for (int variable = 0; variable < primal.length; variable++) {
            primal[variable] += share * (relaxed[variable] - primal[variable]);
        }
        return both;
    }
}
