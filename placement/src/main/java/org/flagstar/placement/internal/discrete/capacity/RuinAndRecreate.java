package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * The moves of the capacitated search, after Christiaens and Vanden Berghe (2020). A move removes some requests that lie near
 * each other, perhaps because it has moved, opened or closed a site. It puts each back where it then costs least, and
 * re-centres the sites whose requests have changed. No move looks at the whole instance. Not thread-safe.
 */
final class RuinAndRecreate {
    /** A site with more requests than this is large. Moving or re-centring one is dearer, and is tried less often in proportion. */
    private static final double SMALL_SITE = 12;

    /** The share of the moves that change a site. They are seldom kept, but nothing else can mend a poor choice of sites. */
    private static final double SITE_MOVES = 0.5;

    /** Of those, the share that close a site anywhere, and not next to the one that opens. */
    private static final double JUMPS = 0.7;

    /** Of those too, the share that open a candidate which the linear relaxation favours, once that is known. */
    private static final double GUIDED = 0.7;

    /** A jump closes the least loaded of up to so many random sites. */
    private static final int TOURNAMENT = 6;

    /** The share of the ruins that follow borders, even where rows are near enough to columns for a ruin round one. */
    private static final double BORDERS = 0.1;

    /** Of the moves that change no site, the share that are a {@link PairExchange}. Where no site can move, little else is left. */
    private static final double EXCHANGES = 0.3;

    private static final double EXCHANGES_AT_FIXED_SITES = 0.7;

    /** The share of the moves that put requests back by their reduced costs, which see load that must pass through many sites. */
    private static final double PRICED = 0.6;

    /** A ruin removes from so many requests to so many. Larger ones find rarer gains, and cost more. */
    private static final int LEAST_REMOVED = 3;

    private static final int MOST_REMOVED = 12;

    /** Unserved requests are offered to a site that has just opened from a sample of so many. */
    private static final int MOST_OFFERED = 200;

    private final SearchState state;
    private final LocationModel model;
    private final CostTable table;
    private final Neighbourhoods neighbourhoods;
    private final Rng rng;
    private final int[] requests;
    private final int[] promising;

    private final Insertion insertion;
    private final Recentring recentring;
    private final boolean canMoveSites;
    private final int leastOpen;
    private final int mostOpen;
    private final IntList removed = new IntList();
    private final IntList origins = new IntList();
    private final IntList nearby = new IntList();
    private final IndexSet changed;
    private final PairExchange pairExchange;

    private int options = Insertion.OPTIONS;

    private long work;

    /**
     * Prepares the moves on a state.
     *
     * @param mayClose how many candidates fewer than now may be open
     * @param mayOpen how many more
     */
    RuinAndRecreate(SearchState state, Neighbourhoods neighbourhoods, int mayClose, int mayOpen, Rng rng) {
        this.state = state;
        this.neighbourhoods = neighbourhoods;
        this.rng = rng;
        model = state.model;
        table = model.table();
        requests = IntStream.range(0, state.columnOf.length)
                .filter(request -> state.columnOf[request] != SearchState.FOREIGN)
                .toArray();
        promising = Arrays.stream(neighbourhoods.promising)
                .filter(column -> state.isOwn[column] && neighbourhoods.rowsNear(column).length > 0)
                .toArray();
        pairExchange = new PairExchange(state);
        insertion = new Insertion(state, rng);
        recentring = new Recentring(state, neighbourhoods);
        leastOpen = state.openCandidates() - mayClose;
        mostOpen = state.openCandidates() + mayOpen;
        canMoveSites = mostOpen > 0 && leastOpen < table.candidates;
        changed = new IndexSet(table.columns);
    }

    /** How many costs it has looked at. */
    long work() {
        return work + insertion.work + recentring.work;
    }

    boolean hasRequests() {
        return requests.length > 0;
    }

    /** Counts work that was done for these moves elsewhere. */
    void spend(long other) {
        work += other;
    }

