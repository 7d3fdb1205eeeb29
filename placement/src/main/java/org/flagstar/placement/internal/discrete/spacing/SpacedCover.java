package org.flagstar.placement.internal.discrete.spacing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.cover.CoverSearch;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Runs a {@link CoverSearch} that never chooses two columns in conflict. It is for rows that need several columns,
 * which the interchange heuristic cannot count. Each round starts from a random column, and a random part of the best
 * columns so far. Not thread-safe.
 */
public record SpacedCover(CoverTable table, ConflictGraph graph, Rng rng, BooleanSupplier stop) {
    // The work of a round. More finds better columns, and takes longer.
    private static final double PASSES_PER_ROUND = 150;
    private static final double MAX_ROUND_WORK = 3e7;

    // The rounds at the default effort are as many as fit this work, within these limits, with the same trade.
    private static final double WORK = 1e8;
    private static final int MIN_ROUNDS = 24;
    private static final int MAX_ROUNDS = 200;

    /** The share of a round's work that may go into making room for the count. */
    private static final double PACKING_SHARE = 0.1;

    /**
     * Returns the columns that leave least uncovered or, of those that are within an allowance, the fewest.
     *
     * @param start columns without a conflict
     * @param most how many may be chosen
     * @param allowance negative if exactly that many must be, as in the start
     */
    public int[] run(int[] start, int most, double allowance, double effort) {
        double work = Math.min(MAX_ROUND_WORK, PASSES_PER_ROUND * table.workPerPass());
        double rounds = effort * Math.max(MIN_ROUNDS, Math.min(MAX_ROUNDS, WORK / work));
        int[] best = start;
        for (int round = 0; round < rounds && !stop.getAsBoolean(); round++) {
            int count = table.uncovered(best) <= allowance ? Math.max(0, best.length - 1) : most;
            int[] from =
                    Arrays.stream(round == 0 ? best : shaken(best)).limit(count).toArray();
            int[] found = improved(from, count, allowance, work);
            if (allowance < 0 && found.length < count) {
                // The columns that cover most may leave no room for the rest of the count.
                BitSet room =
                        graph.enlarged(graph.maximalSet(found), count, rng, WorkBudget.of(PACKING_SHARE * work, stop));
                if (room.cardinality() < count) {
                    continue;
                }
                found = improved(
                        Indices.filled(Arrays.stream(found).filter(room::get), room.stream(), count),
                        count,
                        allowance,
                        work);
            }
            double uncovered = table.uncovered(found);
            best = uncovered <= allowance || uncovered < table.uncovered(best) ? found : best;
        }
        return best;
    }

    /** A swap takes one column out, so only this brings in a column that conflicts with several. */
    private int[] shaken(int[] columns) {
        int forced = rng.nextInt(table.columns());
        BitSet blocked = graph.neighbourSet(forced);
        double keptShare = Math.sqrt(rng.nextDouble());
        return IntStream.concat(
                        IntStream.of(forced),
                        Arrays.stream(columns)
                                .filter(column -> column != forced && !blocked.get(column) && rng.chance(keptShare)))
                .toArray();
    }

    private int[] improved(int[] start, int count, double allowance, double work) {
        CoverSearch search = new CoverSearch(table, start, rng);
        search.forbid(graph::neighbours);
        search.grow(count, allowance);
        search.improve(allowance, false, WorkBudget.of(work, stop));
        // The swaps may have made room for more.
        search.grow(count, allowance);
        return search.chosen();
    }
}
