package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Some picked columns, and swaps that each cover a random uncovered row. Where all or nearly all is to be covered, every
 * swap is made and the rows that stay uncovered get higher penalties (Zhang, Lü, Su, Li, Fang and Ma, 2020). Otherwise the penalties are
 * the weights, and a swap may lose only a little. Not thread-safe.
 */
public final class CoverSearch {
    /** Of a row's columns, and of the picks, no more than so many are looked at in one step. */
    private static final int MOST_ENTERING = 40;

    private static final int MOST_LEAVING = 150;

    /** The most that a swap may lose at first, as a share of what a pick covers. */
    private static final double MOST_SLACK = 0.25;

    private final CoverTable table;
    private final int[][] rowsOf;
    private final int[][] columnsOf;
    private final Rng rng;
    private final double[] penalties;

    /** What opening a column would gain, or closing it would lose. */
    private final double[] scores;

    private final double[] refunds;
    private final IntList refunded = new IntList();
    private final int[] counts;

    /** The exclusive or of a row's picks, which names the pick if there is only one. */
    private final int[] owners;

    private final IndexSet picks;
    private final IndexSet gaps;
    private final long[] changedAt;
    private final double unreached;
    private double missed;
    private long step = 10;
    private long visits;
    private int entering;
    private int leaving;

    public CoverSearch(CoverTable table, int[] start, Rng rng) {
        this.table = table;
        this.rng = rng;
        rowsOf = table.rowsOf;
        columnsOf = table.columnsOf;
        penalties = table.weights.clone();
        scores = new double[table.columns()];
        refunds = new double[table.columns()];
        changedAt = new long[table.columns()];
        counts = new int[table.rows()];
        owners = new int[table.rows()];
        picks = new IndexSet(table.columns());
        gaps = new IndexSet(table.rows());
        unreached = table.unreached();
        for (int row = 0; row < counts.length; row++) {
            if (table.isReached(row)) {
                gaps.add(row);
            }
        }
        resetPenalties(false);
        Arrays.stream(start).forEach(this::open);
    }

    public int[] picks() {
        return picks.toArray();
    }

    public int count() {
        return picks.size();
    }

    public double uncovered() {
        return gaps.size() == 0 ? unreached : unreached + Math.max(missed, Double.MIN_NORMAL);
    }

    /** Whether it leaves no more than so much uncovered, or only what no column covers. */
    public boolean isWithin(double allowance) {
        return gaps.size() == 0 || (allowance > unreached && uncovered() <= allowance);
    }

    /** Adds the column that gains most until there are so many, or it is within an allowance. */
    public void grow(int count, double allowance) {
        record Offer(int column, double gain) {}
        Queue<Offer> offers = new PriorityQueue<>(
                Comparator.comparingDouble((Offer offer) -> -offer.gain()).thenComparingInt(Offer::column));
        for (int column = 0; column < scores.length && picks.size() < count; column++) {
            if (!picks.has(column) && scores[column] > 0) {
                offers.add(new Offer(column, scores[column]));
            }
        }
        visits += 10L * offers.size();
        while (picks.size() < count && !isWithin(allowance)) {
            Offer offer = offers.poll();
            if (offer == null) {
                // Rounding has hidden a very light row.
                open(columnsOf[gaps.get(0)][0]);
            } else if (offer.gain() <= scores[offer.column()]) {
                open(offer.column());
            } else if (Arrays.stream(rowsOf[offer.column()]).anyMatch(gaps::has)) {
                offers.add(new Offer(offer.column(), scores[offer.column()]));
            }
        }
    }

    /** Gives up the pick that is missed least. */
    public void shrink() {
        int least = picks.get(0);
        for (int at = 1; at < picks.size(); at++) {
            least = scores[picks.get(at)] < scores[least] ? picks.get(at) : least;
        }
        visits += picks.size();
        close(least);
    }

    /** Swaps until it is within an allowance or the work is done, and ends at the best picks that it has met. */
    public void improve(double allowance, boolean raisesPenalties, WorkBudget work) {
        resetPenalties(raisesPenalties && allowance <= unreached);
        int[] best = picks();
        double least = uncovered();
        double heat = rng.unit();
        double slack = MOST_SLACK * heat * heat * (Arrays.stream(penalties).sum() - missed) / Math.max(1, count());
        double whole = work.left();
        for (; !isWithin(allowance) && count() > 0 && !work.isOver(); step++) {
            double gain = chooseSwap(gaps.get(rng.below(gaps.size())), raisesPenalties);
            double left = work.left() / whole;
            if (entering >= 0 && (raisesPenalties || gain >= -slack * left * left * rng.unit())) {
                open(entering);
                close(leaving);
                changedAt[entering] = step + rng.below(2);
                changedAt[leaving] = step + rng.below(2);
            }
            if (uncovered() < least) {
                least = uncovered();
                best = picks();
                visits += best.length / 4;
            }
            if (raisesPenalties) {
                raisePenalties();
            }
            work.spend(visits + 40);
            visits = 0;
        }
        if (!isWithin(allowance)) {
            Arrays.stream(picks()).forEach(this::close);
            Arrays.stream(best).forEach(this::open);
        }
        work.spend(visits);
        visits = 0;
    }