    /**
     * Makes one move, and keeps it if the objective rises by less than a threshold. Returns by how much it has then changed.
     *
     * @param isRepair whether load may also go to sites far away, as it must where the packing is very tight
     */
    double move(double threshold, boolean isRepair) {
        work += 30;
        options = Insertion.OPTIONS;
        insertion.isPriced = rng.chance(PRICED);
        double perSite = (double) requests.length / Math.max(1, state.open.size());
        if (canMoveSites && rng.chance(SITE_MOVES * Math.min(1, SMALL_SITE / perSite))) {
            changeSites();
        } else if (isRepair && !state.isFeasible() && rng.chance(0.5)) {
            ruinAcross();
        } else if (rng.chance(canMoveSites ? EXCHANGES : EXCHANGES_AT_FIXED_SITES)) {
            exchange(seed());
        } else {
            ruin(seed());
        }
        recreate();
        recentre(threshold);
        double change = state.change();
        if (change < threshold) {
            state.commit();
            return change;
        }
        state.undo();
        return 0;
    }

    /** Removes a few requests from a site that breaks its limits, and from some others anywhere. They may go back to any site. */
    private void ruinAcross() {
        int at = rng.below(state.open.size());
        while (state.violation(state.open.get(at)) == 0) {
            at = (at + 1) % state.open.size();
            work++;
        }
        int column = state.open.get(at);
        for (int sites = 2 + rng.below(2); sites > 0; sites--) {
            for (int count = 1 + rng.below(3); count > 0; count--) {
                remove(requestAt(column));
            }
            column = state.open.get(rng.below(state.open.size()));
        }
        options = Integer.MAX_VALUE;
    }

    /** A random request, and more often one that is unserved or at a site that breaks its limits. */
    private int seed() {
        if (state.unserved.size() > 0 && rng.chance(0.3)) {
            return state.unserved.get(rng.below(state.unserved.size()));
        }
        for (int tries = state.isFeasible() ? 0 : 4; tries > 0; tries--) {
            int column = state.open.get(rng.below(state.open.size()));
            if (state.violation(column) > 0) {
                return requestAt(column);
            }
        }
        return requests[rng.below(requests.length)];
    }

    /** A random request of a column or, if it has none, one near it. */
    private int requestAt(int column) {
        IntList members = state.members(column);
        if (members.size() > 0) {
            return members.get(rng.below(members.size()));
        }
        int[] near = neighbourhoods.rowsNear(column);
        int request = near.length > 0 ? requestOf(near[rng.below(near.length)]) : requests[0];
        return state.columnOf[request] == SearchState.FOREIGN || near.length == 0
                ? requests[rng.below(requests.length)]
                : request;
    }

    private int requestOf(int row) {
        int cover = model.rows().cover();
        return cover == 1 ? row : row * cover + rng.below(cover);
    }

    private void ruin(int seed) {
        int count = LEAST_REMOVED + rng.below(MOST_REMOVED - LEAST_REMOVED + 1);
        int[] near = neighbourhoods.rowsNear(table.row(state.rowOf(seed)).sites()[0]);
        if (table.size() > near.length * table.columns / 2 || rng.chance(BORDERS)) {
            ruinAlongBorders(seed, count);
            return;
        }
        remove(seed);
        for (int at = 0; at < near.length && removed.size() < count; at++) {
            remove(requestOf(near[at]));
        }
    }

    /**
     * Walks from site to neighbouring site, and removes requests that lie near the border between the two. Put back, they can
     * pass load along the whole walk.
     */
    private void ruinAlongBorders(int seed, int count) {
        int request = seed;
        int column = state.columnOf[seed];
        if (column < 0 || state.members(column).size() <= SMALL_SITE) {
            remove(seed);
        }
        for (int step = 0; step < count && removed.size() < count; step++) {
            int next = neighbour(request, column);
            if (next < 0) {
                return;
            }
            for (int times = 1 + rng.below(2); times > 0; times--) {
                removeAtBorder(column, next);
                int last = removeAtBorder(next, column);
                request = last >= 0 ? last : request;
            }
            if (rng.chance(0.6) && state.members(next).size() > 0) {
                request = requestAt(next);
                column = next;
            }
        }
    }

