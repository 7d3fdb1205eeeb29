package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.optimise.IndexSet;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/**
 * The open columns and the assignment that the local search works on, with a journal that can undo a move. The limits
 * on the loads are soft here: each open column has its own penalty rate, which it pays for every unit of violation.
 *
 * <p>A state may be a {@linkplain #part part} of another, and then owns only some of the columns and rows. Not
 * thread-safe.
 */
final class SearchState {
    // In place of a column: a row is unserved, removed by a move that must put it back, or in another part.
    static final int UNSERVED = -1;
    static final int REMOVED = -2;
    static final int FOREIGN = -3;

    final LocationModel model;
    final double[] weights;
    final double[] loads;
    final int[] columnOf;

    /** Weight times cost, of each row that is served. */
    final double[] costOf;

    final boolean[] isOpen;

    /** Whether each column is a candidate that this part may open. */
    final boolean[] isOwn;

    final double[] loadAt;

    /** Each open column's penalty for a unit of violation. */
    final double[] penaltyRates;

    /** Each open column's potential in a {@link Transportation} problem, or 0. It guides moves, and is not a cost. */
    final double[] potentials;

    // The open columns, including the fixed sites, and the unserved rows.
    final IndexSet open;
    final IndexSet unserved;

    private final @Nullable IntList[] members;
    /** Each served row's index in its column's list of {@link #members}. */
    private final int[] memberIndex;

    private int openCandidates;
    private int violated;

    // An entry of the journal is a pair of ints and a double: a row, its earlier column and its cost; or the
    // bitwise complement of a column, 1 if it was open, and its penalty rate.
    private final IntList journal = new IntList();
    private double[] journalValues = new double[64];
    private double costChange;
    private double unservedChange;

    private SearchState(LocationModel model) {
        this.model = model;
        weights = model.table().weights;
        loads = model.rows().loads();

        int columns = model.table().columns;
        columnOf = new int[weights.length];
        Arrays.fill(columnOf, FOREIGN);
        costOf = new double[weights.length];
        memberIndex = new int[weights.length];
        isOpen = new boolean[columns];
        isOwn = new boolean[columns];
        loadAt = new double[columns];
        penaltyRates = new double[columns];
        potentials = new double[columns];
        members = new IntList[columns];
        open = new IndexSet(columns);
        unserved = new IndexSet(weights.length);
    }

    /**
     * The state of a solution.
     *
     * @param candidates the open candidates
     * @param columns each row's column; the row is unserved if that is negative, closed or unable to serve it
     */
    static SearchState of(LocationModel model, int[] candidates, int[] columns) {

        CostTable table = model.table();
        SearchState state = new SearchState(model);
        Arrays.fill(state.isOwn, 0, table.candidates, true);
        Arrays.stream(table.withFixed(candidates)).forEach(column -> state.setOpen(column, true));
        for (int row = 0; row < columns.length; row++) {
            int column = columns[row];
            double cost =
                    column >= 0 && state.isOpen[column] ? model.pairs().between(row, column) : Double.POSITIVE_INFINITY;
            state.assign(row, Double.isFinite(cost) ? column : UNSERVED, table.weights[row] * cost);
        }
        state.commit();
        return state;
    }

    /**
     * A copy that owns only some columns and rows, so that several parts can be searched in parallel.
     *
     * @param hasColumn selects the open columns, with their rows, and the closed ones that the part may open
     * @param hasUnserved selects the unserved rows
     */
    SearchState part(IntPredicate hasColumn, IntPredicate hasUnserved) {
        SearchState part = new SearchState(model);
        System.arraycopy(penaltyRates, 0, part.penaltyRates, 0, penaltyRates.length);
        System.arraycopy(potentials, 0, part.potentials, 0, potentials.length);
        for (int column = 0; column < isOpen.length; column++) {
            part.isOwn[column] = isOwn[column] && hasColumn.test(column);
            if (isOpen[column] && hasColumn.test(column)) {
                part.setOpen(column, true);
            }
        }
        for (int row = 0; row < columnOf.length; row++) {
            int column = columnOf[row];
            if (column >= 0 ? part.isOpen[column] : hasUnserved.test(row)) {
                part.assign(row, column, costOf[row]);
            }
        }
        part.commit();
        return part;
    }

    /** The union of some parts. The loads are summed from scratch, so that rounding errors do not accumulate. */
    static SearchState joined(List<SearchState> parts) {
        SearchState first = parts.get(0);
        SearchState whole = new SearchState(first.model);
        Arrays.fill(whole.isOwn, 0, first.model.table().candidates, true);
        for (SearchState part : parts) {
            for (int column : part.open.toArray()) {
                whole.setOpen(column, true);
                whole.penaltyRates[column] = part.penaltyRates[column];
                whole.potentials[column] = part.potentials[column];
            }
            for (int row = 0; row < part.columnOf.length; row++) {
                if (part.columnOf[row] != FOREIGN) {
                    whole.assign(row, part.columnOf[row], part.costOf[row]);
                }
            }
        }
        whole.commit();
        return whole;
    }

