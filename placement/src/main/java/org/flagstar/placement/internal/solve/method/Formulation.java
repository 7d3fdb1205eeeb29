package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** A problem in the terms of the search, with the way back to the caller's. For one run. */
interface Formulation extends Method {
    /** The new sites in their final order, and how many decimal places spell them. */
    record Printed(Sites sites, int decimals) {}

    /**
     * What a proof has shown.
     *
     * @param best the sites that it started from, or better ones that it came upon
     * @param meanDistance no sites that reach as much of the demand have a shorter one; 0 if nothing was shown
     * @param goalBound for another goal than the mean: the least farthest distance, the greatest share or the least count
     *     that any sites can have
     */
    record Proof(LocalMinimum best, double meanDistance, OptionalDouble goalBound) {
        public Proof(LocalMinimum best, double meanDistance) {
            this(best, meanDistance, OptionalDouble.empty());
        }

        public static Proof ofGoal(LocalMinimum best, double bound) {
            return new Proof(best, 0, OptionalDouble.of(bound));
        }
    }

    /** Prepares the search, which may take long enough to be stopped. */
    SearchSpace space(Workers workers, BooleanSupplier stop);

    /** The mean distance of a value of the search's objective, given the best variables so far, or none; NaN if it is not known. */
    double meanDistance(double value, double[] variables);

    /** The new sites, unrounded. */
    double[] sites(double[] variables);

    /** The new sites on a decimal grid, where they are allowed. By default rounding costs under 1e-9 of the score. */
    Printed print(LocalMinimum best, OptionalInt decimals);

    /** What the search has shown by itself. */
    Proof bound(LocalMinimum best, BooleanSupplier stop);

    /** Spends work on a tight bound, and tells what share of that work is done. */
    Proof prove(LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop);

    @Override
    default Answer solve(Run run) {
        LocalMinimum best = run.search(space(run.workers(), run.stop()), this::meanDistance, this::sites);
        Proof proof = run.proves()
                ? prove(
                        best,
                        run.tuning().effort(),
                        run.workers(),
                        run.proofProgress(meanDistance(best.value(), best.variables()), () -> sites(best.variables())),
                        run.stop())
                : bound(best, run.stop());
        Printed printed = print(proof.best(), run.tuning().decimals());
        return new Answer(
                printed.sites(), printed.decimals(), proof.meanDistance(), proof.goalBound(), Optional.empty());
    }
}