    /** Exchanges requests between the site of one and a neighbouring site. */
    private void exchange(int seed) {
        int column = state.columnOf[seed];
        int other = column < 0 ? -1 : neighbour(seed, column);
        if (other < 0 || other == column) {
            ruin(seed);
            return;
        }
        nearby.clear();
        for (int tries = 0; tries < PairExchange.MOST + 2 && nearby.size() < PairExchange.MOST; tries++) {
            int request = tries % 2 == 0 ? atBorder(column, other) : atBorder(other, column);
            if (request >= 0 && !nearby.contains(request)) {
                nearby.add(request);
            }
        }
        work += pairExchange.apply(nearby, column, other);
        mark(column);
        mark(other);
    }

    /** An open column that is nearer to a request than its own, or one of the next two; its own or -1 if there is no other. */
    private int neighbour(int request, int own) {
        findOpen(state.rowOf(request), own, 1 + rng.below(2));
        if (nearby.size() == 0) {
            return -1;
        }
        int next = nearby.get(rng.below(nearby.size()));
        return next == own ? nearby.get(nearby.size() - 1) : next;
    }

    private int removeAtBorder(int from, int to) {
        int request = atBorder(from, to);
        if (request >= 0) {
            remove(request);
        }
        return request;
    }

    /** Of a sample of a column's requests, the one with the least reduced cost at another column; -1 if it has none. */
    private int atBorder(int from, int to) {
        if (from < 0 || state.members(from).size() == 0) {
            return -1;
        }
        IntList members = state.members(from);
        int chosen = members.get(rng.below(members.size()));
        double least = Double.POSITIVE_INFINITY;
        for (int tries = to < 0 ? 0 : 1 + rng.below(1 + members.size() / 2); tries > 0; tries--) {
            int request = members.get(rng.below(members.size()));
            double reduced = state.weights[request] * model.pairs().between(state.rowOf(request), to)
                    - state.costOf[request]
                    + (state.prices[to] - state.prices[from]) * state.loads[request];
            chosen = reduced < least ? request : chosen;
            least = Math.min(least, reduced);
            work += 5;
        }
        return chosen;
    }

    /** Fills {@link #nearby} with a row's nearest open columns: those up to its own, if that is not negative, and so many more. */
    private void findOpen(int row, int own, int more) {
        int wanted = own < 0 ? more : Integer.MAX_VALUE;
        nearby.clear();
        CostRow near = table.row(row);
        int at = 0;
        for (;
                nearby.size()
                        < Math.min(at < table.rowLength || wanted == Integer.MAX_VALUE ? wanted : 2, state.open.size());
                at++) {
            near = at == near.length() ? table.longer(row, near) : near;
            if (at == near.length()) {
                break;
            }
            if (state.isOpen[near.sites()[at]]) {
                nearby.add(near.sites()[at]);
                wanted = near.sites()[at] == own ? nearby.size() + more : wanted;
            }
        }
        work += at / 2 + 5;
    }

    private void remove(int request) {
        int column = state.columnOf[request];
        if (column >= SearchState.UNSERVED) {
            removed.add(request);
            origins.add(column);
            state.remove(request);
        }
    }

    /** Moves a site, nearby or to anywhere, or opens or closes one if the count may change. */
    private void changeSites() {
        int out = state.open.size() == 0 ? table.candidates : state.open.get(rng.below(state.open.size()));
        boolean mayClose = out < table.candidates;
        boolean opensOnly = state.openCandidates() < mostOpen && (!mayClose || rng.chance(0.3));
        if (!opensOnly && !mayClose) {
            ruin(seed());
            return;
        }
        if (!opensOnly && state.openCandidates() > leastOpen && rng.chance(0.3)) {
            close(out);
            return;
        }
        boolean jumps = opensOnly || rng.chance(JUMPS);
        int in = promising.length > 0 && rng.chance(GUIDED) ? promising[rng.below(promising.length)] : -1;
        boolean isGuided = in >= 0 && !state.isOpen[in];
        int guide = isGuided ? requestOf(neighbourhoods.rowsNear(in)[0]) : jumps ? seed() : requestAt(out);
        in = isGuided ? in : closedNear(state.rowOf(guide));
        if (in < 0) {
            ruin(guide);
            return;
        }
        findOpen(state.rowOf(guide), -1, 4);
        if (isGuided && !jumps && nearby.size() > 0) {
            int next = nearby.get((int) (nearby.size() * rng.unit() * rng.unit()));
            out = next < table.candidates ? next : out;
        } else if (jumps && !opensOnly) {
            for (int tries = rng.below(TOURNAMENT); tries > 0; tries--) {
                int other = state.open.get(rng.below(state.open.size()));
                out = other < table.candidates && state.loadAt[other] < state.loadAt[out] ? other : out;
            }
        }
        double rate = nearby.size() > 0
                ? state.rates[nearby.get(0)]
                : Arrays.stream(state.rates).max().orElseThrow();
        if (!opensOnly) {
            rate = Math.max(rate, state.rates[out]);
            close(out);
        }
        state.open(in, rate, nearby.size() > 0 ? state.prices[nearby.get(0)] : 0);
        mark(in);
        remove(guide);
        attract(in);
    }

