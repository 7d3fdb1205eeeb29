package org.flagstar.placement.internal.discrete.median;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.optimise.Rng;

/** The swaps by themselves, for a caller that has good picks and needs no bound. */
public final class SwapRun {
    private SwapRun() {}

    /** The local optimum that interchange reaches from sites that are spread evenly over the demand. */
    public static int[] first(CostTable table, BooleanSupplier stop) {
        Interchange state =
                new Interchange(table, new Selection(table, Spread.none(0), table::total).seeded(new Rng(0, 0)));
        state.descend(stop);
        return state.picks();
    }

    /** The best picks that are met within so many looks at a cost, in rising order. */
    public static int[] from(CostTable table, int[] start, long visits, BooleanSupplier stop) {
        Interchange state = new Interchange(table, start);
        return new SwapChain(table, state, new double[table.columns], new Rng(0, 0)).run(visits, 0, stop);
    }
}
