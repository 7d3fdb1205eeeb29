package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;

/**
 * Maximises the {@link LagrangianDual} of a {@link Subproblem} by the {@link VolumeAlgorithm}. On the way it does
 * reduced-cost fixing: a column is fixed open or closed once the opposite choice would raise the bound to the cutoff.
 * Not thread-safe.
 */
final class DualAscent {
    static final VolumeAlgorithm.Settings SETTINGS = new VolumeAlgorithm.Settings(
            /* minBlend= */ 0.01, /* maxBlend= */ 0.1, /* growth= */ 1.1, /* patience= */ 10, /* shrinkage= */ 0.66);

    /** Steps between attempts at fixing, each of which costs an evaluation. Fewer shrinks the problem sooner. */
    private static final int STEPS_PER_FIXING = 10;

    /** The share of the free columns that must be fixable before the rows are rebuilt. Less rebuilds more often. */
    private static final double MIN_FIXED_SHARE = 0.1;

    private final VolumeAlgorithm volume;
    private LagrangianDual dual;
    private double bound;
    private long work;

    /**
     * Evaluates the dual at the multipliers {@code start}.
     *
     * @param known a lower bound that is already known
     * @param stepSize the first step size of the {@link VolumeAlgorithm}
     */
    DualAscent(Subproblem problem, double[] start, double known, double stepSize) {
        dual = new LagrangianDual(problem);
        double[] limits = dual.limits();
        volume = new VolumeAlgorithm(
                dual,
                Arrays.copyOf(start, limits.length),
                limits,
                dual.relaxedWeights(),
                problem.states.length,
                stepSize,
                SETTINGS);
        bound = Math.max(known, volume.value());
    }

    Subproblem problem() {
        return dual.problem;
    }

    double[] multipliers() {
        return volume.multipliers();
    }

    /** The volume algorithm's estimate of each column's value y_j in the linear relaxation. */
    double[] fractions() {
        double[] fractions = volume.primal().clone();
        byte[] states = problem().states;
        Arrays.setAll(
                fractions,
                column -> states[column] == Subproblem.FREE
                        ? fractions[column]
                        : states[column] == Subproblem.OPEN ? 1 : 0);
        return fractions;
    }

    /** Each column's saving at the best multipliers. */
    double[] savings() {
        evaluateAtBest();
        return dual.savings.clone();
    }

    private double evaluateAtBest() {
        return dual.evaluate(multipliers(), new double[multipliers().length], new double[dual.savings.length]);
    }

    /** A lower bound on the solutions of the subproblem that are below the cutoff. */
    double bound() {
        return bound;
    }

    double stepSize() {
        return volume.stepSize();
    }

    long work() {
        work += dual.takeWork();
        return work;
    }

    /** Rounds the relaxation: the candidates fixed open and the free ones with the highest y_j, in ascending order. */
    int[] rounded() {
        Subproblem problem = problem();
        double[] fractions = volume.primal();
        long likely = Math.round(Arrays.stream(problem.free)
                .mapToDouble(column -> fractions[column])
                .sum());

        return IntStream.concat(
                        Arrays.stream(problem.open).filter(column -> column < problem.model.table().candidates),
                        Arrays.stream(Quickselect.largest(problem.free, fractions, problem.allowedCount(likely))))
                .sorted()
                .toArray();
    }

    /**
     * Runs the volume algorithm until it has taken the given steps, or the bound reaches the cutoff.
     *
     * @param target an estimate of the optimum, which scales the steps
     */
    void ascend(int steps, double target, double cutoff, BooleanSupplier stop) {
        for (int step = 1; step <= steps && bound < cutoff && !stop.getAsBoolean(); step++) {
            volume.step(target);
            bound = Math.max(bound, volume.value());
            if (step % STEPS_PER_FIXING == 0
                    && Double.isFinite(cutoff)
                    && !problem().isDecided()) {
                fixByReducedCost(cutoff, step == steps);
            }
        }
    }

    /** Forcing a column in or out raises the bound by the difference between its saving and its substitute's. */
    private void fixByReducedCost(double cutoff, boolean isLast) {
        Subproblem problem = problem();
        double gap = cutoff - evaluateAtBest();
        double[] savings = dual.savings;
        long chosen = Arrays.stream(problem.free)
                .filter(column -> dual.isChosen[column])
                .count();
        double worstChosen = chosen < problem.maxToOpen ? 0 : Double.POSITIVE_INFINITY;
        double bestUnchosen = chosen > problem.minToOpen ? 0 : Double.NEGATIVE_INFINITY;
        for (int column : problem.free) {
            worstChosen = dual.isChosen[column] ? Math.min(worstChosen, savings[column]) : worstChosen;
            bestUnchosen = dual.isChosen[column] ? bestUnchosen : Math.max(bestUnchosen, savings[column]);
        }
        byte[] states = problem.states.clone();
        int fixed = 0;
        for (int column : problem.free) {
            if (gap > 0
                    && (dual.isChosen[column] ? savings[column] - bestUnchosen : worstChosen - savings[column])
                            >= gap) {
                states[column] = dual.isChosen[column] ? Subproblem.OPEN : Subproblem.CLOSED;
                fixed++;
            }
        }
        if (fixed > (isLast ? 0 : MIN_FIXED_SHARE * problem.free.length)) {
            work += dual.takeWork();
            dual = new LagrangianDual(problem.restricted(states));
            volume.switchTo(dual, dual.limits());
            bound = Math.max(bound, volume.value());
        }
    }
}
