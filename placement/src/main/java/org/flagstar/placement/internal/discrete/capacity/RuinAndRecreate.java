package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The moves of the capacitated search, after Christiaens and Vanden Berghe (2020). A move removes some rows that
 * lie near each other, either by a {@link Ruin} or because it has moved, opened or closed a site. It reinserts each by
 * {@link Insertion}, and re-centres the sites whose rows have changed. A move is local, so its cost hardly grows
 * with the instance. Not thread-safe.
 */
final class RuinAndRecreate {

    /** The share of the moves that change a site. They are seldom accepted, but only they can mend a poor choice. */
    private static final double SITE_MOVES = 0.5;

    /** The share of site moves that close a site anywhere. The others close one near the candidate that opens. */
    private static final double DISTANT_SWAPS = 0.7;

    /** The share of site moves that open a candidate which the linear relaxation favours. Less explores more widely. */
    private static final double GUIDED = 0.7;

    /** The chance that a site move only opens, or only closes, where the count may change. */
    private static final double COUNT_CHANGES = 0.3;

    /** A distant swap closes the least loaded of up to this many random sites. More is greedier, and less varied. */
    private static final int TOURNAMENT = 6;

    // The share of the other moves that are a PairExchange. More finds exact fits sooner, and leaves fewer ruins.
    private static final double EXCHANGES = 0.3;
    private static final double EXCHANGES_AT_FIXED_SITES = 0.7;

    /** The share of the moves that reinsert by reduced cost, which sees when load must pass through many sites. */
    private static final double BY_REDUCED_COST = 0.6;

    /** The most unserved rows that are tested against a site that has just opened. More is slower. */
    private static final int MAX_OFFERED = 200;

    /** In a repair, the chance that a move ruins at a violation. More packs sooner, and leaves longer distances. */
    private static final double REPAIR_MOVES = 0.5;

    /** The open sites from which a new site may take rows. More fills it better, and is slower. */
    private static final int NEARBY_SITES = 4;

    /**
     * The chance that {@link #closedNear} scans a row from its start, and not from a random index. More stays nearer.
     */
    private static final double FROM_NEAREST = 0.7;

    /** The chance that it takes each closed candidate that it meets. More stays nearer. */
    private static final double TAKE_CANDIDATE = 0.8;

    /** The chance of reinserting the heaviest first, which packs better than a random order, but varies less. */
    private static final double HEAVIEST_FIRST = 0.5;

    /** A larger ruin is always reinserted in random order, as sorting it takes quadratic time. */
    private static final int MAX_SORTED = 64;

    private final SearchState state;
    private final CostTable table;
    private final Neighbourhoods neighbourhoods;
    private final Rng rng;
    private final int[] promising;

    private final Ruin ruin;
    private final Insertion insertion;
    private final Recentring recentring;
    private final boolean canMoveSites;
    private final int minOpen;
    private final int maxOpen;
    private final IntList border = new IntList();
    private final IndexSet changed;
    private final PairExchange pairExchange;

    private long work;

    /**
     * Prepares the moves on a state.
     *
     * @param mayClose by how many the number of open candidates may fall
     * @param mayOpen by how many it may rise
     */
    RuinAndRecreate(SearchState state, Neighbourhoods neighbourhoods, int mayClose, int mayOpen, Rng rng) {
        this.state = state;
        this.neighbourhoods = neighbourhoods;
        this.rng = rng;
        table = state.model.table();
        ruin = new Ruin(state, neighbourhoods, rng);
        promising = Arrays.stream(neighbourhoods.promising)
                .filter(column -> state.isOwn[column] && neighbourhoods.rowsNear(column).length > 0)
                .toArray();
        pairExchange = new PairExchange(state);
        insertion = new Insertion(state, rng);
        recentring = new Recentring(state, neighbourhoods);
        minOpen = state.openCandidates() - mayClose;
        maxOpen = state.openCandidates() + mayOpen;
        canMoveSites = maxOpen > 0 && minOpen < table.candidates;
        changed = new IndexSet(table.columns);
    }

