package org.flagstar.placement.internal.continuous.discs;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The fewest discs that cover a share of a region. Each round is a short search for one count. The counts close in from both sides,
 * and the rounds that are left try one fewer than the best. Not thread-safe.
 */
public final class FewestDiscs {
    /** Of a search for one count, while the counts close in and after that. */
    private static final double FIRST_EFFORT = 0.03;

    private static final double LATER_EFFORT = 0.2;

    private final DiscTask task;
    private final double radius;
    private final double share;
    private final int most;
    private final int least;
    private double @Nullable [] best;
    private int failed;
    private int next;

    /** Takes the most sites that it may use, and a number that no fewer than will do. */
    public FewestDiscs(DiscTask task, double radius, double share, int most, double bound) {
        this.task = task;
        this.radius = radius;
        this.share = share;
        this.most = most;
        requireFew(bound);
        least = (int) bound;
        failed = least - 1;
        next = (int) Math.min(most, Math.ceil(least * (share < 0.9 ? 1 : 1.1)));
        best = least == 0 ? new double[0] : null;
    }

    private void requireFew(double count) {
        if (count > most) {
            throw NoteCode.OVER_LIMIT.refusal("covering the share would take over {} sites; give a longer reach", most);
        }
    }

    /** The value is the count. */
    public LocalMinimum play(Rng rng, Workers workers, BooleanSupplier stop) {
        boolean isClosedIn = best != null && best.length / 2 <= failed + 1 + best.length / 400;
        if (isClosedIn && Objects.requireNonNull(best).length / 2 > least) {
            attempt(best.length / 2 - 1, LATER_EFFORT, rng, workers, stop);
        }
        while (best == null || (best.length / 2 > failed + 1 + best.length / 400 && !stop.getAsBoolean())) {
            attempt(next, FIRST_EFFORT, rng, workers, stop);
        }
        return new LocalMinimum(best, best.length / 2.0, 1, best.length / 2 <= least);
    }

    private void attempt(int count, double effort, Rng rng, Workers workers, BooleanSupplier stop) {
        DiscTask sized = task.withCount(count);
        double enough = share == 1 ? radius : 1 - share;
        DiscSpace space = share == 1 ? DiscSpace.farthest(sized, enough) : DiscSpace.coverage(sized, radius, enough);
        LocalMinimum found = new Search(
                        space, rng.below(Integer.MAX_VALUE), effort, workers, stop, (value, spent, variables) -> {})
                .run();
        // The area that a site covers hardly depends on their number, which tells about how many it takes.
        double ratio = share == 1
                ? found.value() * found.value() / (radius * radius)
                : 1 + 1.5 * (found.value() - enough) / share;
        if (found.value() <= enough) {
            best = found.variables();
            failed = Math.min(failed, count - 1);
        } else {
            failed = Math.max(failed, count);
            requireFew(best == null ? count + 1.0 : 0);
        }
        double guess = Math.ceil(count * Math.min(2, ratio));
        next = best == null
                ? (int) Math.min(most, Math.max(guess, count + 1 + count / (stop.getAsBoolean() ? 2.0 : 50.0)))
                : (int) Math.max(
                        failed + 1 + (best.length / 2 - failed) / 4.0,
                        Math.min(guess, best.length / 2 - 1 - (best.length / 2 - failed) / 4.0));
        next = best == null ? next : Math.max(failed + 1, Math.min(next, best.length / 2 - 1));
    }
}
