package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * A set of chosen columns, with greedy construction and a local search whose every swap covers a random uncovered row.
 * Not thread-safe.
 *
 * <p>Each row has a penalty for being uncovered, and the search has two modes. <em>Row weighting</em> suits problems
 * where all or nearly all is to be covered: it always makes the best swap that is not tabu, and raises the penalties of
 * the rows that stay uncovered (Zhang, Lü, Su, Li, Fang and Ma, 2020). <em>Threshold accepting</em> keeps the weights
 * as the penalties, and accepts a swap that loses less than a falling threshold.
 *
 * <p>Where a row lacks several columns, no single swap covers it. The scores then give partial credit, and threshold
 * accepting also tries chains of swaps that bring the row all that it lacks.
 */
public final class CoverSearch {
    // The most columns that a step tries to add, and to drop. More finds better swaps, in slower steps.
    private static final int MAX_ENTERING = 40;
    private static final int MAX_LEAVING = 150;

    /**
     * The highest first threshold, as a share of the mean weight that a column covers. More wanders farther. Each run
     * multiplies it by the square of a uniform draw, and it falls with the square of the share of work that is left.
     */
    private static final double MAX_THRESHOLD = 0.25;

    /**
     * The share of its weight by which an uncovered row's penalty rises in a step, while it is below 1; from there it
     * rises by 1. More turns to neglected rows sooner, and forgets the weights sooner.
     */
    private static final double PENALTY_RISE = 0.25;

    /** The steepness of a {@link MultipleCoverState} at which its scores are exact, but for breaking ties. */
    private static final double EXACT_STEEPNESS = 1e6;

    /** Threshold accepting goes by exact scores for this last share of its work. More explores less widely. */
    private static final double EXACT_SHARE = 0.4;

    /** The chance that a swap which is refused begins a chain. More moves groups of columns more often. */
    private static final double CHAIN_CHANCE = 0.5;

    /**
     * The chance that a row which lacks several columns tries a random one first, as the best alone may be a poor
     * start.
     */
    private static final double BLIND_CHANCE = 0.5;

    private final CoverTable table;
    private final CoverState state;
    private final Rng rng;

    // These belong to the state, and the search only reads them.
    private final double[] scores;
    private final IndexSet chosen;
    private final IndexSet uncoveredRows;

    /** The step at which each column last entered or left, plus a random 0 or 1. It is tabu until two steps later. */
    private final long[] changedAt;

    private final double uncoverableWeight;

    /** Counts the steps. It starts above 2, so that no column is tabu at first. */
    private long step = 10;

    /** The columns that may not be chosen together with each column; null if there is no such limit. */
    private @Nullable IntFunction<int[]> conflicts;

    // For each column, how many chosen ones are in conflict with it, and their exclusive or. Empty without conflicts.
    private int[] blockerCounts = {};
    private int[] blockers = {};

    private int entering;
    private int leaving;

    public CoverSearch(CoverTable table, int[] start, Rng rng) {
        this.table = table;
        this.rng = rng;
        state = table.maxNeed == 1 ? new SingleCoverState(table) : new MultipleCoverState(table);
        scores = state.scores;
        chosen = state.chosen;
        uncoveredRows = state.uncoveredRows;
        changedAt = new long[table.columns()];
        uncoverableWeight = table.uncoverableWeight();
        state.resetPenalties(false);
        Arrays.stream(start).forEach(state::open);
    }

    /**
     * From now on, keeps any two columns that are in conflict from being chosen together. The start must have no such
     * pair.
     *
     * @param others gives the other columns that are in conflict with one; the relation is symmetric
     */
    public void forbid(IntFunction<int[]> others) {
        conflicts = others;
        blockerCounts = new int[table.columns()];
        blockers = new int[table.columns()];
        Arrays.stream(chosen()).forEach(column -> block(column, 1));
    }

    private void block(int column, int change) {
        if (conflicts != null) {
            int[] others = conflicts.apply(column);
            for (int other : others) {
                blockerCounts[other] += change;
                blockers[other] ^= column;
            }
            state.pendingWork += 2L * others.length;
        }
    }

    private int blockerCount(int column) {
        return conflicts == null ? 0 : blockerCounts[column];
    }

    private void open(int column) {
        state.open(column);
        block(column, 1);
    }

    private void close(int column) {
        state.close(column);
        block(column, -1);
    }

    public int[] chosen() {
        return chosen.toArray();
    }

    public int count() {
        return chosen.size();
    }

    public double uncovered() {
        return uncoveredRows.size() == 0
                ? uncoverableWeight
                : uncoverableWeight + Math.max(state.missedWeight, Double.MIN_NORMAL);
    }

    /** Whether the uncovered weight is within an allowance, or is only that of rows which cannot be covered. */
    public boolean isWithin(double allowance) {
        return uncoveredRows.size() == 0 || (allowance > uncoverableWeight && uncovered() <= allowance);
    }

