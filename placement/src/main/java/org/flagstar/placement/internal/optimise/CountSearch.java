package org.flagstar.placement.internal.optimise;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * Finds the least count for which a heuristic succeeds, such as the fewest sites that cover some demand. It gallops until it has
 * a count that failed and one that succeeded, and then bisects. A failure of a heuristic proves nothing, so once the bracket has
 * closed, each further step tries one less than the best again. The caller keeps the solutions. Not thread-safe.
 */
public final class CountSearch {
    /** A gallop downwards drops at most this share of the count, so that a trial can start from the incumbent. */
    private static final double LONGEST_DROP = 0.05;

    /** A step upwards adds at least this share, and the second once the user is waiting for any answer. */
    private static final double LEAST_RISE = 0.02;

    private static final double HURRIED_RISE = 0.5;

    private final int most;
    private int least;
    private int next;
    private int leap = 1;

    /** The greatest count under the best that has failed, or -1. */
    private int failed = -1;

    private int best = Integer.MAX_VALUE;

    /**
     * What the trial of one count has shown.
     *
     * @param used the count of the solution that it found, which may be under the one tried; empty if it found none
     * @param estimate a guess at the least count that will do, or NaN
     */
    public record Outcome(OptionalInt used, double estimate) {
        public static Outcome success(int used) {
            return new Outcome(OptionalInt.of(used), Double.NaN);
        }

        public static Outcome failure() {
            return new Outcome(OptionalInt.empty(), Double.NaN);
        }

        public Outcome withEstimate(double count) {
            return new Outcome(used, count);
        }
    }

    /**
     * Starts with no solution.
     *
     * @param least a lower bound: no smaller count is tried
     * @param first the count to try first
     * @param most no greater count is tried
     */
    public CountSearch(int least, int first, int most) {
        this.least = least;
        this.most = most;
        next = first;
    }

    /** Starts from a solution with this count. */
    public static CountSearch below(int incumbent, int least) {
        CountSearch search = new CountSearch(least, incumbent - 1, incumbent);
        search.best = incumbent;
        return search;
    }

    /** The least count that has succeeded. */
    public OptionalInt best() {
        return best > most ? OptionalInt.empty() : OptionalInt.of(best);
    }

    /** Takes in a better lower bound. */
    public void raiseLeast(int bound) {
        least = Math.max(least, bound);
    }

    /**
     * Steps until the bracket has closed. After a stop it goes on only while no count has succeeded, in long strides.
     *
     * @param tolerance the share of the best count that may stay untried below it
     * @return the least count that has succeeded; empty if even the greatest has failed
     */
    public OptionalInt narrow(IntFunction<Outcome> trial, double tolerance, BooleanSupplier stop) {
        while (best > most
                ? Math.max(failed + 1, least) <= most
                : best > Math.max(failed + 1, least) + tolerance * best && !stop.getAsBoolean()) {
            if (best > most && stop.getAsBoolean()) {
                next = (int) Math.max(next, (1 + HURRIED_RISE) * failed);
            } else if (best <= most) {
                next = Math.min(next, best - 1 - (int) (tolerance * best));
            }
            step(trial);
        }
        return best();
    }

    /** Tries one count, and says whether it succeeded. The best count must be over the lower bound. */
    public boolean step(IntFunction<Outcome> trial) {
        int count = Math.max(least, Math.min(next, Math.min(most, best - 1)));
        Outcome outcome = trial.apply(count);
        best = Math.min(best, outcome.used().orElse(best));
        failed = outcome.used().isEmpty() ? Math.max(failed, count) : failed < best ? failed : -1;
        leap = outcome.used().isEmpty() ? 1 : (int) Math.min(2.0 * leap, 1 + LONGEST_DROP * best);
        next = (int) after(Math.ceil(outcome.estimate()));
        return outcome.used().isPresent();
    }

    private double after(double estimate) {
        boolean isKnown = !Double.isNaN(estimate);
        if (best > most) {
            return Math.max(1 + (1 + LEAST_RISE) * failed, isKnown ? estimate : 2.0 * failed);
        }
        if (failed < 0) {
            return isKnown ? estimate : best - leap;
        }
        // An estimate is kept off the ends, so that a poor one still shrinks the bracket.
        double middle = (failed + (double) best) / 2;
        double range = (best - failed) / 3.0;
        return Math.max(failed + 1, isKnown ? Math.max(middle - range, Math.min(middle + range, estimate)) : middle);
    }
}
