package org.flagstar.placement.internal.discrete.interchange;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.Rng;

/** Entry points to the interchange heuristic, for callers that need good sites but no lower bound. */
public final class InterchangeSearch {
    private InterchangeSearch() {}

    /**
     * The local optimum that interchange finds, in ascending order. It starts from so many candidates, which are spread
     * over the demand.
     */
    public static int[] first(LocationModel model, int count, BooleanSupplier stop) {
        CostTable table = model.table();
        // The best density of sites grows more slowly than the demand's, so rows are drawn by their weight's root.
        double[] sizes = Arrays.stream(table.weights).map(Math::sqrt).toArray();
        int[] seeds = sampleCandidates(table, new int[0], count, sizes, 1, new Rng(0, 0));
        if (stop.getAsBoolean()) {
            return Arrays.stream(seeds).sorted().toArray();
        }
        Interchange state = new Interchange(model, seeds);
        state.descend(stop);
        return state.openCandidates();
    }

    /** The best candidates that {@link ThresholdAccepting} finds with the given work, in ascending order. */
    public static int[] from(LocationModel model, int[] start, long work, BooleanSupplier stop) {
        CostTable table = model.table();
        Interchange state = new Interchange(model, start);
        return new ThresholdAccepting(table, state, new double[table.columns], new Rng(0, 0)).run(work, 0, stop);
    }

    /**
     * Adds candidates to the open ones until there are {@code count}. Rows are drawn by systematic sampling, and each
     * opens the first closed column among its {@code depth} cheapest, or else a random candidate.
     *
     * @param sizes each row's chance of being drawn is proportional to its size
     */
    public static int[] sampleCandidates(CostTable table, int[] open, int count, double[] sizes, int depth, Rng rng) {
        boolean[] isOpen = table.openMask(open);
        int[] all = Arrays.copyOf(open, count);
        double interval = Arrays.stream(sizes).sum() / (count - open.length);
        double next = interval * rng.nextDouble();
        for (int slot = open.length, row = 0; slot < count; slot++, next += interval) {
            for (; row + 1 < sizes.length && next > sizes[row]; row++) {
                next -= sizes[row];
            }
            int column = table.firstColumn(row, depth, near -> !isOpen[near]);
            while (column < 0 || isOpen[column]) {
                column = rng.nextInt(table.candidates);
            }
            isOpen[column] = true;
            all[slot] = column;
        }
        return all;
    }

    /** Some of the open candidates that serve every row as cheaply as all of them do, in ascending order. */
    public static int[] withoutIdle(CostTable table, int[] open) {
        boolean[] isOpen = table.openMask(open);
        boolean[] isKept = table.openMask(new int[0]);
        // Sites that are the only cheapest of some row are kept first, so that a tie keeps no site that is not needed.
        for (int pass = 0; pass < 2; pass++) {
            for (int row = 0; row < table.size(); row++) {
                double otherwise = pass == 0 ? table.cost(row, isOpen, 2) : keptCost(table, row, isKept);
                if (table.cost(row, isOpen, 1) < otherwise) {
                    isKept[table.nearestOpen(row, isOpen)] = true;
                }
            }
        }
        return Arrays.stream(open).filter(column -> isKept[column]).sorted().toArray();
    }

    /** A row's cost at the cheapest kept column that it lists, or the penalty. */
    private static double keptCost(CostTable table, int row, boolean[] isKept) {
        int column = table.firstColumn(row, table.columns, near -> isKept[near]);
        return column < 0 ? table.penalty : Math.min(table.penalty, table.between(row, column));
    }
}