    /** Weight times cost of a row at any column. */
    double costAt(int row, int column) {
        return weights[row] * model.pairs().between(row, column);
    }

    int randomOpen(Rng rng) {
        return open.get(rng.nextInt(open.size()));
    }

    /** The rows that a column serves. The caller must not change the list. */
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

    boolean isFeasible() {
        return violated == 0;
    }

    /** How many open columns violate their limits. */
    int violated() {
        return violated;
    }

    double violation(int column) {
        return model.violation(column, loadAt[column]);
    }

    /** Takes a row from its column, or from the unserved. {@link #assign} must follow before the move ends. */
    void remove(int row) {
        log(row, columnOf[row], costOf[row]);
        unassign(row);
    }

    void open(int column, double rate, double potential) {
        potentials[column] = potential;
        log(~column, 0, penaltyRates[column]);
        penaltyRates[column] = rate;
        setOpen(column, true);
    }

    /** Closes a column that has no rows. */
    void close(int column) {
        log(~column, 1, penaltyRates[column]);
        setOpen(column, false);
    }

    /** How much the objective, with the penalties for violations, has risen since the last {@link #commit}. */
    double change() {
        double penalty = model.rows().penalty();
        return costChange + (Math.abs(unservedChange) > 1e-15 ? unservedChange * penalty : 0);
    }

    void commit() {
        journal.clear();
        costChange = 0;
        unservedChange = 0;
    }

    /** Takes back every change since the last {@link #commit}. */
    void undo() {
        while (journal.size() > 0) {
            int before = journal.removeLast();
            int subject = journal.removeLast();
            double value = journalValues[journal.size() / 2];
            if (subject < 0) {
                setOpen(~subject, before == 1);
                penaltyRates[~subject] = value;
            } else {
                unassign(subject);
                assign(subject, before, value);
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
        costChange += sign * (model.sites().openingCosts()[column] + penaltyRates[column] * violation(column));
        violated += violation(column) > 0 ? sign : 0;
    }

    private void unassign(int row) {
        int column = columnOf[row];
        columnOf[row] = REMOVED;
        if (column == UNSERVED) {
            unserved.remove(row);
            unservedChange -= weights[row];
        } else if (column >= 0) {
            IntList others = members(column);
            int last = others.removeLast();
            if (last != row) {
                others.set(memberIndex[row], last);
                memberIndex[last] = memberIndex[row];
            }
            costChange -= costOf[row];
            setLoad(column, others.size() == 0 ? 0 : loadAt[column] - loads[row]);
        }
    }

    /** Gives a removed row to an open column, at a weighted cost, or leaves it {@link #UNSERVED}. */
    void assign(int row, int column, double cost) {
        columnOf[row] = column;
        if (column == UNSERVED) {
            unserved.add(row);
            unservedChange += weights[row];
        } else {
            IntList others = members(column);
            memberIndex[row] = others.size();
            others.add(row);
            costOf[row] = cost;
            costChange += cost;
            setLoad(column, loadAt[column] + loads[row]);
        }
    }

    private void setLoad(int column, double load) {
        double before = violation(column);
        loadAt[column] = load;
        double after = violation(column);
        // An undo may close a column before it has emptied it.
        if (before != after && isOpen[column]) {
            costChange += penaltyRates[column] * (after - before);
            violated += (after > 0 ? 1 : 0) - (before > 0 ? 1 : 0);
        }
    }

    /** The solution of a state that is not a part, with all its sums computed from scratch. */
    ModelSolution solution() {
        double cost = 0;
        double unservedWeight = 0;
        double[] sums = new double[loadAt.length];
        for (int row = 0; row < columnOf.length; row++) {
            if (columnOf[row] >= 0) {
                cost += costOf[row];
                sums[columnOf[row]] += loads[row];
            } else {
                unservedWeight += weights[row];
            }
        }
        int[] columns = open.toArray();
        Arrays.sort(columns);
        double violation = 0;
        for (int column : columns) {
            cost += model.sites().openingCosts()[column];
            violation += model.violation(column, sums[column]);
        }
        return new ModelSolution(
                Arrays.copyOf(columns, openCandidates),
                columnOf.clone(),
                new ObjectiveValue(cost, unservedWeight, model.rows().penalty()),
                violation);
    }
}
