package org.flagstar.placement.internal.solve.method;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The effort of a search whose rounds each build on the last, as one that bisects does.
 *
 * @param most how many rounds the default effort has
 * @param patience after how many rounds without a gain it ends
 */
record Rounds(int most, int patience) {
    /**
     * Plays at least one round, and reports each.
     *
     * @param round plays one, and returns the best value so far, of which less is better
     * @param sites takes note of the best sites so far, and returns what gives their coordinates on any thread
     */
    void play(Run run, ToDoubleFunction<Rng> round, BooleanSupplier isSettled, Supplier<Supplier<double[]>> sites) {
        double effort = run.tuning().effort();
        double least = Double.POSITIVE_INFINITY;
        int played = 0;
        int lastGain = 0;
        do {
            double value = round.applyAsDouble(new Rng(run.tuning().seed(), played++));
            lastGain = value < least * (1 - 1e-12) ? played : lastGain;
            least = Math.min(least, value);
            run.reportSearch(Math.min(1, played / (effort * most)), Double.NaN, sites.get());
        } while (played < effort * most
                && played - lastGain < effort * patience
                && !isSettled.getAsBoolean()
                && !run.isStopped());
    }
}