    /** Sets the penalties back, and adds all sums up anew. */
    private void resetPenalties(boolean areEqual) {
        Arrays.setAll(penalties, row -> areEqual ? 1 : table.weights[row]);
        Arrays.fill(scores, 0);
        missed = 0;
        for (int row = 0; row < counts.length; row++) {
            if (gaps.has(row)) {
                missed += table.weights[row];
                addToColumns(row, penalties[row]);
            } else if (counts[row] == 1) {
                scores[owners[row]] += penalties[row];
            }
        }
        visits += 4L * counts.length + scores.length;
    }

    private void raisePenalties() {
        for (int at = 0; at < gaps.size(); at++) {
            int row = gaps.get(at);
            double rise = penalties[row] >= 1 ? 1 : table.weights[row] * 0.25;
            penalties[row] += rise;
            addToColumns(row, rise);
        }
    }

    /** Finds the best swap that covers a row, and returns its gain. */
    private double chooseSwap(int row, boolean hasTabu) {
        long now = hasTabu ? step - 1 : Long.MAX_VALUE;
        int idlest = idlest(now);
        int[] columns = columnsOf[row];
        double most = Double.NEGATIVE_INFINITY;
        entering = -1;
        for (int at = 0; at < Math.min(columns.length, MOST_ENTERING); at++) {
            int column = columns[columns.length > MOST_ENTERING ? rng.below(columns.length) : at];
            if (changedAt[column] >= now || scores[column] < most) {
                continue;
            }
            int out = cheapestWith(column, idlest, now);
            double gain = scores[column] - refunds[out];
            refunds[out] = 0;
            if (gain > most || (gain == most && changedAt[column] < changedAt[entering])) {
                most = gain;
                entering = column;
                leaving = out;
            }
        }
        return most;
    }

    /** The pick that is missed least by itself, of those that may leave. */
    private int idlest(long now) {
        int size = picks.size();
        int idlest = picks.get(rng.below(size));
        for (int at = 0; at < Math.min(size, MOST_LEAVING); at++) {
            int pick = picks.get(size > MOST_LEAVING ? rng.below(size) : at);
            if (changedAt[pick] < now
                    && (changedAt[idlest] >= now
                            || scores[pick] < scores[idlest]
                            || (scores[pick] == scores[idlest] && changedAt[pick] < changedAt[idlest]))) {
                idlest = pick;
            }
        }
        visits += 2L * Math.min(size, MOST_LEAVING);
        return idlest;
    }

    /** The pick that is missed least once a column is open. It leaves that loss in the pick's place in the refunds. */
    private int cheapestWith(int column, int idlest, long now) {
        for (int row : rowsOf[column]) {
            if (counts[row] == 1) {
                if (refunds[owners[row]] == 0) {
                    refunded.add(owners[row]);
                }
                refunds[owners[row]] += penalties[row];
            }
        }
        visits += 2L * rowsOf[column].length + 10;
        int cheapest = idlest;
        double least = scores[idlest] - refunds[idlest];
        while (refunded.size() > 0) {
            int pick = refunded.removeLast();
            double loss = scores[pick] - refunds[pick];
            if (changedAt[pick] < now && (loss < least || (loss == least && changedAt[pick] < changedAt[cheapest]))) {
                least = loss;
                cheapest = pick;
            }
            refunds[pick] = 0;
        }
        refunds[cheapest] = least;
        return cheapest;
    }

    private void open(int column) {
        double own = 0;
        for (int row : rowsOf[column]) {
            if (counts[row] == 0) {
                gaps.remove(row);
                missed -= table.weights[row];
                own += penalties[row];
                addToColumns(row, -penalties[row]);
            } else if (counts[row] == 1) {
                scores[owners[row]] -= penalties[row];
            }
            counts[row]++;
            owners[row] ^= column;
        }
        scores[column] = own;
        picks.add(column);
        visits += 3L * rowsOf[column].length;
    }

    private void close(int column) {
        scores[column] = 0;
        for (int row : rowsOf[column]) {
            counts[row]--;
            owners[row] ^= column;
            if (counts[row] == 0) {
                gaps.add(row);
                missed += table.weights[row];
                addToColumns(row, penalties[row]);
            } else if (counts[row] == 1) {
                scores[owners[row]] += penalties[row];
            }
        }
        picks.remove(column);
        visits += 3L * rowsOf[column].length;
    }

    private void addToColumns(int row, double amount) {
        for (int column : columnsOf[row]) {
            scores[column] += amount;
        }
        visits += columnsOf[row].length + 4;
    }

    /** For tests: whether all that it keeps up to date agrees with a count from scratch. */
    boolean isConsistent() {
        double[] fresh = new double[scores.length];
        boolean holds = true;
        for (int row = 0; row < counts.length; row++) {
            int[] own = Arrays.stream(columnsOf[row]).filter(picks::has).toArray();
            holds &= counts[row] == own.length
                    && owners[row] == Arrays.stream(own).reduce(0, (one, other) -> one ^ other)
                    && gaps.has(row) == (own.length == 0 && table.isReached(row));
            for (int column : own.length == 0 ? columnsOf[row] : own) {
                fresh[column] += own.length <= 1 ? penalties[row] : 0;
            }
        }
        double noise = 1e-9
                * (Arrays.stream(penalties).sum() + Arrays.stream(table.weights).sum());
        return holds
                && Math.abs(uncovered() - table.uncovered(picks())) <= noise
                && IntStream.range(0, fresh.length)
                        .allMatch(column -> Math.abs(fresh[column] - scores[column]) <= noise);
    }
}
