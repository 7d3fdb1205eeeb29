package org.flagstar.placement.internal.solve;

import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Progress;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.bound.LagrangianBound;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.Load;
import org.flagstar.placement.internal.region.ReadingOrder;
import org.flagstar.placement.internal.region.RoundedSites;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Search;

/** Solves any problem: it poses the search, runs it, rounds the sites, scores them as they are printed, and bounds them. */
public final class Solver {
    /** The share of the progress that the search has, if a proof follows. */
    private static final double SEARCH_SHARE = 0.1;

    /** Among many sites in an area the relaxation leaves this gap, as discs cannot tile. It cannot beat a smaller plain one. */
    private static final double UNTILED_GAP = 0.0028;

    private static final int MANY = 200;

    private Solver() {}

    /**
     * A solution, with its sites in reading order if they are new.
     *
     * @param decimals how many places spell the new sites
     * @param isComplete false if the monitor ended the work early
     */
    public record Found(Solution solution, int decimals, boolean isComplete) {}

    /**
     * Finds so many new sites.
     *
     * @throws RefusalException if the decimals are too few to keep every site where it is allowed
     * @throws TooLargeException if the heap is too small
     */
    public static Found place(Problem problem, int count, Tuning tuning, Monitor monitor) {
        try (Workers workers = new Workers(tuning.threads())) {
            Run run = new Run(problem, count, tuning, monitor, workers);
            LocalMinimum best = run.search();
            RoundedSites rounded = run.formulation.round(best, tuning.decimals());
            Solution solution = score(problem, ReadingOrder.sorted(rounded.xy()), workers);
            return new Found(
                    tuning.proves() ? run.bounded(solution, best) : solution, rounded.decimals(), !run.isStopped);
        }
    }

    /** The same way without the search, unless there is to be a proof, which needs good sites to start from. */
    public static Found score(Problem problem, double[] sites, Tuning tuning, Monitor monitor) {
        try (Workers workers = new Workers(tuning.threads())) {
            Solution solution = score(problem, sites, workers);
            if (!tuning.proves()) {
                return new Found(solution, 0, true);
            }
            if (sites.length == 0) {
                return new Found(solution.withLowerBound(solution.score().meanDistance()), 0, true);
            }
            Run run = new Run(problem, sites.length / 2, tuning, monitor, workers);
            return new Found(run.bounded(solution, run.search()), 0, !run.isStopped);
        }
    }

    public static Solution score(Problem problem, double[] sites, Workers workers) {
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

    /** One search and its proof. It tells a monitor of them in the caller's terms, and remembers if that has once said to stop. */
    private static final class Run implements BooleanSupplier, Search.Listener {
        private final Formulation formulation;
        private final Tuning tuning;
        private final Monitor monitor;
        private final Workers workers;
        private final OptionalDouble plainBound;
        private volatile boolean isStopped;

        Run(Problem problem, int count, Tuning tuning, Monitor monitor, Workers workers) {
            Ranges.whole("number of points", count, 1, Ranges.MAX_COUNT);
            Ranges.whole("number of fixed sites", problem.fixedCount(), 0, Ranges.MAX_COUNT);
            if (tuning.proves() && count > Ranges.MAX_PROVEN_COUNT) {
                throw NoteCode.OVER_LIMIT.refusal(
                        "a bound can be proven for at most {} points, not {}", Ranges.MAX_PROVEN_COUNT, count);
            }
            this.tuning = tuning;
            this.monitor = monitor;
            this.workers = workers;
            formulation = problem.goal().formulate(problem, count);
            TooLargeException.requireHeap(
                    "placing " + count + (count == 1 ? " point" : " points"), formulation.bytes());
            plainBound = problem.goal().lowerBound(problem, count + problem.fixedCount());
        }

        LocalMinimum search() {
            return new Search(formulation.space(), tuning.seed(), tuning.effort(), workers, this, this).run();
        }

        /** The solution with the better of its own bound and a proven one. */
        Solution bounded(Solution solution, LocalMinimum best) {
            double mean = formulation.meanDistance(best.value());
            boolean isHopeless = solution.score().count() >= MANY && mean < (1 + UNTILED_GAP) * plainBound.orElse(0);
            double total = getAsBoolean() || isHopeless
                    ? 0
                    : LagrangianBound.of(
                            formulation.boundTask(best),
                            tuning.effort(),
                            workers,
                            share -> report(best.value(), SEARCH_SHARE + (1 - SEARCH_SHARE) * share, best.variables()),
                            this);
            double bound = Math.max(formulation.meanDistance(total), plainBound.orElse(0));
            return bound > 0 || solution.score().meanDistance() == 0 ? solution.withLowerBound(bound) : solution;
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
            report(value, tuning.proves() ? SEARCH_SHARE * fractionSpent : fractionSpent, variables);
        }

        private void report(double value, double fraction, double[] variables) {
            double mean = formulation.meanDistance(value);
            OptionalDouble gap =
                    plainBound.isPresent() ? OptionalDouble.of(mean / plainBound.getAsDouble() - 1) : plainBound;
            monitor.onProgress(Progress.of(fraction, mean, gap, () -> new PointList(formulation.sites(variables))));
        }
    }
}
