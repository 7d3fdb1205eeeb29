package org.flagstar.placement.internal.solve.method.run;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * What a {@link Method} needs besides its problem: the settings, the threads, the stop signal and a progress listener.
 *
 * @param stop is true from the moment that the user has asked to stop
 */
public record RunContext(SolverSettings settings, Workers workers, BooleanSupplier stop, Listener listener) {
    /** The search's share of the reported progress, if a proof follows it. */
    private static final double SEARCH_SHARE = 0.1;

    /** Receives the progress of a run. */
    public interface Listener {
        /**
         * Reports the best sites so far.
         *
         * @param fraction the share of the work that is done
         * @param mean the sites' mean distance, or NaN if that is not known
         * @param sites gives their interleaved coordinates, on any thread
         */
        void onProgress(double fraction, double mean, Supplier<double[]> sites);
    }

    public boolean isStopped() {
        return stop.getAsBoolean();
    }

    /** Whether to work on a tight bound: it was asked for, and the user has not stopped the run. */
    public boolean proves() {
        return settings.proves() && !isStopped();
    }

    /**
     * Runs the iterated local search, and reports its progress.
     *
     * @param meanOf gives the mean distance for a value of the objective and its variables
     * @param sitesOf gives the sites, in the caller's coordinates, for some variables
     */
    public LocalMinimum search(
            SearchSpace space, ToDoubleBiFunction<Double, double[]> meanOf, UnaryOperator<double[]> sitesOf) {
        Search.Listener progress = (value, spent, variables) ->
                reportSearch(spent, meanOf.applyAsDouble(value, variables), () -> sitesOf.apply(variables));
        return new Search(space, settings.seed(), settings.effort(), workers, stop, progress).run();
    }

    /** Reports that a fraction of the search, and not of the whole run, is done. */
    public void reportSearch(double fraction, double mean, Supplier<double[]> sites) {
        listener.onProgress(settings.proves() ? SEARCH_SHARE * fraction : fraction, mean, sites);
    }

    /** Returns the listener for the fraction of a proof that is done, which reports the given mean and sites. */
    public DoubleConsumer proofProgress(double mean, Supplier<double[]> sites) {
        return fraction -> listener.onProgress(SEARCH_SHARE + (1 - SEARCH_SHARE) * fraction, mean, sites);
    }

    /** Returns the run for a subproblem, with other settings and no reports. */
    public RunContext silent(SolverSettings other) {
        return new RunContext(other, workers, stop, (fraction, mean, sites) -> {});
    }

    /** Returns the run for a subproblem whose sites alone are wanted, so that it has no proof and no reports. */
    public RunContext auxiliary() {
        return silent(settings.withoutProof());
    }

    /** Returns the same run without a proof, and with another listener. */
    public RunContext withoutProof(Listener other) {
        return new RunContext(settings.withoutProof(), workers, stop, other);
    }

    /** Returns a budget of so much work at the default effort. */
    public WorkBudget budget(double work) {
        return WorkBudget.of(settings.effort() * work, stop);
    }

    /** The same for a bound, which gets other work in a proof, and then reports these sites with its progress. */
    public WorkBudget boundBudget(double usual, double ofProof, Supplier<double[]> sites) {
        return proves()
                ? WorkBudget.of(settings.effort() * ofProof, proofProgress(Double.NaN, sites), stop)
                : budget(usual);
    }

    /**
     * Returns the run for one phase of a method, whose progress is reported as a part of this run's. Its mean is not
     * reported, as the phase may be solving another problem.
     */
    public RunContext phase(double from, double to) {
        Listener scaled =
                (fraction, mean, sites) -> listener.onProgress(from + (to - from) * fraction, Double.NaN, sites);
        return new RunContext(settings, workers, stop, scaled);
    }

    /** Returns the run for the last phase of a method, which begins at this share of the progress. */
    public RunContext after(double share) {
        Listener scaled = (fraction, mean, sites) -> listener.onProgress(share + (1 - share) * fraction, mean, sites);
        return new RunContext(settings, workers, stop, scaled);
    }

    /** Returns the same run with a multiple of its effort. */
    public RunContext withEffort(double factor) {
        return new RunContext(settings.withEffort(factor * settings.effort()), workers, stop, listener);
    }
}
