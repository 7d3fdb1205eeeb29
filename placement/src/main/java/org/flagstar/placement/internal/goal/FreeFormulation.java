package org.flagstar.placement.internal.goal;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.bound.BoundTask;
import org.flagstar.placement.internal.bound.LagrangianBound;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.region.ReadingOrder;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.SearchSpace;

/** A formulation whose sites move freely. Its search shows no bound, so a proof fits one of its own. */
interface FreeFormulation extends Formulation {
    SearchSpace space();

    /** The mean distance that a value of the search's objective stands for. */
    double meanDistance(double value);

    /** As {@link #print}, in any order. */
    RoundedSites round(LocalMinimum best, OptionalInt decimals);

    /** What to bound, in the units of the objective, given good sites and their value. */
    BoundTask boundTask(LocalMinimum best);

    @Override
    default SearchSpace space(Workers workers, BooleanSupplier stop) {
        return space();
    }

    @Override
    default double meanDistance(double value, double[] variables) {
        return meanDistance(value);
    }

    @Override
    default Printed print(LocalMinimum best, OptionalInt decimals) {
        RoundedSites rounded = round(best, decimals);
        return new Printed(Sites.at(ReadingOrder.sorted(rounded.xy())), rounded.decimals());
    }

    @Override
    default Proof bound(LocalMinimum best, BooleanSupplier stop) {
        return new Proof(best, 0);
    }

    @Override
    default Proof prove(
            LocalMinimum best, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        return new Proof(best, meanDistance(LagrangianBound.of(boundTask(best), effort, workers, progress, stop)));
    }
}
