package org.flagstar.placement.internal.solve.method.covering;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Says when to end a search that runs in rounds, each of which builds on the last. The effort multiplies both limits.
 *
 * @param maxRounds the most rounds
 * @param patience the most rounds in a row that bring no gain
 */
public record RoundLimits(int maxRounds, int patience) {
    /**
     * Runs at least one round, and reports each.
     *
     * @param round runs one round and returns the best value so far, of which less is better
     * @param snapshot captures the best sites so far, and returns what gives their coordinates later, on any thread
     */
    public void repeat(
            RunContext run,
            ToDoubleFunction<Rng> round,
            BooleanSupplier isSettled,
            Supplier<Supplier<double[]>> snapshot) {
        double effort = run.settings().effort();
        double best = Double.POSITIVE_INFINITY;
        int done = 0;
        int lastGain = 0;
        do {
            double value = round.applyAsDouble(new Rng(run.settings().seed(), done++));
            lastGain = value < best * (1 - 1e-12) ? done : lastGain;
            best = Math.min(best, value);
            run.reportSearch(Math.min(1, done / (effort * maxRounds)), Double.NaN, snapshot.get());
        } while (done < effort * maxRounds
                && done - lastGain < effort * patience
                && !isSettled.getAsBoolean()
                && !run.isStopped());
    }
}
