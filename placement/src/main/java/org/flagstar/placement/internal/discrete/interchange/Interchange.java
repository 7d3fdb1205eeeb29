package org.flagstar.placement.internal.discrete.interchange;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/**
 * A solution of the p-median problem, with the fast interchange heuristic that improves it (Whitaker, 1983; Resende and
 * Werneck, 2007). Not thread-safe.
 *
 * <p>Each row keeps the costs d1 and d2 of its two cheapest open columns. Opening j in place of r then saves gain(j) −
 * loss(r) + extra(j, r), where
 *
 * <pre>
 * gain(j)     = Σ w_i max(0, d1_i − c_ij)             over all rows
 * loss(r)     = Σ w_i (d2_i − d1_i)                   over the rows that r serves
 * extra(j, r) = Σ w_i max(0, d2_i − max(c_ij, d1_i))  over the rows that r serves
 * </pre>
 *
 * <p>With opening costs f, a swap saves f(r) − f(j) more. If the count is free, j may also open alone, which saves
 * gain(j) − f(j), and r may close alone, which saves f(r) − loss(r). Both are written as swaps with {@link #NONE}.
 *
 * <p>Gains and losses are updated with each swap, and extras are computed for one r at a time. A queue holds the open
 * candidates whose rows have changed, so that a descent examines only those.
 */
public final class Interchange {
    /** Stands for the missing column of a swap that only opens or only closes. */
    static final int NONE = -1;

    /** A gain below this share of the cost is taken for rounding error. */
    private static final double RELATIVE_TOLERANCE = 1e-11;

    /** The same for the objective with its penalty, which may be so large that only its last digits can be allowed. */
    private static final double PENALTY_TOLERANCE = 1e-14;

    /** Draws in {@link #rowNear}. More finds a row that the column serves more often, and is slower. */
    private static final int MAX_ROW_DRAWS = 8;

    private final CostTable table;
    private final double[] weights;
    private final CostRow[] rows;
    private final boolean[] isOpen;
    private final OpeningCosts opening;
    private final int minOpen;

    /** The open candidates are the first {@link #count} of these. */
    private final int[] open;

    private int count;
    /** The index of each open candidate in {@link #open}. */
    private final int[] slots;

    // For each row: its cheapest open column or -1, d1 and d2.
    private final int[] nearest;
    private final double[] firstCost;
    private final double[] secondCost;

    /** For each row, the index in it of its second open column, or its length if it has none. */
    private final int[] secondIndex;

    /** For each column, pairs of a row and the column's index in that row, for the rows ever scanned that far. */
    private final IntList[] rowsOf;

    /** For each row, how many of its columns have it in {@link #rowsOf}. */
    private final int[] indexedLength;

    private final double[] gains;
    private final double[] losses;

    // Scratch space: extra(j, r) for one r, and the columns j to which it has been added.
    private final double[] extras;
    private final IntList columnsWithExtra = new IntList();
    private final IntList queue = new IntList();
    private final boolean[] isQueued;
    private final boolean[] isTabu;
    /** The swaps since the last {@link #commit}, as pairs of the column closed and the column opened. */
    private final IntList history = new IntList();

    /** While this is set, a descent only swaps. */
    private boolean holdsCount;

    private double cost;
    private double unservedWeight;
    private int unservedRows;
    private long work;

    private record Move(int out, int in) {}

    /** Starts from some candidates of a model whose loads have no limits. */
    public Interchange(LocationModel model, int[] start) {
        this(model, start, OpeningCosts.NO_CONFLICTS, 0);
    }

    /**
     * The same with a penalty for each pair of open candidates that are in conflict.
     *
     * @param conflicts gives the candidates that are in conflict with one
     */
    public Interchange(LocationModel model, int[] start, IntFunction<int[]> conflicts, double penalty) {
        table = model.table();
        opening = new OpeningCosts(model.sites().openingCosts(), conflicts, penalty);
        minOpen = model.sites().minOpen();
        weights = table.weights;
        int size = table.size();
        rows = new CostRow[size];
        Arrays.setAll(rows, row -> table.row(row).below(table.penalty));
        open = Arrays.copyOf(start, table.count);
        isOpen = table.openMask(start);
        slots = new int[table.columns];
        for (int column : start) {
            slots[column] = count++;
        }
        nearest = new int[size];
        Arrays.fill(nearest, -1);
        firstCost = new double[size];
        secondCost = new double[size];
        secondIndex = new int[size];
        indexedLength = new int[size];
        rowsOf = new IntList[table.columns];
        Arrays.setAll(rowsOf, column -> new IntList());
        gains = new double[table.columns];
        losses = new double[table.columns];
        extras = new double[table.columns];
        isQueued = new boolean[table.columns];
        isTabu = new boolean[table.columns];
        for (int column : start) {
            charge(column, 1);
        }
        for (int row = 0; row < size; row++) {
            updateRow(row);
        }
    }

