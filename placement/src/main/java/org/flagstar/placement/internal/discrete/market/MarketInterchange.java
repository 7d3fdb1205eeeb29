package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Quickselect;

/**
 * The greedy and interchange heuristics on a {@link MarketTable}. Every open site has a part in every row, so a swap
 * costs a pass over the rows. In a large table, a site is therefore tried only against its neighbours and the few
 * columns that would gain most. Not thread-safe.
 */
public final class MarketInterchange {
    /** For columns that may all be open together. */
    public static final IntFunction<int[]> NO_CONFLICTS = column -> new int[0];

    /** All swaps are tried if that reads at most this many pulls. */
    private static final double MAX_FULL_SWEEP = 4e6;

    /** Otherwise so many of the columns with the greatest gains are tried. */
    private static final int PROMISING = 6;

    /** A swap must raise a site's gain by this factor, which is more than rounding could. */
    private static final double MIN_RISE = 1 + 1e-12;

    private final MarketTable table;
    private final IntFunction<int[]> conflicts;
    private final BooleanSupplier stop;
    private final boolean[] isOpen;

    /** For each column, how many open ones it conflicts with. */
    private final int[] blockers;

    /** For each row, 1 plus the open pulls. */
    private final double[] totals;

    /** The rounding errors of the totals, without which a full pull would erase the others when it is taken away. */
    private final double[] errors;

    /** For each row, the stake that the open sites leave. */
    private final double[] left;

    private long work;

    public MarketInterchange(MarketTable table, BooleanSupplier stop) {
        this(table, NO_CONFLICTS, stop);
    }

    /** A descent opens no column that conflicts with an open one, and swaps out any of its start that do, if it can. */
    MarketInterchange(MarketTable table, IntFunction<int[]> conflicts, BooleanSupplier stop) {
        this.table = table;
        this.conflicts = conflicts;
        blockers = new int[table.columns];
        this.stop = stop;
        isOpen = new boolean[table.columns];
        totals = new double[table.rows];
        errors = new double[table.rows];
        left = table.stakes.clone();
        Arrays.fill(totals, 1);
    }

    /** The number of pulls that have been read. */
    public long work() {
        return work;
    }

    /**
     * Opens the column with the greatest gain, so many times. The share is submodular, so a gain can only fall, and
     * need be computed again only when it leads the queue (Minoux, 1978).
     */
    public int[] greedy(int count) {
        double[] gains = gains();
        int[] computedAt = new int[table.columns];
        Queue<Integer> queue = new PriorityQueue<>(
                Comparator.comparingDouble((Integer column) -> -gains[column]).thenComparingInt(column -> column));
        IntStream.range(0, table.columns).forEach(queue::add);
        int[] open = new int[count];
        for (int slot = 0; slot < count; slot++) {
            int column = queue.remove();
            for (boolean isStopped = stop.getAsBoolean();
                    computedAt[column] < slot && !isStopped;
                    column = queue.remove()) {
                gains[column] = gainOf(column);
                computedAt[column] = slot;
                queue.add(column);
            }
            open[slot] = column;
            toggle(column);
        }
        Arrays.stream(open).forEach(this::toggle);
        return open;
    }

    /**
     * Gives each site in turn its best swap (Teitz and Bart, 1968), until none gains. It leaves its sites open, so no
     * other search may follow on this object.
     */
    public int[] descend(int[] start) {
        int[] open = start.clone();
        Arrays.stream(open).forEach(this::toggle);
        int[] all = table.allColumns();
        boolean triesAll = (double) table.pulls.length * open.length <= MAX_FULL_SWEEP;
        for (boolean hasSwapped = true; hasSwapped && !stop.getAsBoolean(); ) {
            hasSwapped = false;
            double[] gains = triesAll ? new double[table.columns] : gains();
            for (int slot = 0; slot < open.length && !stop.getAsBoolean(); slot++) {
                int[] rivals = triesAll
                        ? all
                        : Indices.joined(
                                table.neighbours(open[slot]),
                                Quickselect.largest(all, gains, Math.min(all.length, PROMISING)));
                int best = swap(open[slot], rivals, gains);
                hasSwapped |= best != open[slot];
                open[slot] = best;
            }
        }
        return open;
    }

    /** Swaps a column for the best of some others if that gains, and returns the one that is then open. */
    private int swap(int column, int[] others, double[] gains) {
        toggle(column);
        int best = column;
        double most = blockers[column] > 0 ? -1 : MIN_RISE * gainOf(column);
        for (int other : others) {
            if (blockers[other] > 0) {
                gains[other] = 0;
            } else if (!isOpen[other] && other != column) {
                double gain = gainOf(other);
                // A column that was promising before an earlier swap may be so no longer.
                gains[other] = Math.min(gains[other], gain);
                if (gain > most) {
                    most = gain;
                    best = other;
                }
            }
        }
        toggle(best);
        gains[best] = 0;
        return best;
    }

    /** Whether any of the open columns conflict. */
    boolean hasConflict() {
        return IntStream.range(0, table.columns).anyMatch(column -> isOpen[column] && blockers[column] > 0);
    }

    private double[] gains() {
        return IntStream.range(0, table.columns)
                .mapToDouble(column -> isOpen[column] || blockers[column] > 0 ? 0 : gainOf(column))
                .toArray();
    }

    private double gainOf(int column) {
        double[] pulls = table.pulls;
        int first = column * table.rows;
        double gain = 0;
        for (int row = 0; row < totals.length; row++) {
            gain += left[row] * pulls[first + row] / (totals[row] + pulls[first + row]);
        }
        work += totals.length;
        return gain;
    }

    /** Opens a closed column, or closes an open one. The errors are those of Knuth's two-sum. */
    private void toggle(int column) {
        isOpen[column] = !isOpen[column];
        int sign = isOpen[column] ? 1 : -1;
        for (int other : conflicts.apply(column)) {
            blockers[other] += sign;
        }
        for (int row = 0; row < totals.length; row++) {
            double change = sign * table.pulls[column * table.rows + row];
            double sum = totals[row] + change;
            double added = sum - totals[row];
            double error = errors[row] + ((totals[row] - (sum - added)) + (change - added));
            totals[row] = sum + error;
            errors[row] = error - (totals[row] - sum);
            left[row] = table.stakes[row] / totals[row];
        }
        work += 2L * totals.length;
    }
}