    private void close(int column) {
        IntList members = state.members(column);
        while (members.size() > 0) {
            remove(members.get(members.size() - 1));
        }
        state.close(column);
    }

    /** A closed column of this part, among a row's nearest and more likely the nearer it is; -1 if none was met. */
    private int closedNear(int row) {
        CostRow near = table.row(row);
        int length = Math.min(near.length(), table.rowLength);
        for (int at = rng.chance(0.7) ? 0 : rng.below(length); at < length; at++) {
            int column = near.sites()[at];
            if (state.isOwn[column] && !state.isOpen[column] && rng.chance(0.8)) {
                return column;
            }
        }
        return -1;
    }

    /** Removes the requests that a column which was just opened would serve for less, from the sites {@link #nearby}. */
    private void attract(int column) {
        for (int at = 0; at < nearby.size(); at++) {
            IntList members = state.members(nearby.get(at));
            work += 5L * members.size();
            for (int place = members.size() - 1; place >= 0; place--) {
                int request = members.get(place);
                if (state.weights[request] * model.pairs().between(state.rowOf(request), column)
                        < state.costOf[request]) {
                    remove(request);
                }
            }
        }
        if (state.unserved.size() > 0) {
            for (int tries = Math.min(state.unserved.size(), MOST_OFFERED), at = rng.below(state.unserved.size());
                    tries > 0 && state.unserved.size() > 0;
                    tries--, at++) {
                int request = state.unserved.get(at % state.unserved.size());
                work += 5;
                if (Double.isFinite(model.pairs().between(state.rowOf(request), column))) {
                    remove(request);
                    at--;
                }
            }
        }
    }

    private void recreate() {
        int size = removed.size();
        boolean isHeaviestFirst = size <= 64 && rng.chance(0.5);
        for (int done = 0; done < size; done++) {
            int next = done + rng.below(size - done);
            for (int at = done; isHeaviestFirst && at < size; at++) {
                next = state.loads[removed.get(at)] > state.loads[removed.get(next)] ? at : next;
            }
            int request = removed.get(next);
            int origin = origins.get(next);
            removed.set(next, removed.get(done));
            origins.set(next, origins.get(done));
            insertion.insert(request, origin, options);
            if (state.columnOf[request] != origin) {
                mark(origin);
                mark(state.columnOf[request]);
            }
        }
        removed.clear();
        origins.clear();
    }

    private void mark(int column) {
        if (column >= 0 && column < table.candidates && !changed.has(column)) {
            changed.add(column);
        }
    }

    /** Re-centres the sites whose requests have changed, unless the move has lost more than that is likely to win back. */
    private void recentre(double threshold) {
        while (changed.size() > 0) {
            int column = changed.get(changed.size() - 1);
            changed.remove(column);
            int size = state.members(column).size();
            if (canMoveSites
                    && state.isOpen[column]
                    && size > 0
                    && (size <= SMALL_SITE || rng.chance(SMALL_SITE / size))) {
                if (state.change() - threshold <= (changed.size() + 1) * recentring.costOfMembers(column) / size) {
                    recentring.stepToMedian(column, true);
                }
            }
        }
    }
}
