package org.flagstar.placement.internal.solve.method.run;

import java.util.OptionalInt;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;

/**
 * The user's settings for a search, which are no part of the problem. A value out of its range is refused.
 *
 * @param effort the work, as a multiple of the default
 * @param seed starts the random numbers; the same seed gives the same answer
 * @param threads changes only the time taken
 * @param decimals the decimal places that free sites are rounded to; empty to let the method choose enough
 * @param proves whether to spend work on a tight bound
 */
public record SolverSettings(double effort, long seed, int threads, OptionalInt decimals, boolean proves) {
    public SolverSettings {
        if (!(effort > 0 && effort <= Ranges.MAX_EFFORT)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the effort must be above 0 and at most 10000, not {}", effort);
        }
        Ranges.whole("number of threads", threads, 1, Ranges.MAX_THREADS);
        Ranges.decimals(decimals.orElse(0));
    }

    /** Returns effort 1 and seed 0, on all cores. */
    public static SolverSettings standard() {
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), Ranges.MAX_THREADS);
        return new SolverSettings(1, 0, threads, OptionalInt.empty(), false);
    }

    public SolverSettings withEffort(double multiple) {
        return new SolverSettings(multiple, seed, threads, decimals, proves);
    }

    public SolverSettings withSeed(long other) {
        return new SolverSettings(effort, other, threads, decimals, proves);
    }

    public SolverSettings withThreads(int count) {
        return new SolverSettings(effort, seed, count, decimals, proves);
    }

    public SolverSettings withDecimals(int places) {
        return new SolverSettings(effort, seed, threads, OptionalInt.of(places), proves);
    }

    public SolverSettings withoutProof() {
        return new SolverSettings(effort, seed, threads, decimals, false);
    }

    public SolverSettings withProof() {
        return new SolverSettings(effort, seed, threads, decimals, true);
    }

    /** Returns the most sites that a run may place, which is fewer if it is to prove a bound. */
    public int maxSites() {
        return proves ? Ranges.MAX_PROVEN_COUNT : Ranges.MAX_COUNT;
    }
}