    long work() {
        return work + ruin.work + insertion.work + recentring.work;
    }

    boolean hasRows() {
        return ruin.rows.length > 0;
    }

    /** Adds work that the caller did for these moves. */
    void spend(long other) {
        work += other;
    }

    /**
     * Makes one move, and keeps it if the objective rises by less than a threshold. Returns the change, or 0 if undone.
     *
     * @param isRepair whether load may also go to distant sites, as it must where the packing is very tight
     */
    double move(double threshold, boolean isRepair) {
        work += 30;
        int options = Insertion.OPTIONS;
        insertion.usesPotentials = rng.chance(BY_REDUCED_COST);
        double perSite = (double) ruin.rows.length / Math.max(1, state.open.size());
        if (canMoveSites && rng.chance(SITE_MOVES * Math.min(1, Ruin.FEW_ROWS / perSite))) {
            changeSites();
        } else if (isRepair && !state.isFeasible() && rng.chance(REPAIR_MOVES)) {
            ruin.atViolation();
            options = Integer.MAX_VALUE;
        } else if (rng.chance(canMoveSites ? EXCHANGES : EXCHANGES_AT_FIXED_SITES)) {
            exchange(ruin.seed());
        } else {
            ruin.around(ruin.seed());
        }
        recreate(options);
        recentre(threshold);
        double change = state.change();
        if (change < threshold) {
            state.commit();
            return change;
        }
        state.undo();
        return 0;
    }

    /** Exchanges rows across the border between the seed's site and a neighbouring one. */
    private void exchange(int seed) {
        int column = state.columnOf[seed];
        int other = column < 0 ? -1 : ruin.neighbour(seed, column);
        if (other < 0 || other == column) {
            ruin.around(seed);
            return;
        }
        border.clear();
        for (int tries = 0; tries < PairExchange.MAX_ROWS + 2 && border.size() < PairExchange.MAX_ROWS; tries++) {
            int row = tries % 2 == 0 ? ruin.atBorder(column, other) : ruin.atBorder(other, column);
            if (row >= 0 && !border.contains(row)) {
                border.add(row);
            }
        }
        work += pairExchange.apply(border, column, other);
        markChanged(column);
        markChanged(other);
    }

    /** Swaps an open candidate for a closed one, near or far; or only opens or closes one, if the count may change. */
    private void changeSites() {
        int out = state.open.size() == 0 ? table.candidates : state.randomOpen(rng);
        boolean mayClose = out < table.candidates;
        boolean opensOnly = state.openCandidates() < maxOpen && (!mayClose || rng.chance(COUNT_CHANGES));
        if (!opensOnly && !mayClose) {
            ruin.around(ruin.seed());
            return;
        }
        if (!opensOnly && state.openCandidates() > minOpen && rng.chance(COUNT_CHANGES)) {
            close(out);
            return;
        }
        boolean isDistant = opensOnly || rng.chance(DISTANT_SWAPS);
        int in = promising.length > 0 && rng.chance(GUIDED) ? promising[rng.nextInt(promising.length)] : -1;
        boolean isGuided = in >= 0 && !state.isOpen[in];
        // The new site opens near this row.
        int anchor = isGuided ? neighbourhoods.rowsNear(in)[0] : isDistant ? ruin.seed() : ruin.rowAt(out);
        in = isGuided ? in : closedNear(anchor);
        if (in < 0) {
            ruin.around(anchor);
            return;
        }
        IntList nearby = ruin.findOpen(anchor, -1, NEARBY_SITES);
        if (isGuided && !isDistant && nearby.size() > 0) {
            // A product of two uniform draws favours the nearest sites.
            int next = nearby.get((int) (nearby.size() * rng.nextDouble() * rng.nextDouble()));
            out = next < table.candidates ? next : out;
        } else if (isDistant && !opensOnly) {
            for (int tries = rng.nextInt(TOURNAMENT); tries > 0; tries--) {
                int other = state.randomOpen(rng);
                out = other < table.candidates && state.loadAt[other] < state.loadAt[out] ? other : out;
            }
        }
        double rate = nearby.size() > 0
                ? state.penaltyRates[nearby.get(0)]
                : Arrays.stream(state.penaltyRates).max().orElseThrow();
        if (!opensOnly) {
            rate = Math.max(rate, state.penaltyRates[out]);
            close(out);
        }
        state.open(in, rate, nearby.size() > 0 ? state.potentials[nearby.get(0)] : 0);
        markChanged(in);
        ruin.remove(anchor);
        attract(in, nearby);
    }

