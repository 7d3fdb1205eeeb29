package org.flagstar.placement.internal.optimise;

import java.util.function.IntConsumer;

/**
 * Limited-memory BFGS (Liu and Nocedal, 1989) with a projected backtracking line search. Not thread-safe.
 *
 * <p>The two-loop recursion runs on dot products alone, in {@link LbfgsHistory}, so an iteration sweeps the long vectors a
 * fixed few times, block by block and in parallel.
 */
public final class Lbfgs {
    private static final double SUFFICIENT_DECREASE = 1e-4;

    /** The value's relative rounding error. Near a minimum a step is trusted to the gradient, which is finer. */
    private static final double NOISE = 1e-14;

    private static final int MAX_BACKTRACKS = 12;

    private final SmoothFunction function;
    private final Workers workers;
    private final Blocks blocks;
    private final LbfgsHistory history;
    private final double[] direction;
    private final double[] longestByBlock;
    private final IntConsumer aim = this::aim;
    private final IntConsumer move = this::move;
    private double[] x;
    private double[] gradient;
    private double[] trial;
    private double[] trialGradient;
    private double value;
    private double step;
    private int evaluations;

    /** For an even number of variables. */
    public Lbfgs(SmoothFunction function, int variables, Workers workers) {
        this.function = function;
        this.workers = workers;
        blocks = new Blocks(variables / 2);
        history = new LbfgsHistory(blocks, workers);
        direction = new double[variables];
        longestByBlock = new double[blocks.count()];
        x = new double[variables];
        gradient = new double[variables];
        trial = new double[variables];
        trialGradient = new double[variables];
    }

    /** Goes downhill from the start until the rule says to stop. The work is the number of evaluations. */
    public LocalMinimum minimize(double[] start, StoppingRule rule) {
        System.arraycopy(start, 0, x, 0, x.length);
        function.project(x, 0, x.length);
        value = function.evaluate(x, gradient);
        evaluations = 1;
        boolean settled = value == Double.POSITIVE_INFINITY;
        history.restart(gradient, 1 / function.curvature());
        double outlook = 0;
        while (!settled && evaluations < rule.maxSteps() && !rule.watcher().shouldStop(evaluations, value)) {
            double slope = history.solve();
            // One step's promise swings widely; a fading maximum does not mistake a lull for the end.
            outlook = Math.max(-slope, 0.5 * outlook);
            if (slope == 0 || rule.isReached(value, outlook)) {
                settled = true;
            } else if (slope < 0 && searchLine(slope)) {
                history.learn(x, trial, gradient, trialGradient);
                acceptTrial();
            } else {
                settled = history.isEmpty();
                history.restart(gradient, 1 / function.curvature());
            }
        }
        return new LocalMinimum(x.clone(), value, evaluations, settled);
    }

    private boolean searchLine(double slope) {
        workers.forEach(blocks.count(), aim);
        double longest = 0;
        for (double length : longestByBlock) {
            longest = Math.max(longest, length);
        }
        step = Math.min(1, function.longestMove() / longest);
        for (int attempt = 0; attempt < MAX_BACKTRACKS && step > 0; attempt++) {
            workers.forEach(blocks.count(), move);
            double reached = function.evaluate(trial, trialGradient);
            evaluations++;
            if (reached <= value + SUFFICIENT_DECREASE * step * slope + NOISE * value) {
                value = reached;
                return true;
            }
            double parabolaMinimum = -0.5 * step * slope / (reached - value - step * slope);
            step *= Math.max(0.1, Math.min(0.5, parabolaMinimum));
        }
        return false;
    }

    private void aim(int block) {
        int from = 2 * blocks.start(block);
        int to = 2 * blocks.end(block);
        history.direction(gradient, direction, from, to);
        // With no history the direction is the gradient's, and the last evaluation may have been a failed trial.
        if (!history.isEmpty()) {
            function.restrict(direction, from, to);
        }
        double longest = 0;
        for (int i = from; i < to; i++) {
            if (Math.abs(direction[i]) > longest) {
                longest = Math.abs(direction[i]);
            }
        }
        longestByBlock[block] = longest;
    }

    private void move(int block) {
        int from = 2 * blocks.start(block);
        int to = 2 * blocks.end(block);
        for (int i = from; i < to; i++) {
            trial[i] = x[i] + step * direction[i];
        }
        function.project(trial, from, to);
    }

    private void acceptTrial() {
        double[] oldX = x;
        double[] oldGradient = gradient;
        x = trial;
        gradient = trialGradient;
        trial = oldX;
        trialGradient = oldGradient;
    }
}
