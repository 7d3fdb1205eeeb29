package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Invariant;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The open columns and the assignment that a local search works on, with a journal that can take a move back. Limits on the
 * loads are soft here: each open column charges its own rate for every unit by which it breaks them.
 *
 * <p>The unit that is assigned is a request. A row that needs k sites makes k requests, so usually a request is just a row. A
 * state may be a {@linkplain #part part} of another, in which case only some of the columns and requests are its own. Not
 * thread-safe.
 */
final class SearchState {
    /** The column of a request that is unserved, and of one that a move has taken out and must put back. */
    static final int UNSERVED = -1;

    static final int REMOVED = -2;

    /** The column of a request that belongs to another part. */
    static final int FOREIGN = -3;

    final LocationModel model;
    final double[] weights;
    final double[] loads;
    final int[] columnOf;

    /** Weight times cost, of each request that is served. */
    final double[] costOf;

    final boolean[] isOpen;

    /** The candidates that this part may open. */
    final boolean[] isOwn;

    final double[] loadAt;

    /** What each open column charges for a unit of violation. */
    final double[] rates;

    /** The price of a unit of load at each open column in a transportation problem, or 0. It only guides the moves. */
    final double[] prices;

    /** The open columns, the fixed ones among them, and the requests that are unserved. */
    final IndexSet open;

    final IndexSet unserved;

    private final int cover;
    private final @Nullable IntList[] members;
    private final int[] places;
    private int openCandidates;
    private int violated;

    // The journal has pairs of a request and its earlier column, or of a column's complement and whether it was open.
    private final IntList journal = new IntList();
    private double[] journalValues = new double[64];
    private double costChange;
    private double unservedChange;

    private SearchState(LocationModel model, double[] weights, double[] loads) {
        this.model = model;
        this.weights = weights;
        this.loads = loads;
        cover = model.rows().cover();
        int columns = model.table().columns;
        columnOf = new int[weights.length];
        Arrays.fill(columnOf, FOREIGN);
        costOf = new double[weights.length];
        places = new int[weights.length];
        isOpen = new boolean[columns];
        isOwn = new boolean[columns];
        loadAt = new double[columns];
        rates = new double[columns];
        prices = new double[columns];
        members = new IntList[columns];
        open = new IndexSet(columns);
        unserved = new IndexSet(weights.length);
    }

    /**
     * The state of a configuration.
     *
     * @param candidates those that are open
     * @param columns of each request; one that is negative, closed or out of reach leaves the request unserved
     */
    static SearchState of(LocationModel model, int[] candidates, int[] columns) {
        int cover = model.rows().cover();
        CostTable table = model.table();
        double[] weights = new double[columns.length];
        double[] loads = new double[columns.length];
        Arrays.setAll(weights, request -> table.weights[request / cover]);
        Arrays.setAll(loads, request -> model.rows().loads()[request / cover]);
        SearchState state = new SearchState(model, weights, loads);
        Arrays.fill(state.isOwn, 0, table.candidates, true);
        IntStream.concat(Arrays.stream(candidates), IntStream.range(table.candidates, table.columns))
                .forEach(column -> state.setOpen(column, true));
        for (int request = 0; request < columns.length; request++) {
            int column = columns[request];
            double cost = column >= 0 && state.isOpen[column]
                    ? model.pairs().between(request / cover, column)
                    : Double.POSITIVE_INFINITY;
            state.put(request, Double.isFinite(cost) ? column : UNSERVED, weights[request] * cost);
        }
        state.commit();
        return state;
    }

    /**
     * A copy in which only some columns and requests can change, so that several parts can be searched side by side.
     *
     * @param hasColumn picks the open columns, with their requests, and the closed ones that the part may open
     * @param hasUnserved picks the unserved requests
     */
    SearchState part(IntPredicate hasColumn, IntPredicate hasUnserved) {
        SearchState part = new SearchState(model, weights, loads);
        System.arraycopy(rates, 0, part.rates, 0, rates.length);
        System.arraycopy(prices, 0, part.prices, 0, prices.length);
        for (int column = 0; column < isOpen.length; column++) {
            part.isOwn[column] = isOwn[column] && hasColumn.test(column);
            if (isOpen[column] && hasColumn.test(column)) {
                part.setOpen(column, true);
            }
        }
        for (int request = 0; request < columnOf.length; request++) {
            int column = columnOf[request];
            if (column >= 0 ? part.isOpen[column] : hasUnserved.test(request)) {
                part.put(request, column, costOf[request]);
            }
        }
        part.commit();
        return part;
    }

    /** The state that some parts make together. The loads are added up anew, so that rounding errors cannot pile up. */
    static SearchState joined(List<SearchState> parts) {
        SearchState first = parts.get(0);
        SearchState whole = new SearchState(first.model, first.weights, first.loads);
        Arrays.fill(whole.isOwn, 0, first.model.table().candidates, true);
        for (SearchState part : parts) {
            for (int column : part.open.toArray()) {
                whole.setOpen(column, true);
                whole.rates[column] = part.rates[column];
                whole.prices[column] = part.prices[column];
            }
            for (int request = 0; request < part.columnOf.length; request++) {
                if (part.columnOf[request] != FOREIGN) {
                    whole.put(request, part.columnOf[request], part.costOf[request]);
                }
            }
        }
        whole.commit();
        return whole;
    }

    int rowOf(int request) {
        return cover == 1 ? request : request / cover;
    }

    /** Whether a column already serves another request of the same row. */
    boolean servesTwin(int request, int column) {
        if (cover == 1) {
            return false;
        }
        for (int twin = request - request % cover, end = twin + cover; twin < end; twin++) {
            if (twin != request && columnOf[twin] == column) {
                return true;
            }
        }
        return false;
    }

    /** The requests of a column. Read them, never write. */
    IntList members(int column) {
        IntList own = members[column];
        if (own == null) {
            own = new IntList();
            members[column] = own;
        }
        return own;
    }

    int openCandidates() {
        return openCandidates;
    }

    /** Whether every open column keeps its limits. */
    boolean isFeasible() {
        return violated == 0;
    }

    /** How many open columns break their limits. */
    int violated() {
        return violated;
    }

    double violation(int column) {
        return model.violation(column, loadAt[column]);
    }

    /** Takes a request from its column, or out of the unserved ones. {@link #assign} must follow before the move ends. */
    void remove(int request) {
        log(request, columnOf[request], costOf[request]);
        take(request);
    }

    /** Gives a request that was removed to an open column at so much weight times cost, or leaves it {@link #UNSERVED}. */
    void assign(int request, int column, double cost) {
        put(request, column, cost);
    }

    void open(int column, double rate, double price) {
        prices[column] = price;
        log(~column, 0, rates[column]);
        rates[column] = rate;
        setOpen(column, true);
    }

    /** Closes a column that has no requests. */
    void close(int column) {
        log(~column, 1, rates[column]);
        setOpen(column, false);
    }

    /** By how much the objective, with the charges for violations, has risen since the last {@link #commit}. */
    double change() {
        return costChange
                + (Math.abs(unservedChange) > 1e-15
                        ? unservedChange * model.rows().penalty()
                        : 0);
    }

    /** Makes the move final. */
    void commit() {
        journal.clear();
        costChange = 0;
        unservedChange = 0;
    }

    /** Takes the move back. */
    void undo() {
        while (journal.size() > 0) {
            int before = journal.removeLast();
            int subject = journal.removeLast();
            double value = journalValues[journal.size() / 2];
            if (subject < 0) {
                setOpen(~subject, before == 1);
                rates[~subject] = value;
            } else {
                take(subject);
                put(subject, before, value);
            }
        }
        commit();
    }

    private void log(int subject, int before, double value) {
        int entry = journal.size() / 2;
        if (entry == journalValues.length) {
            journalValues = Arrays.copyOf(journalValues, 2 * entry);
        }
        journalValues[entry] = value;
        journal.add(subject);
        journal.add(before);
    }

    private void setOpen(int column, boolean opens) {
        int sign = opens ? 1 : -1;
        isOpen[column] = opens;
        if (opens) {
            open.add(column);
        } else {
            open.remove(column);
        }
        openCandidates += column < model.table().candidates ? sign : 0;
        costChange += sign * (model.sites().openingCosts()[column] + rates[column] * violation(column));
        violated += violation(column) > 0 ? sign : 0;
    }

    private void take(int request) {
        int column = columnOf[request];
        columnOf[request] = REMOVED;
        if (column == UNSERVED) {
            unserved.remove(request);
            unservedChange -= weights[request];
        } else if (column >= 0) {
            IntList others = members(column);
            int last = others.removeLast();
            if (last != request) {
                others.set(places[request], last);
                places[last] = places[request];
            }
            costChange -= costOf[request];
            setLoad(column, others.size() == 0 ? 0 : loadAt[column] - loads[request]);
        }
    }

    private void put(int request, int column, double cost) {
        columnOf[request] = column;
        if (column == UNSERVED) {
            unserved.add(request);
            unservedChange += weights[request];
        } else {
            IntList others = members(column);
            places[request] = others.size();
            others.add(request);
            costOf[request] = cost;
            costChange += cost;
            setLoad(column, loadAt[column] + loads[request]);
        }
    }

    private void setLoad(int column, double load) {
        double before = violation(column);
        loadAt[column] = load;
        double after = violation(column);
        // A move that is taken back closes a column before it empties it.
        if (before != after && isOpen[column]) {
            costChange += rates[column] * (after - before);
            violated += (after > 0 ? 1 : 0) - (before > 0 ? 1 : 0);
        }
    }

    /** The configuration of a whole state, with all its sums added up anew. */
    Configuration configuration() {
        double cost = 0;
        double unreached = 0;
        double[] sums = new double[loadAt.length];
        for (int request = 0; request < columnOf.length; request++) {
            if (columnOf[request] >= 0) {
                cost += costOf[request];
                sums[columnOf[request]] += loads[request];
            } else {
                unreached += weights[request];
            }
        }
        int[] columns = open.toArray();
        Arrays.sort(columns);
        double violation = 0;
        for (int column : columns) {
            cost += model.sites().openingCosts()[column];
            violation += model.violation(column, sums[column]);
        }
        return new Configuration(
                Arrays.copyOf(columns, openCandidates),
                columnOf.clone(),
                new Total(cost, unreached, model.rows().penalty()),
                violation);
    }

    /**
     * Recomputes all that is kept up to date move by move. Tests call it between moves.
     *
     * @throws IllegalStateException if anything differs
     */
    void checkConsistency() {
        double[] sums = new double[loadAt.length];
        int[] sizes = new int[loadAt.length];
        for (int request = 0; request < columnOf.length; request++) {
            int column = columnOf[request];
            Invariant.require(
                    column != REMOVED && unserved.has(request) == (column == UNSERVED), "the unserved requests");
            if (column >= 0) {
                Invariant.require(
                        isOpen[column]
                                && members(column).get(places[request]) == request
                                && !servesTwin(request, column),
                        "a request's column");
                Invariant.requireClose(
                        costOf[request],
                        weights[request] * model.table().between(rowOf(request), column),
                        0,
                        "a request's cost");
                sums[column] += loads[request];
                sizes[column]++;
            }
        }
        for (int column = 0; column < sums.length; column++) {
            Invariant.require(
                    open.has(column) == isOpen[column] && members(column).size() == sizes[column],
                    "a column's requests");
            Invariant.requireClose(loadAt[column], sums[column], 0, "a column's load");
        }
        int[] columns = open.toArray();
        Invariant.require(
                violated
                        == Arrays.stream(columns)
                                .filter(column -> violation(column) > 0)
                                .count(),
                "the count of violations");
        Invariant.require(
                openCandidates
                        == Arrays.stream(columns)
                                .filter(column -> column < model.table().candidates)
                                .count(),
                "the count of sites");
    }
}
