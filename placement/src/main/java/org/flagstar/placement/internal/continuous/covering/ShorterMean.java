package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Swaps picks for a shorter mean, while no more than an allowance of weight lies beyond a radius. The swaps of the least mean run on
 * costs with a penalty beyond the radius, which falls for as long as the allowance holds. Random swaps then try what no penalty can reach.
 */
final class ShorterMean implements CostRows {
    private static final int PENALTIES = 8;

    private final CostRows source;
    private final int[] points;
    private final double[] weights;
    private final CostTable.Size size;
    private final double radius;
    private final Workers workers;
    private final CostRow[] rows;

    /** What some picks cost without penalties, and the weight that they leave beyond the radius, and out of all reach. */
    private record Rating(double cost, double beyond, double unreached) {
        boolean beats(Rating other, double allowance) {
            return beyond <= Math.max(allowance, other.beyond)
                    && (unreached != other.unreached ? unreached < other.unreached : cost < other.cost * (1 - 1e-12));
        }
    }

    /**
     * Fetches the nearest candidates of each row.
     *
     * @param points the source's point for each row
     */
    ShorterMean(CostRows source, int[] points, double[] weights, CostTable.Size size, double radius, Workers workers) {
        this.source = source;
        this.points = points;
        this.weights = weights;
        this.size = size;
        this.radius = radius;
        this.workers = workers;
        rows = workers.map(points.length, row -> source.nearest(points[row], size.rowLength()))
                .toArray(CostRow[]::new);
    }

    int[] from(int[] start, double allowance, WorkBudget work) {
        int[] best = start;
        Rating least = rate(best, work);
        long visits = (long) Math.min(work.left() / 3.0, 3e4 * weights.length);
        double penalty = 1e4 * source.longest();
        for (int step = 0; step < PENALTIES && !work.isStopped(); step++) {
            CostRows costs =
                    CostFunction.DISTANCE.withPenaltyBeyond(radius, penalty).applyTo(this);
            int[] tried = InterchangeSearch.from(
                    new CostTable(costs, weights, 0, size, workers),
                    best,
                    step == 0 ? visits : visits / PENALTIES,
                    work::isStopped);
            Rating rating = rate(tried, work);
            if (rating.beyond() > Math.max(allowance, least.beyond()) && step > 0) {
                break;
            }
            if (rating.beats(least, allowance)) {
                best = tried;
                least = rating;
            }
            penalty = step == 0 ? 4 * radius : penalty / 2;
        }
        Rng rng = new Rng(0, 0);
        WorkBudget rest =
                work.part(Math.min((double) visits, 50.0 * weights.length * size.candidates() * size.count()));
        while (!rest.isOver()) {
            int[] tried = best.clone();
            do {
                int column = rng.below(size.candidates());
                tried[rng.below(tried.length)] = column;
            } while (rng.chance(0.6));
            Rating rating = rate(tried, rest);
            if (rating.beats(least, allowance)
                    && Arrays.stream(tried).distinct().count() == tried.length) {
                best = tried;
                least = rating;
            }
        }
        return best;
    }

    @Override
    public CostRow nearest(int row, int wanted) {
        if (rows[row].length() < wanted && !rows[row].isComplete()) {
            rows[row] = source.nearest(points[row], wanted);
        }
        return rows[row];
    }

    private Rating rate(int[] picks, WorkBudget work) {
        boolean[] isOpen = new boolean[size.candidates() + size.fixed()];
        Arrays.fill(isOpen, size.candidates(), isOpen.length, true);
        Arrays.stream(picks).forEach(pick -> isOpen[pick] = true);
        double cost = 0;
        double beyond = 0;
        double unreached = 0;
        long visits = isOpen.length / 8;
        for (int row = 0; row < rows.length; row++) {
            int at = 0;
            while ((at < rows[row].length() || at < nearest(row, 2 * at).length())
                    && !isOpen[rows[row].sites()[at]]) {
                at++;
            }
            boolean isReached = at < rows[row].length();
            cost += isReached ? weights[row] * rows[row].costs()[at] : 0;
            beyond += isReached && rows[row].costs()[at] <= radius ? 0 : weights[row];
            unreached += isReached ? 0 : weights[row];
            visits += at + 3;
        }
        work.spend(visits);
        return new Rating(cost, beyond, unreached);
    }

    @Override
    public double longest() {
        return source.longest();
    }
}
