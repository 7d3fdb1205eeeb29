package org.flagstar.placement.internal.discrete.capacity;

import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The ruin step of {@link RuinAndRecreate}: ways to choose rows that lie near each other, and the list of those
 * that have been removed. Not thread-safe.
 */
final class Ruin {
    /**
     * A site with more rows than this takes longer to move or re-centre, so that is tried less often in proportion.
     */
    static final double FEW_ROWS = 12;

    // The fewest and the most rows that a ruin aims to remove. Larger ruins find rarer gains, and cost more.
    private static final int MIN_REMOVED = 3;
    private static final int MAX_REMOVED = 12;

    /** The share of the ruins that follow borders even where they could surround a column. More moves load farther. */
    private static final double BORDER_SHARE = 0.1;

    /**
     * The chance that a seed is an unserved row, if there is one. More favours serving them over shorter distances.
     */
    private static final double UNSERVED_SHARE = 0.3;

    /** The chance that a walk along borders goes on to the neighbouring site. More gives longer, thinner ruins. */
    private static final double ADVANCE_CHANCE = 0.6;

    /** The random sites that {@link #seed} tests for a violation. More aims more of the moves at violations. */
    private static final int VIOLATION_DRAWS = 4;

    /** The rows that the state owns. */
    final int[] rows;

    // The rows that have been removed, and the columns that they came from.
    final IntList removed = new IntList();
    final IntList origins = new IntList();
    long work;

    private final SearchState state;
    private final CostTable table;
    private final Neighbourhoods neighbourhoods;
    private final Rng rng;
    private final IntList nearby = new IntList();

    Ruin(SearchState state, Neighbourhoods neighbourhoods, Rng rng) {
        this.state = state;
        this.neighbourhoods = neighbourhoods;
        this.rng = rng;
        table = state.model.table();
        rows = IntStream.range(0, state.columnOf.length)
                .filter(row -> state.columnOf[row] != SearchState.FOREIGN)
                .toArray();
    }

    /** Removes a row, unless it has been removed already or belongs to another part. */
    void remove(int row) {
        int column = state.columnOf[row];
        if (column >= SearchState.UNSERVED) {
            removed.add(row);
            origins.add(column);
            state.remove(row);
        }
    }

    /**
     * A random row to start a move from, biased to those that are unserved or at a site that violates its limits.
     */
    int seed() {
        if (state.unserved.size() > 0 && rng.chance(UNSERVED_SHARE)) {
            return state.unserved.get(rng.nextInt(state.unserved.size()));
        }
        for (int tries = state.isFeasible() ? 0 : VIOLATION_DRAWS; tries > 0; tries--) {
            int column = state.randomOpen(rng);
            if (state.violation(column) > 0) {
                return rowAt(column);
            }
        }
        return rows[rng.nextInt(rows.length)];
    }

    /** A random row of a column or, if it has none, one near it, or else any. */
    int rowAt(int column) {
        IntList members = state.members(column);
        if (members.size() > 0) {
            return members.get(rng.nextInt(members.size()));
        }
        int[] near = neighbourhoods.rowsNear(column);
        int row = near.length > 0 ? near[rng.nextInt(near.length)] : rows[0];
        return state.columnOf[row] == SearchState.FOREIGN || near.length == 0 ? rows[rng.nextInt(rows.length)] : row;
    }

    /**
     * Removes the seed and the rows around its nearest column. Where rows far outnumber columns, those lists miss many
     * rows, so it follows the borders between sites instead.
     */
    void around(int seed) {
        int count = MIN_REMOVED + rng.nextInt(MAX_REMOVED - MIN_REMOVED + 1);
        int[] near = neighbourhoods.rowsNear(table.row(seed).sites()[0]);
        if (table.size() > near.length * table.columns / 2 || rng.chance(BORDER_SHARE)) {
            alongBorders(seed, count);
            return;
        }
        remove(seed);
        for (int at = 0; at < near.length && removed.size() < count; at++) {
            remove(near[at]);
        }
    }

