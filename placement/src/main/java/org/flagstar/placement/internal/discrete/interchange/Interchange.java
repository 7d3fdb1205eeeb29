package org.flagstar.placement.internal.discrete.interchange;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Invariant;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Some open columns, and the swaps of one for another that lower the total. Each row keeps its nearest and second-nearest
 * open column, so that a swap touches only the rows near it (Whitaker, 1983; Resende and Werneck, 2007). Not thread-safe.
 */
public final class Interchange {
    /** A smaller share of the total is rounding. */
    private static final double REAL_GAIN = 1e-11;

    private final CostTable table;
    private final double[] weights;
    private final CostRow[] rows;
    private final boolean[] isOpen;
    private final int[] picks;
    private final int[] slots;

    private final int[] nearest;
    private final double[] least;
    private final double[] second;

    /** Where a row has its second open column, or its length if it has none. */
    private final int[] reach;

    /** For each column, the rows that have ever looked as far as it, each with its place in that row. */
    private final IntList[] watchers;

    private final int[] seen;

    /** What opening a column would save, and what closing one would cost, each by itself. */
    private final double[] gains;

    private final double[] losses;

    /** What a column would win back of one site's loss. */
    private final double[] refunds;

    private final IntList refunded = new IntList();
    private final IntList waiting = new IntList();
    private final boolean[] isWaiting;
    private final boolean[] isBarred;
    private final IntList history = new IntList();
    private double cost;
    private double unreached;
    private int unreachedRows;
    private long work;

    public Interchange(CostTable table, int[] start) {
        this.table = table;
        weights = table.weights;
        int size = table.size();
        rows = new CostRow[size];
        Arrays.setAll(rows, table::row);
        picks = start.clone();
        isOpen = table.opened(picks);
        slots = new int[table.columns];
        for (int slot = 0; slot < picks.length; slot++) {
            slots[picks[slot]] = slot;
        }
        nearest = new int[size];
        Arrays.fill(nearest, -1);
        least = new double[size];
        second = new double[size];
        reach = new int[size];
        seen = new int[size];
        watchers = new IntList[table.columns];
        Arrays.setAll(watchers, column -> new IntList());
        gains = new double[table.columns];
        losses = new double[table.columns];
        refunds = new double[table.columns];
        isWaiting = new boolean[table.columns];
        isBarred = new boolean[table.columns];
        for (int row = 0; row < size; row++) {
            rank(row);
        }
    }

    /** In rising order. */
    public int[] picks() {
        int[] sorted = picks.clone();
        Arrays.sort(sorted);
        return sorted;
    }

    int pick(int slot) {
        return picks[slot];
    }

    /** The objective, as it has been added up swap by swap. */
    public double value() {
        return unreachedRows == 0 ? cost : cost + unreached * table.penalty;
    }

    double tolerance() {
        return REAL_GAIN * Math.abs(cost) + 1e-14 * Math.abs(value());
    }

    /** How many costs it has looked at. */
    public long work() {
        return work;
    }

    boolean isOpen(int column) {
        return isOpen[column];
    }

    double loss(int column) {
        return losses[column];
    }

    double costOf(int row) {
        return weights[row] * least[row];
    }

    /** A random row near an open column; -1 if there is none. */
    int rowNear(int column, Rng rng) {
        IntList near = watchers[column];
        int row = -1;
        for (int tries = 0; tries < 8 && near.size() > 0 && (row < 0 || nearest[row] != column); tries++) {
            row = near.get(2 * rng.below(near.size() / 2));
        }
        return row;
    }

    /** A random column that is no farther from a row than its second open one; the lesser the share, the nearer. */
    int columnNear(int row, double share) {
        return rows[row].sites()[(int) (share * Math.min(reach[row] + 1, rows[row].length()))];
    }

    /** The open column that a row would fall back on; -1 if there is none. */
    int runnerUp(int row) {
        return reach[row] < rows[row].length() ? rows[row].sites()[reach[row]] : -1;
    }

