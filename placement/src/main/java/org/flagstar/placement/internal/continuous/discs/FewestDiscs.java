package org.flagstar.placement.internal.continuous.discs;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.optimise.CountSearch;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The fewest discs that cover a share of a demand. A {@link CountSearch} picks the counts, and each gets a short search for the
 * most coverage or, if all is to be covered, for the least radius. Not thread-safe.
 */
public final class FewestDiscs {
    /** Of a search for one count, while the bracket closes and after that. */
    private static final double FIRST_EFFORT = 0.03;

    private static final double LATER_EFFORT = 0.2;

    /** The bracket counts as closed when it is this share of the count wide. */
    private static final double TOLERANCE = 0.005;

    private final DiscTask task;
    private final double radius;
    private final double share;
    private final int least;
    private final CountSearch counts;
    private final DiscTask.CoverageSpaces spaces;
    private double[] best = {};
    private double[] latest = {};
    private boolean hasHurried;

    /**
     * Prepares the search.
     *
     * @param least a lower bound on the count, from 1 up
     * @param most the most sites that it may use
     */
    public FewestDiscs(DiscTask task, double radius, double share, int least, int most) {
        this.task = task;
        this.radius = radius;
        this.share = share;
        this.least = least;
        int first = (int) Math.min(most, Math.ceil(task.estimateCount(radius, share, least)));
        counts = new CountSearch(least, first, most);
        spaces = share == 1
                ? (count, enough, earlier) -> DiscSpace.farthest(task.withCount(count), enough)
                : task.withCount(first).coverageSpaces(radius);
    }

    /** The first round closes the bracket, and each later one tries one site fewer. */
    public void advance(Rng rng, Workers workers, BooleanSupplier stop) {
        if (best.length > 0) {
            counts.step(count -> attempt(count, LATER_EFFORT, rng, workers, stop));
        }
        counts.narrow(count -> attempt(count, FIRST_EFFORT, rng, workers, stop), TOLERANCE, stop);
    }

    /** No sites if even the most have failed. */
    public double[] best() {
        return best;
    }

    /** Whether more rounds would be in vain. */
    public boolean isSettled() {
        return best.length / 2 <= least;
    }

    private CountSearch.Outcome attempt(int count, double effort, Rng rng, Workers workers, BooleanSupplier stop) {
        if (best.length == 0 && stop.getAsBoolean() && !hasHurried) {
            hasHurried = true;
            best = task.quickCover(radius, share);
            if (best.length > 0) {
                return CountSearch.Outcome.success(count);
            }
        }
        double enough = share == 1 ? radius : 1 - share;
        LocalMinimum found = new Search(
                        spaces.of(count, enough, latest),
                        rng.below(Integer.MAX_VALUE),
                        effort,
                        workers,
                        stop,
                        (value, spent, variables) -> {})
                .run();
        latest = found.variables();
        best = found.value() <= enough ? latest : best;
        double estimate = share == 1
                ? count * found.value() * found.value() / (radius * radius)
                : task.withCount(count).extrapolateCount(radius, share, found.value());

        return (found.value() <= enough ? CountSearch.Outcome.success(count) : CountSearch.Outcome.failure())
                .withEstimate(Math.min(2.0 * count, estimate));
    }
}
