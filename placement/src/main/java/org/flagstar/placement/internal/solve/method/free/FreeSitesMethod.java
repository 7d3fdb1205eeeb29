package org.flagstar.placement.internal.solve.method.free;

import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.LagrangianBound;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Minimises the mean distance for sites that move freely. Iterated local search finds the sites, and if a proof is
 * wanted, a {@link LagrangianBound} is then fitted. Each implementation poses both for one kind of demand, and converts
 * the search's variables and values back to the caller's terms.
 */
public interface FreeSitesMethod extends Method {
    SearchSpace space();

    /** Converts a value of the search's objective to a mean distance. */
    double meanDistance(double value);

    /** Returns the new sites in the caller's coordinates, unrounded. */
    double[] sites(double[] variables);

    /** Rounds the new sites to allowed positions. Unless the decimals are given, that costs under 1e-9 of the score. */
    RoundedSites round(LocalMinimum best, OptionalInt decimals);

    /** Poses the bound in the units of the search's objective, with the best sites as its start. */
    BoundTask boundTask(LocalMinimum best);

    /** Returns false if the Lagrangian bound could not beat one that is known in closed form. */
    default boolean isWorthProving(double mean) {
        return true;
    }

    @Override
    default Answer solve(RunContext run) {
        LocalMinimum best = run.search(space(), (value, variables) -> meanDistance(value), this::sites);
        double mean = meanDistance(best.value());
        double bound = 0;
        if (run.proves() && isWorthProving(mean)) {
            DoubleConsumer progress = run.proofProgress(mean, () -> sites(best.variables()));
            bound = meanDistance(
                    LagrangianBound.of(boundTask(best), run.settings().effort(), run.workers(), progress, run.stop()));
        }
        return Answer.ofRounded(round(best, run.settings().decimals())).withMeanBound(bound);
    }
}