    /** A barred column is not opened by a descent. */
    void setBarred(int column, boolean barred) {
        isBarred[column] = barred;
    }

    void swap(int out, int in) {
        history.add(out);
        history.add(in);
        exchange(out, in);
    }

    /** Makes the swaps so far final. */
    void keep() {
        history.clear();
    }

    /** Takes back the swaps since {@link #keep}. */
    void undo() {
        while (history.size() > 0) {
            int in = history.removeLast();
            exchange(in, history.removeLast());
        }
        stopWaiting();
    }

    /** Has the next descent look at an open candidate again. */
    void wake(int column) {
        if (column >= 0 && column < table.candidates && !isWaiting[column]) {
            isWaiting[column] = true;
            waiting.add(column);
        }
    }

    /** Swaps until no swap gains, or it is stopped. */
    public void descend(BooleanSupplier stop) {
        for (double before = Double.POSITIVE_INFINITY; value() < before - tolerance() && !stop.getAsBoolean(); ) {
            before = value();
            Arrays.stream(picks).forEach(this::wake);
            do {
                descendNearby(stop);
            } while (!stop.getAsBoolean() && swapsAfar());
        }
    }

    /** The same among the sites whose rows have changed, and the columns near them. */
    void descendNearby(BooleanSupplier stop) {
        while (waiting.size() > 0) {
            int out = waiting.removeLast();
            isWaiting[out] = false;
            int in = isOpen[out] ? bestReplacement(out) : -1;
            if (in >= 0 && (!gainsBy(out, in) || stop.getAsBoolean())) {
                stopWaiting();
            }
        }
    }

    /** Tries the column that gains most in place of the site that is missed least, wherever they are. */
    boolean swapsAfar() {
        int in = -1;
        for (int column = 0; column < table.candidates; column++) {
            in = !isOpen[column] && (in < 0 || gains[column] > gains[in]) ? column : in;
        }
        int out = picks[0];
        for (int pick : picks) {
            out = losses[pick] < losses[out] ? pick : out;
        }
        work += table.candidates / 2;
        return in >= 0 && gains[in] - losses[out] > tolerance() && gainsBy(out, in);
    }

    /** Beside a penalty the running sums can promise a gain that is only rounding, so the swap itself decides. */
    private boolean gainsBy(int out, int in) {
        double before = value();
        swap(out, in);
        if (value() < before - tolerance() / 2) {
            return true;
        }
        swap(in, out);
        return false;
    }

    /**
     * Recomputes all that is kept up to date swap by swap. Tests call it between swaps.
     *
     * @throws IllegalStateException if anything differs
     */
    void checkConsistency() {
        double[] trueGains = new double[gains.length];
        double[] trueLosses = new double[gains.length];
        for (int row = 0; row < rows.length; row++) {
            Invariant.require(nearest[row] == table.nearestOpen(row, isOpen), "a row's nearest site");
            Invariant.require(
                    least[row] == table.cost(row, isOpen, 1) && second[row] == table.cost(row, isOpen, 2),
                    "a row's costs");
            for (int at = 0; at < rows[row].length(); at++) {
                trueGains[rows[row].sites()[at]] +=
                        weights[row] * Math.max(0, least[row] - rows[row].costs()[at]);
            }
            if (nearest[row] >= 0) {
                trueLosses[nearest[row]] += weights[row] * (second[row] - least[row]);
            }
        }
        double scale = Math.max(value(), Arrays.stream(trueLosses).max().orElseThrow());
        Invariant.requireClose(value(), table.total(picks).value(), scale, "the total");
        for (int column = 0; column < gains.length; column++) {
            Invariant.requireClose(gains[column], trueGains[column], scale, "what opening a column would save");
            Invariant.requireClose(losses[column], trueLosses[column], scale, "what closing a column would cost");
        }
    }

    private void stopWaiting() {
        while (waiting.size() > 0) {
            isWaiting[waiting.removeLast()] = false;
        }
    }

