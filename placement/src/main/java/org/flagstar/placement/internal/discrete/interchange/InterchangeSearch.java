package org.flagstar.placement.internal.discrete.interchange;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.Rng;

/** The swaps by themselves, for a caller that has good picks and needs no bound. */
public final class InterchangeSearch {
    private InterchangeSearch() {}

    /** The local optimum that interchange reaches from sites that are spread evenly over the demand. */
    public static int[] first(CostTable table, BooleanSupplier stop) {
        int[] seeds = seeded(table, new Rng(0, 0));
        if (stop.getAsBoolean()) {
            return Arrays.stream(seeds).sorted().toArray();
        }
        Interchange state = new Interchange(table, seeds);
        state.descend(stop);
        return state.picks();
    }

    /** The best picks that are met within so many looks at a cost, in rising order. */
    public static int[] from(CostTable table, int[] start, long work, BooleanSupplier stop) {
        Interchange state = new Interchange(table, start);
        return new ThresholdAccepting(table, state, new double[table.columns], new Rng(0, 0)).run(work, 0, stop);
    }

    /** The candidates that are nearest to some rows, which are drawn by weight and evenly along the table. */
    private static int[] seeded(CostTable table, Rng rng) {
        double step = Arrays.stream(table.weights).map(Math::sqrt).sum() / table.count;
        double next = step * rng.unit();
        boolean[] isOpen = table.opened(new int[0]);
        int[] picks = new int[table.count];
        for (int slot = 0, row = 0; slot < picks.length; slot++, next += step) {
            for (; row + 1 < table.size() && next > Math.sqrt(table.weights[row]); row++) {
                next -= Math.sqrt(table.weights[row]);
            }
            int pick = table.row(row).sites()[0];
            while (isOpen[pick]) {
                pick = rng.below(table.candidates);
            }
            isOpen[pick] = true;
            picks[slot] = pick;
        }
        return picks;
    }
}
