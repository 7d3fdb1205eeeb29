package org.flagstar.placement.internal.problem;

import java.util.OptionalInt;
import org.flagstar.placement.internal.bound.BoundTask;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.SearchSpace;

/** A problem in the terms of the search, with the way back to the caller's. */
public interface Formulation {
    /** About how much heap the search needs. */
    long bytes();

    SearchSpace space();

    /** The mean distance that a value of the search's objective stands for. */
    double meanDistance(double value);

    /** The new sites, unrounded. */
    double[] sites(double[] variables);

    /** The new sites on a decimal grid, where they are allowed. By default rounding costs under 1e-9 of the score. */
    RoundedSites round(LocalMinimum best, OptionalInt decimals);

    /** What to bound, in the units of the objective, given good sites and their value. */
    BoundTask boundTask(LocalMinimum best);
}
