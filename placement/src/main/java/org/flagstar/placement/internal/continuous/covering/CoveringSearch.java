package org.flagstar.placement.internal.continuous.covering;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/** The search for one objective, a round at a time. Each round builds on all before it. Not thread-safe. */
public interface CoveringSearch {
    /** It may overrun the work a little. After one round there is a layout, even if it was stopped. */
    void advance(Rng rng, WorkBudget work);

    double[] incumbent();

    /** Of the incumbent: from 0 up, and lower is better. */
    double value();

    /** Whether more rounds would be in vain. */
    boolean isSettled();

    /** Spends work on the bound, and may find a better layout on the way. */
    void prove(Workers workers, WorkBudget work);

    /** What no sites can beat: a true distance, a share of the weight, or a count. */
    OptionalDouble bound();

    /** A layout that is as good for the objective as the incumbent, and has a shorter mean if it can. */
    double[] finished(WorkBudget work);

    /** The radius within which that layout must keep what it covers. */
    double radius();
}
