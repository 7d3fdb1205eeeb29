package org.flagstar.placement.internal.continuous.weber;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * The way down for weighted demand. The alternation stops at the first of very many shallow minima, so a trial goes on
 * with {@link Exchanges}, keeping those that gain and, early on, some that lose a little (threshold accepting, Dueck and
 * Scheuer, 1990). Not thread-safe.
 */
final class PointsDescent {
    /** One unit of the search's work, in looks at a point. */
    static final int VISITS_PER_STEP = 10_000;

    /** Medians are found to this share of their cost in trials. */
    private static final double TRIAL_TOLERANCE = 1e-10;

    /** An exchange seldom gains more than this many times what its last pass did. */
    private static final double HOPE = 2;

    /** The most that an exchange may lose at first, as a share of the mean cost of a cluster. */
    private static final double MOST_SLACK = 0.2;

    private static final int MOST_PASSES = 100;

    private final Allocation allocation;

    PointsDescent(Allocation allocation) {
        this.allocation = allocation;
    }

    private int work() {
        return (int) Math.min(Integer.MAX_VALUE, 1 + allocation.visits() / VISITS_PER_STEP);
    }

    private boolean mayGoOn(StoppingRule rule) {
        return work() < rule.maxSteps() && !rule.watcher().shouldStop(work(), allocation.total());
    }

    /** The exchanges' random numbers come from the start, so that the result depends on the arguments alone. */
    private static Rng rngOf(double[] start) {
        return new Rng(Arrays.hashCode(start), 0);
    }

    /** Only alternates, until nothing changes or a pass gains less than the rule's tolerance. */
    LocalMinimum finish(double[] start, StoppingRule rule) {
        boolean settled = alternate(start, rule, rule.tolerance(), rule.tolerance() / 100);
        allocation.conclude();
        return new LocalMinimum(allocation.sites(allocation.free()), allocation.exactTotal(), work(), settled);
    }

    private boolean alternate(double[] start, StoppingRule rule, double passTolerance, double medianTolerance) {
        allocation.begin(start);
        Exchanges exchanges = new Exchanges(allocation, rngOf(start));
        for (int pass = 0; ; pass++) {
            double before = allocation.total();
            allocation.relocate(medianTolerance);
            boolean isFlat = pass > 0 && !(before - allocation.total() > passTolerance * before);
            if (isFlat || !mayGoOn(rule)) {
                return isFlat;
            }
            for (int site = 0; pass < 3 && site < allocation.free(); site++) {
                if (allocation.clusters()[site].length == 0) {
                    exchanges.employ(allocation.clusters()[site]);
                }
            }
            allocation.reassign();
            if (allocation.isSettled()) {
                return true;
            }
        }
    }

    /** Alternates, and then spends the rule's steps on exchanges. */
    LocalMinimum explore(double[] start, StoppingRule rule) {
        alternate(start, rule, 0, TRIAL_TOLERANCE);
        allocation.conclude();
        Rng rng = rngOf(start);
        Exchanges exchanges = new Exchanges(allocation, rng);
        double[] best = allocation.sites(allocation.free());
        double least = allocation.exactTotal();
        double heat = rng.unit();
        double slack = MOST_SLACK * heat * heat * least / allocation.clusters().length;
        allocation.keep();
        while (least > 0 && mayGoOn(rule)) {
            double left = Math.max(0, 1 - 1.25 * work() / rule.maxSteps());
            double limit = allocation.total() + slack * left * left * rng.unit();
            exchanges.makeOne();
            if (!settlesBelow(limit)) {
                allocation.undo();
                continue;
            }
            if (allocation.total() < least * (1 - TRIAL_TOLERANCE) && allocation.exactTotal() < least) {
                least = allocation.total();
                best = allocation.sites(allocation.free());
            }
            allocation.keep();
        }
        return new LocalMinimum(best, least, work(), true);
    }

    private boolean settlesBelow(double limit) {
        double before = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MOST_PASSES && !allocation.isSettled(); pass++) {
            allocation.relocate(TRIAL_TOLERANCE);
            double now = allocation.total();
            if (now - HOPE * Math.max(0, before - now) > limit) {
                return false;
            }
            before = now;
            allocation.reassign();
        }
        return allocation.isSettled() && allocation.total() < limit;
    }
}
