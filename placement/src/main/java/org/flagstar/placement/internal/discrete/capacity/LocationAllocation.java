package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Alternates between the {@link Transportation} problem of some sites and moving each site to the candidate that is best for
 * its rows (Cooper, 1972; Mulvey and Beck, 1984). Where a site has many rows, this shifts load over the whole instance at once,
 * which the small moves of the annealing cannot.
 *
 * @param open the candidates where it ended, in rising order
 * @param cost of their transportation problem
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and results are compared by their cost.
record LocationAllocation(int[] open, double cost) {
    /** It ends when a pass gains less than this share, as the annealing does the fine work. */
    private static final double LEAST_GAIN = 1e-4;

    static LocationAllocation from(LocationModel model, Neighbourhoods neighbourhoods, int[] start, WorkBudget budget) {
        LocationAllocation best = new LocationAllocation(start, Double.POSITIVE_INFINITY);
        int[] open = start;
        double[] prices = {};
        while (true) {
            Transportation split = new Transportation(model, open, prices, budget);
            double gain = best.cost - split.cost();
            if (gain > 0) {
                best = new LocationAllocation(Arrays.stream(open).sorted().toArray(), split.cost());
            }
            if (!(gain > LEAST_GAIN * split.cost()) || budget.isOver()) {
                return best;
            }
            prices = split.prices();
            SearchState state = SearchState.of(model, open, split.rounded());
            Recentring moves = new Recentring(state, neighbourhoods);
            int[] moved = Arrays.stream(open).map(moves::moveToMedian).toArray();
            budget.spend(moves.work + (long) model.table().size() * (40 + model.table().rowLength / 8));
            if (Arrays.equals(moved, open)) {
                return best;
            }
            open = moved;
        }
    }
}
