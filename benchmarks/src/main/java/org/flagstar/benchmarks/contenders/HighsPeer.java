package org.flagstar.benchmarks.contenders;

import java.nio.file.Path;
import org.flagstar.benchmarks.measure.Command;
import org.flagstar.benchmarks.measure.Timing;
import org.flagstar.benchmarks.report.Figures;

/**
 * One run of the HiGHS MIP solver on the p-median or p-centre model that spopt, of PySAL, writes, or on the same model
 * with opening costs.
 *
 * @param optimum the objective value, or NaN if the time ran out
 */
public record HighsPeer(double optimum, Timing timing) {
    /** The time limit. A longer one lets HiGHS finish more cases, and makes the suite slower. */
    private static final int SECONDS = 20;

    public static final String CAVEAT =
            "HiGHS is stopped after " + SECONDS + " s of solving; the ratio is then an upper limit.";

    /**
     * Chooses {@code count} sites from a table of costs.
     *
     * @param goal {@code mean} for the p-median, whose optimum is the total cost, or {@code farthest} for the p-centre
     */
    public static HighsPeer solve(String goal, int count, Path costs) {
        return run(goal, count, costs);
    }

    /** Chooses any number of sites for the least total cost, given a table of their ids and opening costs. */
    public static HighsPeer cheapest(Path sites, Path costs) {
        return run("cost", sites, costs);
    }

    private static HighsPeer run(String goal, Object sites, Path costs) {
        Command.Result result = Command.of(
                        KMeansPeer.PYTHON, "-I", "benchmarks/peers/highs.py", goal, sites, costs, SECONDS)
                .run();
        return new HighsPeer(Double.parseDouble(result.output().strip()), result.timing());
    }

    public boolean hasFinished() {
        return !Double.isNaN(optimum);
    }

    /** Its time, and its value if it finished. */
    public String describe() {
        return Figures.seconds(timing.seconds()) + (hasFinished() ? " for " + Math.round(optimum) : ", stopped");
    }
}
