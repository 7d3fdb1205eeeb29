package org.flagstar.placement.internal.solve.method;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * What a {@link Method} is given: the settings, the threads, and a line to the user.
 *
 * @param stop says yes from the moment that the user has asked to stop
 */
public record Run(Tuning tuning, Workers workers, BooleanSupplier stop, Listener listener) {
    /** The share of the progress that the search has, if a proof follows. */
    private static final double SEARCH_SHARE = 0.1;

    /** Hears how a run goes. */
    public interface Listener {
        /**
         * Tells of the best sites so far.
         *
         * @param fraction the share of the work that is done
         * @param mean their mean distance, or NaN if that is not known
         * @param sites gives their interleaved coordinates, on any thread
         */
        void onProgress(double fraction, double mean, Supplier<double[]> sites);
    }

    public boolean isStopped() {
        return stop.getAsBoolean();
    }

    /** Whether work is to go into a tight bound: it was asked for, and the user has not stopped the run. */
    public boolean proves() {
        return tuning.proves() && !isStopped();
    }

    /** Runs the iterated local search on a space, whose variables and values two functions put into the caller's terms. */
    LocalMinimum search(
            SearchSpace space, ToDoubleBiFunction<Double, double[]> meanOf, UnaryOperator<double[]> sitesOf) {
        return new Search(
                        space,
                        tuning.seed(),
                        tuning.effort(),
                        workers,
                        stop,
                        (value, spent, variables) -> reportSearch(
                                spent, meanOf.applyAsDouble(value, variables), () -> sitesOf.apply(variables)))
                .run();
    }

    /** As {@link Listener#onProgress}, for a share of the search alone. */
    public void reportSearch(double fraction, double mean, Supplier<double[]> sites) {
        listener.onProgress(tuning.proves() ? SEARCH_SHARE * fraction : fraction, mean, sites);
    }

    /** Takes the share of a proof that is done, and reports it with the sites that the search has found. */
    public DoubleConsumer proofProgress(double mean, Supplier<double[]> sites) {
        return share -> listener.onProgress(SEARCH_SHARE + (1 - SEARCH_SHARE) * share, mean, sites);
    }

    /** The same run for a step of a method, with other settings and no reports of its own. */
    public Run step(Tuning other) {
        return new Run(other, workers, stop, (fraction, mean, sites) -> {});
    }
}
