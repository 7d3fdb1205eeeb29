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
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.Formulation;
import org.flagstar.placement.internal.problem.Goal;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.Load;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Search;
import org.flagstar.placement.internal.search.SearchSpace;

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
            Formulation.Proof proof = run.searchAndBound();
            Formulation.Printed printed = run.formulation.print(proof.best(), tuning.decimals());
            return new Found(
                    bounded(score(problem, printed.sites(), workers), proof, run.givesBound),
                    printed.decimals(),
                    !run.isStopped);
        }
    }

    /** The same way without the search, unless that is to give a bound: for a proof, and always among candidates. */
    public static Found score(Problem problem, Sites sites, Tuning tuning, Monitor monitor) {
        try (Workers workers = new Workers(tuning.threads())) {
            Solution solution = score(problem, sites, workers);
            boolean isAmongCandidates = problem.allowed() instanceof AllowedSites.AtCandidates listed
                    && sites.count()
                            <= listed.candidates().without(problem.fixed()).count();
            if (!tuning.proves() && !isAmongCandidates) {
                return new Found(solution, 0, true);
            }
            if (sites.count() == 0) {
                Goal goal = problem.goal();
                return new Found(
                        solution.withLowerBound(solution.score().meanDistance())
                                .withGoalBound(OptionalDouble.of(
                                        Standing.of(solution, goal.reach()).value())),
                        0,
                        true);
            }
            Run run = new Run(problem, sites.count(), tuning, monitor, workers);
            Formulation.Proof proof = run.searchAndBound();
            // Sites that reach less than the best do may well have a shorter mean, so the bound says nothing of them.
            double unreached = solution.assignment().unreached();
            boolean reachesLess = unreached > 0
                    && problem.goal().figure() != Goal.Figure.SHARE
                    && unreached
                            > problem.assign(
                                            run.formulation
                                                    .print(proof.best(), tuning.decimals())
                                                    .sites(),
                                            workers)
                                    .unreached();
            return new Found(reachesLess ? solution : bounded(solution, proof, true), 0, !run.isStopped);
        }
    }

    public static Solution score(Problem problem, Sites sites, Workers workers) {
        Assignment assignment = problem.assign(sites, workers);
        Load total = assignment.total(workers);
        if (total.weight() == 0 && assignment.unreached() > 0) {
            throw NoteCode.EMPTY.refusal("no demand can reach any of the sites");
        }
        int count = sites.count() + problem.fixedCount();
        Score score = Score.of(
                count,
                total.weight(),
                total.meanDistance(),
                total.maxDistance(),
                problem.goal().lowerBound(problem, count),
                problem.allowed().countOutside(sites));
        return new Solution(problem, sites, assignment, score);
    }

    /** Refuses what is past a limit, or too large for the heap. */
    static Formulation formulate(Problem problem, int count, Tuning tuning) {
        Ranges.whole("number of points", count, 1, Ranges.MAX_COUNT);
        Ranges.whole("number of fixed sites", problem.fixedCount(), 0, Ranges.MAX_COUNT);
        if (count > tuning.mostSites()) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "a bound can be proven for at most {} points, not {}", Ranges.MAX_PROVEN_COUNT, count);
        }
        Formulation formulation = problem.rule().formulate(problem, count);
        TooLargeException.requireHeap(
                problem.goal().figure() == Goal.Figure.COUNT
                        ? "covering the demand"
                        : "placing " + count + (count == 1 ? " point" : " points"),
                formulation.bytes());
        return formulation;
    }

    /** The solution with the better of its own bound and a proven one. */
    private static Solution bounded(Solution scored, Formulation.Proof proof, boolean isAsked) {
        Solution solution = scored.withGoalBound(proof.goalBound());
        double mean = solution.score().meanDistance();
        double bound =
                Math.max(proof.meanDistance(), solution.score().lowerBound().orElse(0));
        // The score and the proof add the same terms in different orders.
        return proof.meanDistance() > 0 || (mean == 0 && isAsked)
                ? solution.withLowerBound(bound < mean * (1 + 1e-12) ? Math.min(bound, mean) : bound)
                : solution;
    }

    /** One search and its proof. It tells a monitor of them in the caller's terms, and remembers if that has once said to stop. */
    private static final class Run implements BooleanSupplier, Search.Listener {
        private final Formulation formulation;
        private final Tuning tuning;
        private final Monitor monitor;
        private final Workers workers;
        private final OptionalDouble plainBound;
        private final int siteCount;
        private final boolean givesBound;
        private volatile boolean isStopped;

        Run(Problem problem, int count, Tuning tuning, Monitor monitor, Workers workers) {

            this.tuning = tuning;
            this.monitor = monitor;
            this.workers = workers;
            formulation = formulate(problem, count, tuning);
            boolean isForMean = problem.goal().figure() == Goal.Figure.MEAN;
            givesBound = tuning.proves() || problem.allowed() instanceof AllowedSites.AtCandidates;
            siteCount = count + problem.fixedCount();
            plainBound = isForMean ? problem.goal().lowerBound(problem, siteCount) : OptionalDouble.empty();
        }

        Formulation.Proof searchAndBound() {
            SearchSpace space = formulation.space(workers, this);
            LocalMinimum best = new Search(space, tuning.seed(), tuning.effort(), workers, this, this).run();
            if (!tuning.proves() || getAsBoolean()) {
                return formulation.bound(best, this);
            }
            double mean = formulation.meanDistance(best.value(), best.variables());
            boolean isHopeless = siteCount >= MANY && mean < (1 + UNTILED_GAP) * plainBound.orElse(0);
            return isHopeless
                    ? formulation.bound(best, this)
                    : formulation.prove(
                            best,
                            tuning.effort(),
                            workers,
                            share -> report(mean, SEARCH_SHARE + (1 - SEARCH_SHARE) * share, best.variables()),
                            this);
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
            report(
                    formulation.meanDistance(value, variables),
                    tuning.proves() ? SEARCH_SHARE * fractionSpent : fractionSpent,
                    variables);
        }

        private void report(double mean, double fraction, double[] variables) {
            OptionalDouble gap =
                    plainBound.isPresent() ? OptionalDouble.of(mean / plainBound.getAsDouble() - 1) : plainBound;
            monitor.onProgress(Progress.of(fraction, mean, gap, () -> new PointList(formulation.sites(variables))));
        }
    }
}