    /** The open candidates, in ascending order. */
    public int[] openCandidates() {
        int[] sorted = Arrays.copyOf(open, count);
        Arrays.sort(sorted);
        return sorted;
    }

    int openAt(int slot) {
        return open[slot];
    }

    int count() {
        return count;
    }

    boolean canOpen() {
        return count < open.length && !holdsCount;
    }

    boolean canClose() {
        return count > minOpen && !holdsCount;
    }

    void holdCount(boolean holds) {
        holdsCount = holds;
    }

    /** The objective, as a running sum over the swaps. */
    public double value() {
        return rowsValue() + opening.total();
    }

    /** The objective without the opening costs. */
    private double rowsValue() {
        return unservedRows == 0 ? cost : cost + unservedWeight * table.penalty;
    }

    double tolerance() {
        return RELATIVE_TOLERANCE * Math.abs(cost) + PENALTY_TOLERANCE * Math.abs(rowsValue());
    }

    public long work() {
        return work;
    }

    boolean isOpen(int column) {
        return isOpen[column];
    }

    /** By how much the objective rises if an open column closes. */
    double loss(int column) {
        return losses[column] - opening.costs[column];
    }

    double costOf(int row) {
        return weights[row] * firstCost[row];
    }

    /** A random row near an open column, and if possible one that it serves; -1 if there is none. */
    int rowNear(int column, Rng rng) {
        IntList near = rowsOf[column];
        int row = -1;
        for (int tries = 0; tries < MAX_ROW_DRAWS && near.size() > 0 && (row < 0 || nearest[row] != column); tries++) {
            row = near.get(2 * rng.nextInt(near.size() / 2));
        }
        return row;
    }

    /**
     * The column at a fraction, from 0 up to 1, of the way along a row to its second open column; -1 if it is empty.
     */
    int columnNear(int row, double fraction) {
        int length = Math.min(secondIndex[row] + 1, rows[row].length());
        return length == 0 ? -1 : rows[row].sites()[(int) (fraction * length)];
    }

    /** A row's second cheapest open column; -1 if there is none. */
    int secondNearest(int row) {
        return secondIndex[row] < rows[row].length() ? rows[row].sites()[secondIndex[row]] : -1;
    }

    /** {@link #descendNearby} does not open a tabu column. */
    void setTabu(int column, boolean tabu) {
        isTabu[column] = tabu;
    }

    void swap(int out, int in) {
        history.add(out);
        history.add(in);
        exchange(out, in);
    }

    /** Makes the swaps so far final. */
    void commit() {
        history.clear();
    }

    /** Takes back the swaps since {@link #commit}. */
    void undo() {
        while (history.size() > 0) {
            int in = history.removeLast();
            exchange(in, history.removeLast());
        }
        clearQueue();
    }

    /** Queues a column for the next descent to examine, if it is a candidate. */
    void enqueue(int column) {
        if (column >= 0 && column < table.candidates && !isQueued[column]) {
            isQueued[column] = true;
            queue.add(column);
        }
    }

    /** Swaps until no swap improves the objective, or until it is stopped. */
    public void descend(BooleanSupplier stop) {
        for (double before = Double.POSITIVE_INFINITY; value() < before - tolerance() && !stop.getAsBoolean(); ) {
            before = value();
            Arrays.stream(open, 0, count).forEach(this::enqueue);
            do {
                descendNearby(stop);
            } while (!stop.getAsBoolean() && tryDistantSwap());
        }
    }

    /** Makes the best move for each queued site among the columns near its rows, until the queue is empty. */
    void descendNearby(BooleanSupplier stop) {
        while (queue.size() > 0) {
            int site = queue.removeLast();
            isQueued[site] = false;
            Move move = isOpen[site] ? bestMove(site) : null;
            if (move != null && (!trySwap(move.out(), move.in()) || stop.getAsBoolean())) {
                clearQueue();
            }
        }
    }

