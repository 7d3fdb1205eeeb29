package org.flagstar.placement.internal.discrete.capacity;

import java.util.List;
import java.util.function.IntPredicate;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Cuts a search state into two parts of about equal size that lie apart, so that two threads can search them side by side. One
 * part grows breadth first from a random site, so each cut has another border.
 */
final class Bipartition {
    /** So many of a site's requests are asked for its neighbours. */
    private static final int SAMPLED = 16;

    private final SearchState state;
    private final CostTable table;
    private final boolean[] isFirst;
    private final IntList queue = new IntList();
    private int lacking;

    private Bipartition(SearchState state) {
        this.state = state;
        table = state.model.table();
        isFirst = new boolean[table.columns];
        lacking = (state.columnOf.length - state.unserved.size()) / 2;
    }

    static List<SearchState> of(SearchState state, Neighbourhoods neighbourhoods, Rng rng) {
        Bipartition cut = new Bipartition(state);
        cut.grow(rng);
        boolean[] isFirst = cut.isFirst;
        int cover = state.model.rows().cover();
        for (int column = 0; column < cut.table.candidates; column++) {
            if (!state.isOpen[column]) {
                // A closed column goes with the site that serves the row nearest to it.
                int[] near = neighbourhoods.rowsNear(column);
                int owner = near.length == 0 ? -1 : state.columnOf[near[0] * cover];
                isFirst[column] = owner < 0 ? rng.chance(0.5) : isFirst[owner];
            }
        }
        IntPredicate isNearFirst =
                request -> isFirst[cut.table.row(state.rowOf(request)).sites()[0]];
        return List.of(
                state.part(column -> isFirst[column], isNearFirst),
                state.part(column -> !isFirst[column], isNearFirst.negate()));
    }

    private void grow(Rng rng) {
        for (int head = 0; lacking > 0; head++) {
            while (head == queue.size()) {
                add(state.open.get(rng.below(state.open.size())));
            }
            IntList members = state.members(queue.get(head));
            for (int at = 0; at < members.size(); at += 1 + members.size() / SAMPLED) {
                CostRow near = table.row(state.rowOf(members.get(at)));
                for (int place = 0; place < Math.min(near.length(), table.rowLength); place++) {
                    add(near.sites()[place]);
                }
            }
        }
    }

    private void add(int column) {
        if (state.isOpen[column] && !isFirst[column] && lacking > 0) {
            isFirst[column] = true;
            queue.add(column);
            lacking -= state.members(column).size();
        }
    }
}
