package org.flagstar.placement.internal.solve;

import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Progress;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.method.Answer;
import org.flagstar.placement.internal.solve.method.Method;
import org.flagstar.placement.internal.solve.method.Methods;
import org.flagstar.placement.internal.solve.method.Run;
import org.flagstar.placement.internal.solve.method.Tuning;

/** Solves any problem: it poses the search, runs it, rounds the sites, scores them as they are printed, and bounds them. */
public final class Solver {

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
     * @throws RefusalException if the decimals are too few to keep every site where it is allowed, or the demand does not fit
     * @throws TooLargeException if the heap is too small
     */
    public static Found place(Problem problem, int count, Tuning tuning, Monitor monitor) {
        try (Workers workers = new Workers(tuning.threads())) {
            Watch watch = new Watch(problem, count, monitor);
            Answer answer = methodFor(problem, count, tuning).solve(new Run(tuning, workers, watch, watch));
            Solution solution = score(problem, answer.sites(), assignmentOf(problem, answer, workers), workers);
            boolean givesBound = tuning.proves() || problem.allowed() instanceof AllowedSites.AtCandidates;
            return new Found(bounded(solution, answer, givesBound), answer.decimals(), !watch.isStopped);
        }
    }

    private static Assignment assignmentOf(Problem problem, Answer answer, Workers workers) {
        return answer.matches().isPresent() && problem.demand() instanceof PointDemand points
                ? new PointAssignment(
                        problem,
                        points,
                        answer.sites().plus(problem.fixed()).xy(),
                        answer.matches().get())
                : Assigner.assign(problem, answer.sites(), workers);
    }

    /** The same way without the search, unless that is to give a bound: for a proof, and always among candidates. */
    public static Found score(Problem problem, Sites sites, Tuning tuning, Monitor monitor) {
        try (Workers workers = new Workers(tuning.threads())) {
            Watch watch = new Watch(problem, sites.count(), monitor);
            Solution solution = score(problem, sites, Assigner.assign(problem, sites, workers, watch), workers);
            boolean isAmongCandidates = problem.allowed() instanceof AllowedSites.AtCandidates listed
                    && sites.count()
                            <= listed.candidates().without(problem.fixed()).count();
            if (!tuning.proves() && !isAmongCandidates) {
                return new Found(solution, 0, !watch.isStopped);
            }
            if (sites.count() == 0) {
                ObjectiveFunction goal = problem.goal();
                return new Found(
                        solution.withLowerBound(solution.score().meanDistance())
                                .withGoalBound(OptionalDouble.of(
                                        Evaluation.of(solution, goal.reach()).value())),
                        0,
                        true);
            }
            Answer best = methodFor(problem, sites.count(), tuning).solve(new Run(tuning, workers, watch, watch));
            // Sites that reach less than the best do may well have a shorter mean, so the bound says nothing of them.
            double unreached = solution.assignment().unreached();
            boolean reachesLess = unreached > 0
                    && !problem.goal().countsUnserved()
                    && unreached > assignmentOf(problem, best, workers).unreached();
            return new Found(reachesLess ? solution : bounded(solution, best, true), 0, !watch.isStopped);
        }
    }

    public static Solution score(Problem problem, Sites sites, Workers workers) {
        return score(problem, sites, Assigner.assign(problem, sites, workers), workers);
    }

    private static Solution score(Problem problem, Sites sites, Assignment assignment, Workers workers) {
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
                MomentBound.of(problem.demand(), count),
                problem.allowed().countOutside(sites));
        return new Solution(problem, sites, assignment, score);
    }

    /** Refuses what is past a limit, or too large for the heap. */
    static Method methodFor(Problem problem, int count, Tuning tuning) {
        Ranges.whole("number of points", count, 1, Ranges.MAX_COUNT);
        Ranges.whole("number of fixed sites", problem.fixedCount(), 0, Ranges.MAX_COUNT);
        if (count > tuning.mostSites()) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "a bound can be proven for at most {} points, not {}", Ranges.MAX_PROVEN_COUNT, count);
        }
        Method method = Methods.of(problem, count);
        TooLargeException.requireHeap(
                problem.goal().choosesCount()
                        ? "covering the demand"
                        : "placing " + count + (count == 1 ? " point" : " points"),
                method.bytes());
        return method;
    }

    /** The solution with the better of its own bound and a proven one. */
    private static Solution bounded(Solution scored, Answer proof, boolean isAsked) {
        Solution solution = scored.withGoalBound(proof.objectiveBound());
        double mean = solution.score().meanDistance();
        double bound = Math.max(proof.meanBound(), solution.score().lowerBound().orElse(0));
        // The score and the proof add the same terms in different orders.
        return proof.meanBound() > 0 || (mean == 0 && isAsked)
                ? solution.withLowerBound(bound < mean * (1 + 1e-12) ? Math.min(bound, mean) : bound)
                : solution;
    }

    /** Tells a monitor of a run's progress, and remembers if that has once said to stop. */
    private static final class Watch implements BooleanSupplier, Run.Listener {
        private final Monitor monitor;
        private final OptionalDouble momentBound;
        private volatile boolean isStopped;

        Watch(Problem problem, int count, Monitor monitor) {
            this.monitor = monitor;
            momentBound = problem.goal().hasOwnBound()
                    ? OptionalDouble.empty()
                    : MomentBound.of(problem.demand(), count + problem.fixedCount());
        }

        @Override
        public boolean getAsBoolean() {
            if (!isStopped && monitor.shouldStop()) {
                isStopped = true;
            }
            return isStopped;
        }

        @Override
        public void onProgress(double fraction, double mean, Supplier<double[]> sites) {
            OptionalDouble gap =
                    momentBound.isPresent() ? OptionalDouble.of(mean / momentBound.getAsDouble() - 1) : momentBound;
            monitor.onProgress(Progress.of(fraction, mean, gap, () -> new PointList(sites.get())));
        }
    }
}