    /**
     * Adds columns greedily until there are {@code count} or the allowance is met. A queued gain that has fallen is
     * refreshed only when it comes to the top (the lazy greedy method; Minoux, 1978). Gains rise only in the rows that
     * a new column leaves uncovered, and the columns of those are queued again.
     */
    public void grow(int count, double allowance) {
        record Entry(int column, double gain) {}
        Queue<Entry> queue = new PriorityQueue<>(
                Comparator.comparingDouble((Entry entry) -> -entry.gain()).thenComparingInt(Entry::column));
        for (int column = 0; column < scores.length && chosen.size() < count; column++) {
            if (!chosen.contains(column) && scores[column] > 0) {
                queue.add(new Entry(column, scores[column]));
            }
        }
        state.pendingWork += 10L * queue.size();
        double[] queuedGains = scores.clone();
        while (chosen.size() < count && !isWithin(allowance)) {
            Entry entry = queue.poll();
            if (entry == null && conflicts != null) {
                return;
            }
            if (entry == null) {
                // Rounding has hidden a very light row.
                open(Arrays.stream(table.columnsOf[uncoveredRows.get(0)])
                        .filter(column -> !chosen.contains(column))
                        .findFirst()
                        .orElseThrow());
                continue;
            }
            int column = entry.column();
            if (chosen.contains(column) || entry.gain() != queuedGains[column] || blockerCount(column) > 0) {
                continue;
            }
            if (entry.gain() <= scores[column]) {
                open(column);
                for (int row : table.rowsOf[column]) {
                    for (int at = 0; uncoveredRows.contains(row) && at < table.columnsOf[row].length; at++) {
                        int other = table.columnsOf[row][at];
                        if (scores[other] > queuedGains[other]) {
                            queuedGains[other] = scores[other];
                            queue.add(new Entry(other, scores[other]));
                            state.pendingWork += 20;
                        }
                    }
                }
            } else if (Arrays.stream(table.rowsOf[column]).anyMatch(uncoveredRows::contains)) {
                queuedGains[column] = scores[column];
                queue.add(new Entry(column, scores[column]));
            }
        }
    }

    /** Drops the chosen column whose loss is least. */
    public void shrink() {
        int least = chosen.get(0);
        for (int at = 1; at < chosen.size(); at++) {
            least = scores[chosen.get(at)] < scores[least] ? chosen.get(at) : least;
        }
        state.pendingWork += chosen.size();
        close(least);
    }

    /**
     * Swaps until the allowance is met or the budget is spent, and ends at the best solution that it has seen.
     *
     * @param raisesPenalties true for row weighting, and false for threshold accepting
     */
    public void improve(double allowance, boolean raisesPenalties, WorkBudget work) {
        boolean hasPartialCredit = table.maxNeed > 1 && !raisesPenalties;
        if (state instanceof MultipleCoverState multiple) {
            multiple.setSteepness(raisesPenalties ? 0 : 1 / (rng.nextDouble() + 1 / EXACT_STEEPNESS));
        }
        state.resetPenalties(raisesPenalties && allowance <= uncoverableWeight);
        int[] best = chosen();
        double least = uncovered();
        double draw = rng.nextDouble();
        double threshold = MAX_THRESHOLD
                * table.maxNeed
                * draw
                * draw
                * (Arrays.stream(state.penalties).sum() - state.missedWeight)
                / Math.max(1, count());
        double workAtStart = work.remaining();
        for (; !isWithin(allowance) && count() > 0 && !work.isOver(); step++) {
            double remaining = work.remaining() / workAtStart;
            if (hasPartialCredit && remaining < EXACT_SHARE && state instanceof MultipleCoverState multiple) {
                hasPartialCredit = false;
                multiple.setSteepness(EXACT_STEEPNESS);
                state.resetPenalties(false);
            }
            int row = uncoveredRows.get(rng.nextInt(uncoveredRows.size()));
            boolean isBlind = state.lacking(row) > 1 && !raisesPenalties && rng.chance(BLIND_CHANCE);
            double gain = chooseSwap(row, isBlind ? 1 : MAX_ENTERING, raisesPenalties);
            if (entering >= 0) {
                double minGain = raisesPenalties
                        ? Double.NEGATIVE_INFINITY
                        : -threshold * remaining * remaining * rng.nextDouble();
                if (gain >= minGain) {
                    swap(entering, leaving);
                    changedAt[entering] = step + rng.nextInt(2);
                    changedAt[leaving] = step + rng.nextInt(2);
                } else if (state.lacking(row) > 1 && rng.chance(CHAIN_CHANCE)) {
                    tryChain(row, gain, minGain);
                }
            }
            if (uncovered() < least) {
                least = uncovered();
                best = chosen();
                state.pendingWork += best.length / 4;
            }
            if (raisesPenalties) {
                raisePenalties();
            }
            work.spend(state.pendingWork + 40);
            state.pendingWork = 0;
        }
        if (!isWithin(allowance)) {
            Arrays.stream(chosen()).forEach(this::close);
            Arrays.stream(best).forEach(this::open);
        }
        work.spend(state.pendingWork);
        state.pendingWork = 0;
    }