    /**
     * Opens the column with the greatest gain, closes the site with the least loss, or does both, and returns true, if
     * that improves.
     */
    boolean tryDistantSwap() {
        int in = NONE;
        for (int column = 0; column < table.candidates; column++) {
            in = !isOpen[column] && (in < 0 || gains[column] - gains[in] > extraCost(in, column)) ? column : in;
        }
        int out = NONE;
        for (int slot = 0; slot < count; slot++) {
            int column = open[slot];
            out = out < 0 || losses[column] - losses[out] < extraCost(out, column) ? column : out;
        }
        work += table.candidates / 2;
        if (canOpen() && in >= 0 && gains[in] - opening.costs[in] > tolerance()) {
            return trySwap(NONE, in);
        }
        if (canClose() && -loss(out) > tolerance()) {
            return trySwap(out, NONE);
        }
        return in >= 0 && out >= 0 && gains[in] - losses[out] - extraCost(out, in) > tolerance() && trySwap(out, in);
    }

    /** By how much one column costs more to keep open than another. */
    private double extraCost(int out, int in) {
        return opening.costs[in] - opening.costs[out];
    }

    /**
     * Swaps, and swaps back unless that improved. Sums that contain a penalty can predict a gain that is only rounding.
     */
    private boolean trySwap(int out, int in) {
        double before = rowsValue() - opening.addedBy(out, in);
        int pairs = opening.pairs();
        swap(out, in);
        if (rowsValue() + opening.penalty * (opening.pairs() - pairs) < before - tolerance() / 2) {
            return true;
        }
        swap(in, out);
        return false;
    }

    /** For tests: whether the incremental data agree with a computation from scratch. */
    boolean isConsistent() {
        double[] trueGains = new double[gains.length];
        double[] trueLosses = new double[gains.length];
        boolean holds = true;
        for (int row = 0; row < rows.length; row++) {
            holds &= nearest[row] == table.nearestOpen(row, isOpen)
                    && firstCost[row] == table.cost(row, isOpen, 1)
                    && secondCost[row] == table.cost(row, isOpen, 2);
            for (int at = 0; at < rows[row].length(); at++) {
                trueGains[rows[row].sites()[at]] +=
                        weights[row] * Math.max(0, firstCost[row] - rows[row].costs()[at]);
            }
            if (nearest[row] >= 0) {
                trueLosses[nearest[row]] += weights[row] * (secondCost[row] - firstCost[row]);
            }
        }
        double noise = 1e-9 * Math.max(value(), Arrays.stream(trueLosses).max().orElseThrow());
        for (int column = 0; column < gains.length; column++) {
            holds &= Math.abs(gains[column] - trueGains[column]) <= noise
                    && Math.abs(losses[column] - trueLosses[column]) <= noise;
        }
        int[] sites = openCandidates();
        double openingCost = Arrays.stream(sites)
                .mapToDouble(column -> opening.costs[column])
                .sum();
        return holds && Math.abs(value() - table.total(sites).value() - openingCost) <= noise;
    }

    private void clearQueue() {
        while (queue.size() > 0) {
            isQueued[queue.removeLast()] = false;
        }
    }

    /**
     * The swap of a site, its closing, or the opening of a column near its rows, that saves most; null if none saves.
     */
    private @Nullable Move bestMove(int out) {
        IntList near = rowsOf[out];
        for (int at = 0; at < near.size(); at += 2) {
            if (nearest[near.get(at)] == out) {
                addExtras(near.get(at));
            }
        }
        // A neighbour's opening cost has a penalty for this site, which it does not pay in this site's place.
        for (int neighbour : opening.neighbours(out)) {
            if (extras[neighbour] == 0) {
                columnsWithExtra.add(neighbour);
            }
            extras[neighbour] += opening.penalty;
        }
        work += near.size() / 2 + columnsWithExtra.size() + 10;
        int replacement = NONE;
        double replaced = losses[out] + tolerance();
        int addition = NONE;
        double added = canOpen() ? tolerance() : Double.POSITIVE_INFINITY;
        while (columnsWithExtra.size() > 0) {
            int column = columnsWithExtra.removeLast();
            double saving = gains[column] + extras[column] - extraCost(out, column);
            if (saving > replaced && !isOpen[column] && !isTabu[column]) {
                replaced = saving;
                replacement = column;
            }
            if (gains[column] - opening.costs[column] > added && !isOpen[column] && !isTabu[column]) {
                added = gains[column] - opening.costs[column];
                addition = column;
            }
            extras[column] = 0;
        }
        double swapSaving = Math.max(tolerance(), replaced - losses[out]);
        if (canClose() && -loss(out) > swapSaving) {
            return new Move(out, NONE);
        }
        if (addition >= 0 && added > swapSaving) {
            return new Move(NONE, addition);
        }
        return replacement >= 0 ? new Move(out, replacement) : null;
    }

