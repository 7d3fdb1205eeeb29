package org.flagstar.benchmarks.contenders;

import java.nio.file.Path;
import org.flagstar.benchmarks.measure.Command;
import org.flagstar.benchmarks.measure.Timing;

/**
 * A run of HiGHS on spopt's model.
 *
 * @param optimum NaN if the time ran out
 */
public record HighsPeer(double optimum, Timing timing) {
    /** Where it needs longer, Flagstar is already known to be over ten times as fast. */
    public static final int SECONDS = 20;

    /** The goal is {@code mean}, for which it gives the total, or {@code farthest}. */
    public static HighsPeer solve(String goal, int count, Path costs) {
        Command.Result result = Command.of(
                        KMeansPeer.PYTHON, "-I", "benchmarks/peers/highs.py", goal, count, costs, SECONDS)
                .run();
        return new HighsPeer(Double.parseDouble(result.output().strip()), result.timing());
    }

    public boolean hasFinished() {
        return !Double.isNaN(optimum);
    }
}
