package org.flagstar.placement.internal.discrete.spacing;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.cover.CoverSearch;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Runs a {@link CoverSearch} that never chooses two columns in conflict. It is for rows that need several columns, which
 * the interchange heuristic cannot count. Each round starts from a random part of the best columns so far. Not thread-safe.
 */
public record SpacedCover(CoverTable table, ConflictGraph graph, Rng rng, BooleanSupplier stop) {
    // The rounds at the default effort, and the work of each. More of either finds better columns, and takes longer.
    private static final int ROUNDS = 24;
    private static final double PASSES_PER_ROUND = 150;
    private static final double MAX_ROUND_WORK = 3e7;

    /**
     * Returns the columns that leave least uncovered or, of those that are within an allowance, the fewest.
     *
     * @param start columns without a conflict
     * @param most how many may be chosen
     */
    public int[] run(int[] start, int most, double allowance, double effort) {
        double work = Math.min(MAX_ROUND_WORK, PASSES_PER_ROUND * table.workPerPass());
        int[] best = start;
        for (int round = 0; round < effort * ROUNDS && !stop.getAsBoolean(); round++) {
            boolean isEnough = table.uncovered(best) <= allowance;
            double keptShare = round == 0 ? 1 : Math.sqrt(rng.nextDouble());
            int count = isEnough ? Math.max(0, best.length - 1) : most;
            CoverSearch search = new CoverSearch(
                    table,
                    Arrays.stream(best)
                            .filter(column -> rng.chance(keptShare))
                            .limit(count)
                            .toArray(),
                    rng);
            search.forbid(graph::neighbours);
            search.grow(count, allowance);
            search.improve(allowance, false, WorkBudget.of(work, stop));
            // The swaps may have made room for more.
            search.grow(count, allowance);
            double uncovered = table.uncovered(search.chosen());
            best = uncovered <= allowance || uncovered < table.uncovered(best) ? search.chosen() : best;
        }
        return best;
    }
}
