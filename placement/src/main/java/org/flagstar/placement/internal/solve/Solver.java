package org.flagstar.placement.internal.solve;

import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Progress;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.Load;
import org.flagstar.placement.internal.region.ReadingOrder;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Search;

/** Solves any problem: it poses the search, runs it, rounds the sites, and scores them as they are printed. */
public final class Solver {
    private Solver() {}

    /**
     * A solution whose sites are in reading order.
     *
     * @param decimals how many places spell the sites
     * @param isComplete false if the monitor ended the search early
     */
    public record Found(Solution solution, int decimals, boolean isComplete) {}

    /**
     * Finds so many new sites.
     *
     * @throws RefusalException if the decimals are too few to keep every site where it is allowed
     * @throws TooLargeException if the heap is too small
     */
    public static Found place(Problem problem, int count, Tuning tuning, Monitor monitor) {
        Ranges.whole("number of points", count, 1, Ranges.MAX_COUNT);
        Ranges.whole("number of fixed sites", problem.fixedCount(), 0, Ranges.MAX_COUNT);
        Formulation formulation = problem.goal().formulate(problem, count);
        TooLargeException.requireHeap("placing " + count + (count == 1 ? " point" : " points"), formulation.bytes());
        Watch watch = new Watch(monitor, formulation, problem.goal().lowerBound(problem, count + problem.fixedCount()));
        try (Workers workers = new Workers(tuning.threads())) {
            LocalMinimum best =
                    new Search(formulation.space(), tuning.seed(), tuning.effort(), workers, watch, watch).run();
            RoundedSites rounded = formulation.round(best, tuning.decimals());
            return new Found(
                    score(problem, ReadingOrder.sorted(rounded.xy()), workers), rounded.decimals(), !watch.isStopped);
        }
    }

    /** The same way without the search. */
    public static Solution score(Problem problem, double[] sites, int threads) {
        try (Workers workers = new Workers(threads)) {
            return score(problem, sites, workers);
        }
    }

    private static Solution score(Problem problem, double[] sites, Workers workers) {
        Assignment assignment = problem.assign(sites, workers);
        Load total = assignment.total(workers);
        int count = sites.length / 2 + problem.fixedCount();
        Score score = Score.of(
                count,
                total.weight(),
                total.meanDistance(),
                total.maxDistance(),
                problem.goal().lowerBound(problem, count),
                problem.allowed().countOutside(sites));
        return new Solution(problem, sites, assignment, score);
    }

    /** Tells a monitor of the search in the caller's terms, and remembers if it has once said to stop. */
    private static final class Watch implements BooleanSupplier, Search.Listener {
        private final Monitor monitor;
        private final Formulation formulation;
        private final OptionalDouble bound;
        private volatile boolean isStopped;

        Watch(Monitor monitor, Formulation formulation, OptionalDouble bound) {
            this.monitor = monitor;
            this.formulation = formulation;
            this.bound = bound;
        }

        @Override
        public boolean getAsBoolean() {
            if (!isStopped && monitor.shouldStop()) {
                isStopped = true;
            }
            return isStopped;
        }

        @Override
        public void onProgress(double value, double fractionSpent, double[] variables) {
            double mean = formulation.meanDistance(value);
            OptionalDouble gap = bound.isPresent() ? OptionalDouble.of(mean / bound.getAsDouble() - 1) : bound;
            monitor.onProgress(
                    Progress.of(fractionSpent, mean, gap, () -> new PointList(formulation.sites(variables))));
        }
    }
}
