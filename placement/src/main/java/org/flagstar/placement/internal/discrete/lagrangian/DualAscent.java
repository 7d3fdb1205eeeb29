package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;

/**
 * Raises the {@link LagrangianDual} of a {@link Subproblem} by the volume algorithm. On the way it fixes each column whose
 * reduced cost shows that it could not go the other way in a solution that beats the incumbent. Not thread-safe.
 */
final class DualAscent {
    static final VolumeAlgorithm.Settings SETTINGS = new VolumeAlgorithm.Settings(0.01, 0.1, 1.1, 10, 0.66);

    /** Fixing costs an evaluation, so it is tried only after so many steps. */
    private static final int STEPS_PER_FIXING = 10;

    /** The rows are cut down again, which costs several evaluations, once this share of the free columns can be fixed. */
    private static final double WORTH_NARROWING = 0.1;

    private final VolumeAlgorithm volume;
    private LagrangianDual dual;
    private double bound;
    private long work;

    /**
     * Evaluates the dual at the start.
     *
     * @param known a bound that holds already
     * @param stepSize as the {@link VolumeAlgorithm} takes it
     */
    DualAscent(Subproblem problem, double[] start, double known, double stepSize) {
        dual = new LagrangianDual(problem);
        volume = new VolumeAlgorithm(
                dual, start, problem.limits, problem.model.table().weights, problem.states.length, stepSize, SETTINGS);
        bound = Math.max(known, volume.value());
    }

    Subproblem problem() {
        return dual.problem;
    }

    double[] multipliers() {
        return volume.multipliers();
    }

    /** How far each column is open in the linear relaxation, as nearly as the volume algorithm knows. */
    double[] shares() {
        double[] shares = volume.primal().clone();
        byte[] states = problem().states;
        Arrays.setAll(
                shares,
                column ->
                        states[column] == Subproblem.FREE ? shares[column] : states[column] == Subproblem.OPEN ? 1 : 0);
        return shares;
    }

    /** At the best multipliers. */
    double[] savings() {
        evaluateAtBest();
        return dual.savings.clone();
    }

    private double evaluateAtBest() {
        return dual.evaluate(multipliers(), new double[multipliers().length], new double[dual.savings.length]);
    }

    /** No solution that agrees with the fixed columns costs less. */
    double bound() {
        return bound;
    }

    double stepSize() {
        return volume.stepSize();
    }

    /** How many costs it has looked at. */
    long work() {
        work += dual.takeWork();
        return work;
    }

    /** The open candidates, and the free ones that the relaxation leans to most; in rising order. */
    int[] likeliest() {
        Subproblem problem = problem();
        double[] shares = volume.primal();
        long likely = Arrays.stream(problem.free)
                .filter(column -> shares[column] > 0.5)
                .count();
        int wanted = (int) Math.max(problem.leastWanted, Math.min(problem.mostWanted, likely));
        return IntStream.concat(
                        Arrays.stream(problem.open).filter(column -> column < problem.model.table().candidates),
                        Arrays.stream(Quickselect.of(problem.free, shares, wanted)))
                .sorted()
                .toArray();
    }

    /** Takes up to so many steps towards a target. Only solutions that cost less than the cutoff are of interest. */
    void climb(int steps, double target, double cutoff, BooleanSupplier stop) {
        for (int step = 1; step <= steps && bound < cutoff && !stop.getAsBoolean(); step++) {
            volume.step(target);
            bound = Math.max(bound, volume.value());
            if (step % STEPS_PER_FIXING == 0 && !problem().isDecided()) {
                fixByReducedCost(cutoff, step == steps);
            }
        }
    }

    /** To force a column in or out costs the difference between its saving and that of whatever makes way for it. */
    private void fixByReducedCost(double cutoff, boolean isLast) {
        Subproblem problem = problem();
        double room = cutoff - evaluateAtBest();
        double[] savings = dual.savings;
        long chosen = Arrays.stream(problem.free)
                .filter(column -> dual.isChosen[column])
                .count();
        double leastChosen = chosen < problem.mostWanted ? 0 : Double.POSITIVE_INFINITY;
        double mostLeft = chosen > problem.leastWanted ? 0 : Double.NEGATIVE_INFINITY;
        for (int column : problem.free) {
            leastChosen = dual.isChosen[column] ? Math.min(leastChosen, savings[column]) : leastChosen;
            mostLeft = dual.isChosen[column] ? mostLeft : Math.max(mostLeft, savings[column]);
        }
        byte[] states = problem.states.clone();
        int fixed = 0;
        for (int column : problem.free) {
            if (room > 0
                    && (dual.isChosen[column] ? savings[column] - mostLeft : leastChosen - savings[column]) >= room) {
                states[column] = dual.isChosen[column] ? Subproblem.OPEN : Subproblem.CLOSED;
                fixed++;
            }
        }
        if (fixed > (isLast ? 0 : WORTH_NARROWING * problem.free.length)) {
            work += dual.takeWork();
            dual = new LagrangianDual(problem.narrowed(states));
            volume.switchTo(dual, dual.problem.limits);
            bound = Math.max(bound, volume.value());
        }
    }
}
