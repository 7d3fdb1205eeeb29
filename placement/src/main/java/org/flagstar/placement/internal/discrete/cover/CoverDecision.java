package org.flagstar.placement.internal.discrete.cover;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether so many columns can leave at most an allowance of weight uncovered. A local search looks for them. Then
 * a depth-first branch and bound reduces the table at each node, bounds the count, and splits on the likeliest column.
 */
public final class CoverDecision {
    /** A first search takes so many passes over the table. */
    private static final double QUICK_PASSES = 12;

    private static final int MOST_DEPTH = 500;

    private final int count;
    private final double allowance;
    private final Rng rng;

    /** The latest multiplier of each row of the whole table. */
    private final double[] multipliers;

    private int @Nullable [] found;

    /**
     * What is known.
     *
     * @param picks columns that will do, or null
     * @param least no fewer columns will do
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and outcomes are never compared.
    public record Ruling(int @Nullable [] picks, int least) {}

    private CoverDecision(CoverTable table, int count, double allowance, Rng rng) {
        this.count = count;
        this.allowance = allowance;
        this.rng = rng;
        multipliers = new double[table.rows()];
        Arrays.fill(multipliers, Double.NaN);
    }

    /** Starts from at most so many columns. After the first bound, the search has a share of the work that is left. */
    public static Ruling of(
            CoverTable table, int count, double allowance, int[] start, double searchShare, Rng rng, WorkBudget work) {
        if (table.unreached() > allowance) {
            return new Ruling(null, Integer.MAX_VALUE);
        }
        CoverDecision decision = new CoverDecision(table, count, allowance, rng);
        int[] picks = decision.search(CoverTask.of(table), start, work.part(QUICK_PASSES * table.size()));
        return decision.found != null
                ? new Ruling(decision.found, 0)
                : decision.decide(table, picks, searchShare, work);
    }

    private Ruling decide(CoverTable table, int[] start, double searchShare, WorkBudget work) {
        CoverTask task = CoverTask.of(table).reduced(allowance, work);
        if (task.taken().length > count || work.isStopped()) {
            return new Ruling(null, task.taken().length);
        }
        CountRelaxation relaxation = relax(task, 3, work.part(work.left() / 2.0));
        int least = task.taken().length + (int) Math.max(0, Math.ceil(relaxation.bound()));
        if (least <= count) {
            search(task, task.own(start), work.part(searchShare * work.left()));
            least = found == null && exhausts(task, 0, work) ? count + 1 : least;
        }
        return new Ruling(found, least);
    }

    /** Returns the best picks that it met, as columns of the whole table. */
    private int[] search(CoverTask task, int[] start, WorkBudget work) {
        int wanted = count - task.taken().length;
        double left = allowance - task.lost();
        CoverSearch search = new CoverSearch(task.table(), start, rng);
        while (search.count() > wanted) {
            search.shrink();
        }
        search.grow(wanted, left);
        search.improve(left, left <= task.table().unreached() || rng.chance(0.3), work);
        int[] picks = task.whole(search.picks());
        found = search.isWithin(left) ? picks : found;
        return picks;
    }

    private CountRelaxation relax(CoverTask task, int leastChecks, WorkBudget work) {
        double[] start = new double[task.rows().length];
        Arrays.setAll(start, row -> multipliers[task.rows()[row]]);
        CountRelaxation relaxation = new CountRelaxation(task.table(), allowance - task.lost(), start);
        relaxation.climb(count - task.taken().length, leastChecks, work);
        remember(task, relaxation);
        return relaxation;
    }

    private void remember(CoverTask task, CountRelaxation relaxation) {
        for (int row = 0; row < task.rows().length; row++) {
            multipliers[task.rows()[row]] = relaxation.multipliers()[row];
        }
    }

    /** Whether a task is shown to have no answer. */
    private boolean exhausts(CoverTask first, int depth, WorkBudget work) {
        CoverTask task = first;
        while (!work.isOver() && depth < MOST_DEPTH) {
            task = task.reduced(allowance, work);
            int wanted = count - task.taken().length;
            if (wanted < 0 || task.lost() > allowance) {
                return true;
            }
            if (work.isStopped()) {
                return false;
            }
            if (task.table().uncovered(new int[0]) + task.lost() <= allowance) {
                found = task.taken();
                return false;
            }
            if (wanted == 0) {
                return true;
            }
            CountRelaxation relaxation = relax(task, 1, work);
            double room = wanted - relaxation.bound();
            if (room < 0) {
                return true;
            }
            double[] reducedCosts = relaxation.reducedCosts();
            int[] needed = IntStream.range(0, reducedCosts.length)
                    .filter(column -> -reducedCosts[column] > room)
                    .toArray();
            int[] free = IntStream.range(0, reducedCosts.length)
                    .filter(column -> Math.abs(reducedCosts[column]) <= room)
                    .toArray();
            if (needed.length > 0 || free.length <= 0.85 * reducedCosts.length) {
                task = task.narrowed(needed, free, work);
                continue;
            }
            int chosen = likeliest(free, relaxation);
            int[] others =
                    Arrays.stream(free).filter(column -> column != chosen).toArray();
            if (!exhausts(task.narrowed(new int[] {chosen}, others, work), depth + 1, work)) {
                return false;
            }
            remember(task, relaxation);
            task = task.narrowed(new int[0], others, work);
        }
        return false;
    }

    private static int likeliest(int[] free, CountRelaxation relaxation) {
        double[] primal = relaxation.primal();
        int chosen = free[0];
        for (int column : free) {
            chosen = primal[column] > primal[chosen] ? column : chosen;
        }
        return chosen;
    }
}