    private void close(int column) {
        IntList members = state.members(column);
        while (members.size() > 0) {
            ruin.remove(members.get(members.size() - 1));
        }
        state.close(column);
    }

    /** A closed candidate of this part near a row, more likely the nearer it is; -1 if none was drawn. */
    private int closedNear(int row) {
        CostRow near = table.row(row);
        int length = Math.min(near.length(), table.rowLength);
        for (int at = rng.chance(FROM_NEAREST) ? 0 : rng.nextInt(length); at < length; at++) {
            int column = near.sites()[at];
            if (state.isOwn[column] && !state.isOpen[column] && rng.chance(TAKE_CANDIDATE)) {
                return column;
            }
        }
        return -1;
    }

    /** Removes the rows that a new site serves for less than the nearby sites, and unserved ones in its range. */
    private void attract(int column, IntList nearby) {
        for (int at = 0; at < nearby.size(); at++) {
            IntList members = state.members(nearby.get(at));
            work += 5L * members.size();
            for (int index = members.size() - 1; index >= 0; index--) {
                int row = members.get(index);
                if (state.costAt(row, column) < state.costOf[row]) {
                    ruin.remove(row);
                }
            }
        }
        IndexSet unserved = state.unserved;
        int at = unserved.size() > 0 ? rng.nextInt(unserved.size()) : 0;
        for (int tries = Math.min(unserved.size(), MAX_OFFERED); tries > 0 && unserved.size() > 0; tries--) {
            int row = unserved.get(at % unserved.size());
            work += 5;
            if (Double.isFinite(state.model.pairs().between(row, column))) {
                // Another row takes its index.
                ruin.remove(row);
            } else {
                at++;
            }
        }
    }

    /** Reinserts the removed rows, in random order or the heaviest first. */
    private void recreate(int options) {
        IntList removed = ruin.removed;
        IntList origins = ruin.origins;
        int size = removed.size();
        boolean isHeaviestFirst = size <= MAX_SORTED && rng.chance(HEAVIEST_FIRST);
        for (int done = 0; done < size; done++) {
            int next = done + rng.nextInt(size - done);
            for (int at = done; isHeaviestFirst && at < size; at++) {
                next = state.loads[removed.get(at)] > state.loads[removed.get(next)] ? at : next;
            }
            int row = removed.get(next);
            int origin = origins.get(next);
            removed.set(next, removed.get(done));
            origins.set(next, origins.get(done));
            insertion.insert(row, origin, options);
            if (state.columnOf[row] != origin) {
                markChanged(origin);
                markChanged(state.columnOf[row]);
            }
        }
        removed.clear();
        origins.clear();
    }

    private void markChanged(int column) {
        if (column >= 0 && column < table.candidates && !changed.contains(column)) {
            changed.add(column);
        }
    }

    /**
     * Re-centres the sites whose rows have changed, unless the move is too far above the threshold to recover. Each
     * site that is still to be re-centred is taken to save at most the mean cost of one row.
     */
    private void recentre(double threshold) {
        while (changed.size() > 0) {
            int column = changed.get(changed.size() - 1);
            changed.remove(column);
            int size = state.members(column).size();
            if (canMoveSites
                    && state.isOpen[column]
                    && size > 0
                    && (size <= Ruin.FEW_ROWS || rng.chance(Ruin.FEW_ROWS / size))
                    && state.change() - threshold <= (changed.size() + 1) * recentring.costOfMembers(column) / size) {
                recentring.stepToMedian(column, true);
            }
        }
    }
}