    private void addExtras(int row) {
        int[] sites = rows[row].sites();
        double[] costs = rows[row].costs();
        double weight = weights[row];
        double first = firstCost[row];
        double fallback = secondCost[row];
        int end = secondIndex[row];
        for (int at = 0; at < end; at++) {
            if (extras[sites[at]] == 0) {
                columnsWithExtra.add(sites[at]);
            }
            extras[sites[at]] += weight * (fallback - (costs[at] > first ? costs[at] : first));
        }
        work += end;
    }

    private void exchange(int out, int in) {
        if (out >= 0) {
            isOpen[out] = false;
            charge(out, -1);
            // The entering column takes the slot, or else the last site does.
            int heir = in >= 0 ? in : open[--count];
            open[slots[out]] = heir;
            slots[heir] = slots[out];
        } else {
            open[count] = in;
            slots[in] = count++;
        }
        if (in >= 0) {
            isOpen[in] = true;
            charge(in, 1);
            updateGainingRows(in);
        }
        if (out >= 0) {
            updateLosingRows(out);
        }
        enqueue(in);
        work += ((in < 0 ? 0 : rowsOf[in].size()) + (out < 0 ? 0 : rowsOf[out].size())) / 2;
    }

    private void updateGainingRows(int in) {
        IntList gaining = rowsOf[in];
        for (int at = 0; at < gaining.size(); at += 2) {
            if (gaining.get(at + 1) < secondIndex[gaining.get(at)]) {
                updateRow(gaining.get(at));
            }
        }
    }

    private void updateLosingRows(int out) {
        IntList losing = rowsOf[out];
        for (int at = 0; at < losing.size(); at += 2) {
            int row = losing.get(at);
            if (nearest[row] == out || losing.get(at + 1) == secondIndex[row]) {
                updateRow(row);
            }
        }
        losses[out] = 0;
    }

    /** Counts a column as opened (sign 1) or closed (sign -1), and queues the sites whose cost that changes. */
    private void charge(int column, int sign) {
        for (int neighbour : opening.charge(column, sign)) {
            enqueue(isOpen[neighbour] ? neighbour : NONE);
            work += 2;
        }
    }

    /** Finds a row's two cheapest open columns again, and updates the objective, the gains and the losses. */
    private void updateRow(int row) {
        int first = nextOpen(row, 0);
        int next = first < rows[row].length() ? nextOpen(row, first + 1) : first;
        CostRow near = rows[row];
        for (; indexedLength[row] <= next && indexedLength[row] < near.length(); indexedLength[row]++) {
            rowsOf[near.sites()[indexedLength[row]]].add(row);
            rowsOf[near.sites()[indexedLength[row]]].add(indexedLength[row]);
        }
        double before = firstCost[row];
        addRowTerms(row, -1);
        nearest[row] = first < near.length() ? near.sites()[first] : -1;
        firstCost[row] = first < near.length() ? near.costs()[first] : table.penalty;
        secondCost[row] = next < near.length() ? near.costs()[next] : table.costAfterEnd(near);
        secondIndex[row] = next;
        addRowTerms(row, 1);
        if (firstCost[row] != before) {
            updateGains(near, weights[row], before, firstCost[row]);
        }
        work += next + 10;
    }

    /** The index of a row's next open column, extending the row as needed; its length if it has none. */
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
            rows[row] = table.extended(row, rows[row]).below(table.penalty);
        }
    }

    /** Adds a row's terms to the objective and the losses (sign 1), or takes them out (sign -1). */
    private void addRowTerms(int row, int sign) {
        double weight = sign * weights[row];
        if (nearest[row] >= 0) {
            cost += weight * firstCost[row];
            losses[nearest[row]] += weight * (secondCost[row] - firstCost[row]);
            enqueue(nearest[row]);
        } else if (firstCost[row] > 0) {
            // An unserved row has the penalty as its cost. With 0, the constructor has not added the row yet.
            unservedRows += sign;
            unservedWeight = unservedRows == 0 ? 0 : unservedWeight + weight;
        }
    }

    /** Updates the gains of a row's columns after the row's cost has changed. */
    private void updateGains(CostRow near, double weight, double before, double now) {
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