    /**
     * Walks from site to neighbouring site, and removes rows near the border between each two. Reinserting them can
     * pass load along the whole walk.
     */
    private void alongBorders(int seed, int count) {
        int row = seed;
        int column = state.columnOf[seed];
        if (column < 0 || state.members(column).size() <= FEW_ROWS) {
            remove(seed);
        }
        for (int step = 0; step < count && removed.size() < count; step++) {
            int next = neighbour(row, column);
            if (next < 0) {
                return;
            }
            for (int times = 1 + rng.nextInt(2); times > 0; times--) {
                removeAtBorder(column, next);
                int last = removeAtBorder(next, column);
                row = last >= 0 ? last : row;
            }
            if (rng.chance(ADVANCE_CHANCE) && state.members(next).size() > 0) {
                row = rowAt(next);
                column = next;
            }
        }
    }

    /** Removes a few rows from a site that violates its limits, and from one or two random sites anywhere. */
    void atViolation() {
        int at = rng.nextInt(state.open.size());
        while (state.violation(state.open.get(at)) == 0) {
            at = (at + 1) % state.open.size();
            work++;
        }
        int column = state.open.get(at);
        for (int sites = 2 + rng.nextInt(2); sites > 0; sites--) {
            for (int count = 1 + rng.nextInt(3); count > 0; count--) {
                remove(rowAt(column));
            }
            column = state.randomOpen(rng);
        }
    }

    /** An open column that is nearer to a row than its own, or one of the next two; else its own, or -1. */
    int neighbour(int row, int own) {
        findOpen(row, own, 1 + rng.nextInt(2));
        if (nearby.size() == 0) {
            return -1;
        }
        int next = nearby.get(rng.nextInt(nearby.size()));
        return next == own ? nearby.get(nearby.size() - 1) : next;
    }

    private int removeAtBorder(int from, int to) {
        int row = atBorder(from, to);
        if (row >= 0) {
            remove(row);
        }
        return row;
    }

    /** Of a sample of a column's rows, the one with the least reduced cost at another column; -1 if it has none. */
    int atBorder(int from, int to) {
        if (from < 0 || state.members(from).size() == 0) {
            return -1;
        }
        IntList members = state.members(from);
        int chosen = members.get(rng.nextInt(members.size()));
        double least = Double.POSITIVE_INFINITY;
        for (int tries = to < 0 ? 0 : 1 + rng.nextInt(1 + members.size() / 2); tries > 0; tries--) {
            int row = members.get(rng.nextInt(members.size()));
            double reduced = state.costAt(row, to)
                    - state.costOf[row]
                    + (state.potentials[to] - state.potentials[from]) * state.loads[row];
            chosen = reduced < least ? row : chosen;
            least = Math.min(least, reduced);
            work += 5;
        }
        return chosen;
    }

    /**
     * A row's nearest open columns: those up to {@code own}, unless that is negative, and {@code more} after it. Beyond
     * the usual length of a row, two in all are enough. The list is valid until the next call.
     */
    IntList findOpen(int row, int own, int more) {
        int wanted = own < 0 ? more : Integer.MAX_VALUE;
        nearby.clear();
        CostRow near = table.row(row);
        int at = 0;
        for (; nearby.size() < state.open.size(); at++) {
            if (nearby.size() >= (at < table.rowLength || wanted == Integer.MAX_VALUE ? wanted : 2)) {
                break;
            }
            near = at == near.length() ? table.extended(row, near) : near;
            if (at == near.length()) {
                break;
            }
            if (state.isOpen[near.sites()[at]]) {
                nearby.add(near.sites()[at]);
                wanted = near.sites()[at] == own ? nearby.size() + more : wanted;
            }
        }
        work += at / 2 + 5;
        return nearby;
    }
}