    private void swap(int in, int out) {
        open(in);
        close(out);
    }

    /**
     * Makes the swap that was chosen for a row, and up to as many more as the row then lacks columns. It ends as soon
     * as their total gain is enough, and undoes them if it never is.
     */
    private void tryChain(int row, double firstGain, double minGain) {
        IntList made = new IntList();
        double total = firstGain;
        for (int left = state.lacking(row) - 1; entering >= 0; left--) {
            if (left == 0 && total < minGain) {
                break;
            }
            swap(entering, leaving);
            if (total >= minGain) {
                return;
            }
            made.add(entering);
            made.add(leaving);
            changedAt[entering] = step;
            changedAt[leaving] = step;
            total += chooseSwap(row, MAX_ENTERING, true);
        }
        while (made.size() > 0) {
            int out = made.removeLast();
            swap(out, made.removeLast());
        }
    }

    private void raisePenalties() {
        for (int at = 0; at < uncoveredRows.size(); at++) {
            int row = uncoveredRows.get(at);
            double rise = state.penalties[row] >= 1 ? 1 : table.weights[row] * PENALTY_RISE;
            state.penalties[row] += rise;
            state.addScores(row, rise);
        }
    }

    /** Sets {@link #entering} and {@link #leaving} to the best swap found that covers a row, and returns its gain. */
    private double chooseSwap(int row, int tries, boolean hasTabu) {
        long tabuFrom = hasTabu ? step - 1 : Long.MAX_VALUE;
        int cheapestAlone = cheapestToDrop(tabuFrom);
        int[] columns = table.columnsOf[row];
        double bestGain = Double.NEGATIVE_INFINITY;
        entering = -1;
        for (int at = 0; at < Math.min(columns.length, tries); at++) {
            int column = columns[columns.length > tries ? rng.nextInt(columns.length) : at];
            if (changedAt[column] >= tabuFrom || scores[column] < bestGain || chosen.contains(column)) {
                continue;
            }
            if (blockerCount(column) > 1 || (blockerCount(column) == 1 && changedAt[blockers[column]] >= tabuFrom)) {
                continue;
            }
            // Only the column that blocks it may leave, so all others then count as tabu.
            int out = blockerCount(column) == 1
                    ? cheapestToDropWith(column, blockers[column], Long.MIN_VALUE)
                    : cheapestToDropWith(column, cheapestAlone, tabuFrom);
            double gain = scores[column] - state.extras[out];
            state.extras[out] = 0;
            if (gain > bestGain || (gain == bestGain && changedAt[column] < changedAt[entering])) {
                bestGain = gain;
                entering = column;
                leaving = out;
            }
        }
        return bestGain;
    }

    /** The chosen column with the least loss that was changed before {@code tabuFrom}; ties go to the oldest. */
    private int cheapestToDrop(long tabuFrom) {
        int size = chosen.size();
        int cheapestAlone = chosen.get(rng.nextInt(size));
        for (int at = 0; at < Math.min(size, MAX_LEAVING); at++) {
            int member = chosen.get(size > MAX_LEAVING ? rng.nextInt(size) : at);
            if (changedAt[member] < tabuFrom
                    && (changedAt[cheapestAlone] >= tabuFrom
                            || scores[member] < scores[cheapestAlone]
                            || (scores[member] == scores[cheapestAlone]
                                    && changedAt[member] < changedAt[cheapestAlone]))) {
                cheapestAlone = member;
            }
        }
        state.pendingWork += 2L * Math.min(size, MAX_LEAVING);
        return cheapestAlone;
    }

    /** The chosen column with the least loss once another has entered. That loss is left in its extra. */
    private int cheapestToDropWith(int column, int cheapestAlone, long tabuFrom) {
        double[] extras = state.extras;
        state.addExtras(column);
        state.pendingWork += 2L * table.rowsOf[column].length + 10;
        // The entering column would team up with the cheapest, so that one of the others may now be cheaper.
        for (int at = 0; extras[cheapestAlone] < 0 && at < Math.min(chosen.size(), MAX_LEAVING); at++) {
            state.addExtra(chosen.get(chosen.size() > MAX_LEAVING ? rng.nextInt(chosen.size()) : at), 0);
            state.pendingWork += 4;
        }
        int cheapest = cheapestAlone;
        double least = scores[cheapestAlone] - extras[cheapestAlone];
        while (state.columnsWithExtra.size() > 0) {
            int member = state.columnsWithExtra.get(state.columnsWithExtra.size() - 1);
            state.columnsWithExtra.remove(member);
            double loss = scores[member] - extras[member];
            if (changedAt[member] < tabuFrom
                    && (loss < least || (loss == least && changedAt[member] < changedAt[cheapest]))) {
                least = loss;
                cheapest = member;
            }
            extras[member] = 0;
        }
        extras[cheapest] = least;
        return cheapest;
    }

    /** For tests: whether the incremental data agree with a computation from scratch. */
    boolean isConsistent() {
        return state.isConsistent();
    }
}
