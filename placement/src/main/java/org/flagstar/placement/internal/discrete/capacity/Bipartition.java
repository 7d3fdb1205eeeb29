package org.flagstar.placement.internal.discrete.capacity;

import java.util.List;
import java.util.function.IntPredicate;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Divides a search state into two spatially separate parts with about equally many rows, so that they can be
 * searched in parallel. The first part grows breadth first from a random site, so each division has a different border.
 */
final class Bipartition {
    /** About how many of a site's rows are used to find its neighbours. More misses fewer, and is slower. */
    private static final int SAMPLED = 16;

    private final SearchState state;
    private final CostTable table;
    private final boolean[] isFirst;
    private final IntList queue = new IntList();
    /** How many more rows the first part needs. */
    private int stillNeeded;

    private Bipartition(SearchState state) {
        this.state = state;
        table = state.model.table();
        isFirst = new boolean[table.columns];
        stillNeeded = (state.columnOf.length - state.unserved.size()) / 2;
    }

    static List<SearchState> of(SearchState state, Neighbourhoods neighbourhoods, Rng rng) {
        Bipartition division = new Bipartition(state);
        division.grow(rng);
        boolean[] isFirst = division.isFirst;

        for (int column = 0; column < division.table.candidates; column++) {
            if (!state.isOpen[column]) {
                // A closed column goes with the site that serves the row nearest to it.
                int[] near = neighbourhoods.rowsNear(column);
                int owner = near.length == 0 ? -1 : state.columnOf[near[0]];
                isFirst[column] = owner < 0 ? rng.chance(0.5) : isFirst[owner];
            }
        }
        IntPredicate isNearFirst = row -> isFirst[division.table.row(row).sites()[0]];
        return List.of(
                state.part(column -> isFirst[column], isNearFirst),
                state.part(column -> !isFirst[column], isNearFirst.negate()));
    }

    private void grow(Rng rng) {
        for (int head = 0; stillNeeded > 0; head++) {
            while (head == queue.size()) {
                add(state.randomOpen(rng));
            }
            IntList members = state.members(queue.get(head));
            for (int at = 0; at < members.size(); at += 1 + members.size() / SAMPLED) {
                CostRow near = table.row(members.get(at));
                for (int index = 0; index < Math.min(near.length(), table.rowLength); index++) {
                    add(near.sites()[index]);
                }
            }
        }
    }

    private void add(int column) {
        if (state.isOpen[column] && !isFirst[column] && stillNeeded > 0) {
            isFirst[column] = true;
            queue.add(column);
            stillNeeded -= state.members(column).size();
        }
    }
}
