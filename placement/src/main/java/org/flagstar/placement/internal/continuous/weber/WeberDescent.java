package org.flagstar.placement.internal.continuous.weber;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * The local search for the Weber problem. Location-allocation stops at the first of very many shallow minima, so a
 * trial continues with {@link RandomMoves}. It keeps those that gain and, early on, some that lose a little (threshold
 * accepting; Dueck and Scheuer, 1990). Not thread-safe.
 */
final class WeberDescent {
    /** The visits that count as one evaluation in the search's budget. */
    static final int VISITS_PER_STEP = 10_000;

    /** The relative tolerance of the medians in a trial. */
    private static final double TRIAL_TOLERANCE = 1e-10;

    /**
     * A move is abandoned if so many times its last pass's gain would not get it accepted. More abandons fewer good
     * moves, and spends longer on bad ones.
     */
    private static final double GAIN_EXTRAPOLATION = 2;

    /**
     * The greatest first threshold, as a fraction of a cluster's mean cost. More escapes deeper minima, and converges
     * later.
     */
    private static final double MAX_THRESHOLD = 0.2;

    private static final int MAX_PASSES = 100;

    /**
     * The threshold falls to 0 after 1 / this of a trial's work. More leaves longer for the pure descent that follows.
     */
    private static final double COOLING_RATE = 1.25;

    /** Only in so many first passes is a site without members moved to a demand point, so that the alternation ends. */
    private static final int REVIVING_PASSES = 3;

    private final Allocation allocation;

    WeberDescent(Allocation allocation) {
        this.allocation = allocation;
    }

    private int work() {
        return (int) Math.min(Integer.MAX_VALUE, 1 + allocation.visits() / VISITS_PER_STEP);
    }

    private boolean mayGoOn(StoppingRule rule) {
        return work() < rule.maxSteps() && !rule.watcher().shouldStop(work(), allocation.total());
    }

    /** Seeded from the start, so that a descent's result depends only on its arguments. */
    private static Rng rngOf(double[] start) {
        return new Rng(Arrays.hashCode(start), 0);
    }

    /** Runs location-allocation alone, until nothing changes or a pass gains less than the rule's tolerance. */
    LocalMinimum finish(double[] start, StoppingRule rule) {
        boolean settled = alternate(start, rule, rule.tolerance(), rule.tolerance() / 100);
        allocation.conclude();
        return new LocalMinimum(allocation.sites(), allocation.exactTotal(), work(), settled);
    }

    /** Returns whether location-allocation converged before the rule ended it. */
    private boolean alternate(double[] start, StoppingRule rule, double passTolerance, double medianTolerance) {
        allocation.begin(start);
        RandomMoves moves = new RandomMoves(allocation, rngOf(start));
        for (int pass = 0; ; pass++) {
            double before = allocation.total();
            allocation.relocate(medianTolerance);
            boolean isFlat = pass > 0 && !(before - allocation.total() > passTolerance * before);
            if (isFlat || !mayGoOn(rule)) {
                return isFlat;
            }
            for (int site = 0; pass < REVIVING_PASSES && site < allocation.free(); site++) {
                if (allocation.clusters()[site].length == 0 && !allocation.clusters()[site].isClosed) {
                    moves.reviveEmpty(allocation.clusters()[site]);
                }
            }
            allocation.reassign();
            if (allocation.isSettled()) {
                return true;
            }
        }
    }

    /** Runs location-allocation, and spends the rest of the rule's steps on threshold accepting. */
    LocalMinimum explore(double[] start, StoppingRule rule) {
        alternate(start, rule, 0, TRIAL_TOLERANCE);
        allocation.conclude();
        Rng rng = rngOf(start);
        RandomMoves moves = new RandomMoves(allocation, rng);
        double[] best = allocation.sites();
        double least = allocation.exactTotal();
        double draw = rng.nextDouble();
        // Under a short cap, most of the total is that of demand which no site reaches, and no move changes.
        double weight = Arrays.stream(allocation.clusters())
                .mapToDouble(cluster -> cluster.weight)
                .sum();
        double atStake = Math.min(least, Math.max(0, weight * allocation.terms().cap() - least));
        double threshold = MAX_THRESHOLD * draw * draw * atStake / allocation.clusters().length;
        allocation.keep();
        while (least > 0 && mayGoOn(rule)) {
            double remaining = Math.max(0, 1 - COOLING_RATE * work() / rule.maxSteps());
            double limit = allocation.total() + threshold * remaining * remaining * rng.nextDouble();
            moves.makeOne();
            if (!settlesBelow(limit)) {
                allocation.undo();
                continue;
            }
            if (allocation.total() < least * (1 - TRIAL_TOLERANCE) && allocation.exactTotal() < least) {
                least = allocation.total();
                best = allocation.sites();
            }
            allocation.keep();
        }
        return new LocalMinimum(best, least, work(), true);
    }

    /** Runs location-allocation after a move, and returns whether it converges to a total below the limit. */
    private boolean settlesBelow(double limit) {
        double before = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MAX_PASSES && !allocation.isSettled(); pass++) {
            allocation.relocate(TRIAL_TOLERANCE);
            double now = allocation.total();
            if (now - GAIN_EXTRAPOLATION * Math.max(0, before - now) > limit) {
                return false;
            }
            before = now;
            allocation.reassign();
        }
        return allocation.isSettled() && allocation.total() < limit;
    }
}
