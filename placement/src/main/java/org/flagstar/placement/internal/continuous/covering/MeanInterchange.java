package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Reduces the mean distance of chosen candidates while they keep what they cover. It runs the p-median interchange
 * heuristic on costs that have a penalty beyond the radius, and lowers that penalty until too much weight is left
 * uncovered. Random swaps then look for the solutions that no penalty leads to.
 *
 * <p>A penalty cannot keep a row's backup sites in reach. Where it needs those, the interchange runs once without a
 * penalty, and {@link BackupSwaps} takes over if that loses any cover.
 *
 * <p>It is also the cache of cost rows that all those searches read.
 */
final class MeanInterchange implements CostRows {
    /** How many penalties are tried: a prohibitive one, four times the radius, and then half as much each time. */
    private static final int PENALTIES = 8;

    /** The chance that a random move swaps one more site. */
    private static final double FURTHER_SWAP = 0.6;

    private final CostRows source;
    private final int[] points;
    private final double[] weights;
    private final CostTable.Size size;
    private final double radius;
    private final int times;
    private final Workers workers;
    private final CostRow[] rows;

    /** The total distance without penalties, the weight beyond the radius, and the weight with no way to a site. */
    private record Rating(double cost, double uncovered, double unserved) {
        boolean beats(Rating other, double maxUncovered) {
            return uncovered <= Math.max(maxUncovered, other.uncovered)
                    && (unserved != other.unserved ? unserved < other.unserved : cost < other.cost * (1 - 1e-12));
        }
    }

    /** Fetches the nearest sites of each row, whose index in the source is given by {@code points}. */
    MeanInterchange(
            CostRows source,
            int[] points,
            double[] weights,
            CostTable.Size size,
            double radius,
            int times,
            Workers workers) {
        this.source = source;
        this.points = points;
        this.weights = weights;
        this.size = size;
        this.radius = radius;
        this.times = times;
        this.workers = workers;
        rows = source.nearest(points, size.rowLength(), workers);
    }

    int[] improve(int[] start, double maxUncovered, WorkBudget work) {
        int[] best = start;
        Rating bestRating = rate(best, work);
        long phaseWork = (long) Math.min(work.remaining() / 3.0, 3e4 * weights.length);
        double penalty = times == 1 ? 1e4 * source.longest() : 0;
        for (int step = 0; step < (times == 1 ? PENALTIES : 1) && !work.isStopped(); step++) {
            CostRows costs =
                    CostFunction.DISTANCE.withPenaltyBeyond(radius, penalty).applyTo(this);
            CostTable table = new CostTable(costs, weights, 0, size, workers);
            int[] tried = InterchangeSearch.from(
                    LocationModel.median(table), best, step == 0 ? phaseWork : phaseWork / PENALTIES, work::isStopped);
            Rating rating = rate(tried, work);
            if (rating.uncovered() > Math.max(maxUncovered, bestRating.uncovered()) && step > 0) {
                break;
            }
            if (rating.beats(bestRating, maxUncovered)) {
                best = tried;
                bestRating = rating;
            }
            penalty = step == 0 ? 4 * radius : penalty / 2;
        }
        if (times > 1 && !work.isStopped()) {
            int[] tried = new BackupSwaps(this, weights, size, radius, times, best)
                    .improve(maxUncovered, work.atMost(work.remaining() / 2.0));
            Rating rating = rate(tried, work);
            if (rating.beats(bestRating, maxUncovered)) {
                best = tried;
                bestRating = rating;
            }
        }
        Rng rng = new Rng(0, 0);
        WorkBudget swaps =
                work.atMost(Math.min((double) phaseWork, 50.0 * weights.length * size.candidates() * size.count()));
        while (!swaps.isOver()) {
            int[] tried = best.clone();
            do {
                int candidate = rng.nextInt(size.candidates());
                tried[rng.nextInt(tried.length)] = candidate;
            } while (rng.chance(FURTHER_SWAP));
            Rating rating = rate(tried, swaps);
            if (rating.beats(bestRating, maxUncovered)
                    && Arrays.stream(tried).distinct().count() == tried.length) {
                best = tried;
                bestRating = rating;
            }
        }
        return best;
    }

    private Rating rate(int[] chosen, WorkBudget work) {
        boolean[] isOpen = new boolean[size.candidates() + size.fixed()];
        Arrays.fill(isOpen, size.candidates(), isOpen.length, true);
        Arrays.stream(chosen).forEach(candidate -> isOpen[candidate] = true);
        double cost = 0;
        double uncovered = 0;
        double unserved = 0;
        long visits = isOpen.length / 8;
        for (int row = 0; row < rows.length; row++) {
            // Finds the row's first open site, and lengthens the row whenever it runs out.
            int at = 0;
            while ((at < rows[row].length() || at < nearest(row, 2 * at).length())
                    && !isOpen[rows[row].sites()[at]]) {
                at++;
            }
            boolean isServed = at < rows[row].length();
            cost += isServed ? weights[row] * rows[row].costs()[at] : 0;
            unserved += isServed ? 0 : weights[row];
            int within = isServed && rows[row].costs()[at] <= radius ? 1 : 0;
            while (within > 0
                    && within < times
                    && ++at < nearest(row, at < rows[row].length() ? 0 : 2 * at).length()
                    && rows[row].costs()[at] <= radius) {
                within += isOpen[rows[row].sites()[at]] ? 1 : 0;
            }
            uncovered += within == times ? 0 : weights[row];
            visits += at + 3;
        }
        work.spend(visits);
        return new Rating(cost, uncovered, unserved);
    }

    @Override
    public CostRow nearest(int row, int wanted) {
        if (rows[row].length() < wanted && !rows[row].isComplete()) {
            rows[row] = source.nearest(points[row], wanted);
        }
        return rows[row];
    }

    @Override
    public double longest() {
        return source.longest();
    }
}