    /** -1 if no column near the site's rows is better. */
    private int bestReplacement(int out) {
        IntList near = watchers[out];
        for (int at = 0; at < near.size(); at += 2) {
            if (nearest[near.get(at)] == out) {
                addRefunds(near.get(at));
            }
        }
        work += near.size() / 2 + refunded.size() + 10;
        int best = -1;
        double most = losses[out] + tolerance();
        while (refunded.size() > 0) {
            int column = refunded.removeLast();
            if (gains[column] + refunds[column] > most && !isOpen[column] && !isBarred[column]) {
                most = gains[column] + refunds[column];
                best = column;
            }
            refunds[column] = 0;
        }
        return best;
    }

    private void addRefunds(int row) {
        int[] sites = rows[row].sites();
        double[] costs = rows[row].costs();
        double weight = weights[row];
        double first = least[row];
        double fallback = second[row];
        int end = reach[row];
        for (int at = 0; at < end; at++) {
            if (refunds[sites[at]] == 0) {
                refunded.add(sites[at]);
            }
            refunds[sites[at]] += weight * (fallback - (costs[at] > first ? costs[at] : first));
        }
        work += end;
    }

    private void exchange(int out, int in) {
        isOpen[out] = false;
        isOpen[in] = true;
        picks[slots[out]] = in;
        slots[in] = slots[out];
        IntList gaining = watchers[in];
        for (int at = 0; at < gaining.size(); at += 2) {
            if (gaining.get(at + 1) < reach[gaining.get(at)]) {
                rank(gaining.get(at));
            }
        }
        IntList losing = watchers[out];
        for (int at = 0; at < losing.size(); at += 2) {
            int row = losing.get(at);
            if (nearest[row] == out || losing.get(at + 1) == reach[row]) {
                rank(row);
            }
        }
        losses[out] = 0;
        wake(in);
        work += (gaining.size() + losing.size()) / 2;
    }

    /** Finds a row's two nearest open columns anew, and brings all sums up to date. */
    private void rank(int row) {
        int first = nextOpen(row, 0);
        int next = first < rows[row].length() ? nextOpen(row, first + 1) : first;
        CostRow near = rows[row];
        for (; seen[row] <= next && seen[row] < near.length(); seen[row]++) {
            watchers[near.sites()[seen[row]]].add(row);
            watchers[near.sites()[seen[row]]].add(seen[row]);
        }
        double before = least[row];
        book(row, -1);
        nearest[row] = first < near.length() ? near.sites()[first] : -1;
        least[row] = first < near.length() ? near.costs()[first] : table.penalty;
        second[row] = next < near.length() ? near.costs()[next] : table.beyond(near);
        reach[row] = next;
        book(row, 1);
        if (least[row] != before) {
            moveGains(near, weights[row], before, least[row]);
        }
        work += next + 10;
    }

    /** Where a row has its next open column, or its length if it has none. */
    private int nextOpen(int row, int from) {
        int at = from;
        while (true) {
            int[] sites = rows[row].sites();
            while (at < sites.length && !isOpen[sites[at]]) {
                at++;
            }
            if (at < sites.length || rows[row].isComplete()) {
                return at;
            }
            rows[row] = table.longer(row, rows[row]);
        }
    }

    private void book(int row, int sign) {
        double weight = sign * weights[row];
        if (nearest[row] >= 0) {
            cost += weight * least[row];
            losses[nearest[row]] += weight * (second[row] - least[row]);
            wake(nearest[row]);
        } else if (least[row] > 0) {
            unreachedRows += sign;
            unreached = unreachedRows == 0 ? 0 : unreached + weight;
        }
    }

    private void moveGains(CostRow near, double weight, double before, double now) {
        int[] sites = near.sites();
        double[] costs = near.costs();
        double low = Math.min(before, now);
        double high = Math.max(before, now);
        double signed = now > before ? weight : -weight;
        int at = 0;
        for (; at < sites.length && costs[at] < high; at++) {
            gains[sites[at]] += signed * (high - (costs[at] > low ? costs[at] : low));
        }
        work += at;
    }
}
