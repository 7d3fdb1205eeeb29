package org.flagstar.placement.internal.solve.method;

import java.util.OptionalInt;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.LagrangianBound;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;

/**
 * The least mean distance for sites that move freely. Iterated local search finds them, and as it shows no bound, a proof fits a
 * Lagrangian one of its own.
 */
interface FreeSitesMethod extends Method {
    SearchSpace space();

    /** The mean distance that a value of the search's objective stands for. */
    double meanDistance(double value);

    /** The new sites in the caller's coordinates, unrounded. */
    double[] sites(double[] variables);

    /** The new sites on a decimal grid, where they are allowed. By default rounding costs under 1e-9 of the score. */
    RoundedSites round(LocalMinimum best, OptionalInt decimals);

    /** What to bound, in the units of the objective, given good sites and their value. */
    BoundTask boundTask(LocalMinimum best);

    /** False if the Lagrangian bound could not beat one that is known in closed form. */
    default boolean isWorthProving(double mean) {
        return true;
    }

    @Override
    default Answer solve(Run run) {
        LocalMinimum best = run.search(space(), (value, variables) -> meanDistance(value), this::sites);
        double mean = meanDistance(best.value());
        double bound = run.proves() && isWorthProving(mean)
                ? meanDistance(LagrangianBound.of(
                        boundTask(best),
                        run.tuning().effort(),
                        run.workers(),
                        run.proofProgress(mean, () -> sites(best.variables())),
                        run.stop()))
                : 0;
        RoundedSites rounded = round(best, run.tuning().decimals());
        return Answer.ofMean(Sites.at(ReadingOrder.sorted(rounded.xy())), rounded.decimals(), bound);
    }
}
