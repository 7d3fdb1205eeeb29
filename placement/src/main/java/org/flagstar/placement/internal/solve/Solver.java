package org.flagstar.placement.internal.solve;

import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.ProgressReport;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.method.Methods;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;

/**
 * The one entry to the engine. To place sites, it picks the method for the problem, runs it, assigns the demand to the
 * sites as they are rounded, scores them exactly, and attaches the best bound that is known.
 */
public final class Solver {

    /**
     * A run that is stopped before it begins ignores the fixed sites if there are more than this, as it takes long to
     * set up a search among them. More gives better sites after such a stop, but later.
     */
    private static final int MANY_FIXED = 100;

    private Solver() {}

    /**
     * A solution. New free sites are in reading order: by y, then by x.
     *
     * @param decimals the decimal places that the new sites are printed with
     * @param isComplete false if the monitor ended the work early
     */
    public record Found(Solution solution, int decimals, boolean isComplete) {}

    /**
     * Finds new sites.
     *
     * @param count how many or, if the objective chooses the count, the most that it may use
     * @throws RefusalException if the decimals are too few to keep every site where it is allowed, or the demand does
     *     not fit
     * @throws TooLargeException if the heap is too small
     */
    public static Found place(Problem problem, int count, SolverSettings settings, Monitor monitor) {
        try (Workers workers = new Workers(settings.threads())) {
            MonitorAdapter adapter = new MonitorAdapter(problem, count, monitor);
            // A run that is stopped before it begins spreads its sites over the area as if there were no others.
            boolean ignoresFixed = problem.fixedCount() > MANY_FIXED
                    && problem.demand() instanceof AreaDemand
                    && problem.rule().isNearest()
                    && problem.spacing() == 0
                    && !problem.objective().choosesCount()
                    && problem.hasFreeSites()
                    && adapter.getAsBoolean();
            RunContext run = new RunContext(settings, workers, adapter, adapter);
            Answer answer = solve(ignoresFixed ? problem.withFixed(Sites.NONE) : problem, count, run);
            Solution found = score(problem, answer.sites(), answer.assignment(problem, workers), workers);
            Solution solution = FewestChanges.tiedWith(found, run);
            boolean givesBound = settings.proves() || !problem.hasFreeSites();
            return new Found(
                    ignoresFixed ? solution : bounded(solution, answer, givesBound),
                    Today.candidatesOf(problem).count() > 0
                            ? DecimalGrid.placesOf(solution.sites().xy())
                            : answer.decimals(),
                    !adapter.isStopped);
        }
    }

    /** Solves again on the ellipsoid if the sites turn out to be too far away for the demand's map. */
    static Answer solve(Problem problem, int count, RunContext run) {
        Answer answer = methodFor(problem, count, run.settings()).solve(run);
        return problem.liftedFor(answer.sites())
                .filter(lifted -> !run.stop().getAsBoolean())
                .map(lifted -> methodFor(lifted, count, run.settings()).solve(run.silent(run.settings())))
                .orElse(answer);
    }

    /** As {@link Assigner#assign}, but where there is no site at all, all the demand is unserved. */
    static Assignment assign(Problem problem, Sites sites, Workers workers, BooleanSupplier stop) {
        return sites.count() + problem.fixedCount() > 0
                ? Assigner.assign(problem, sites, workers, stop)
                : Assigner.toNoSite(problem);
    }

    /**
     * Scores given sites. For a proof, it also searches for as many sites, only to get a bound.
     *
     * @param boundsAmongCandidates whether to do that among candidates even without a proof
     */
    public static Found score(
            Problem problem, Sites sites, SolverSettings settings, boolean boundsAmongCandidates, Monitor monitor) {
        try (Workers workers = new Workers(settings.threads())) {
            MonitorAdapter adapter = new MonitorAdapter(problem, sites.count(), monitor);
            Solution solution = score(problem, sites, Assigner.assign(problem, sites, workers, adapter), workers);
            boolean mayBound = problem.candidates()
                    .map(listed -> sites.count() <= listed.count() && (boundsAmongCandidates || settings.proves()))
                    .orElse(settings.proves());
            if (mayBound && solution.isFeasible()) {
                solution = withBounds(solution, new RunContext(settings, workers, adapter, adapter));
            }
            return new Found(solution, 0, !adapter.isStopped);
        }
    }

    /** Attaches to given sites the bounds that a search for as many sites proves. */
    private static Solution withBounds(Solution solution, RunContext run) {
        Problem problem = solution.problem();
        int count = solution.sites().count();
        if (count == 0) {
            // There is nothing left to choose, unless it is who goes where.
            return solution.hasSearchedAssignment()
                    ? solution
                    : solution.withLowerBound(solution.score().meanDistance())
                            .withObjectiveBound(OptionalDouble.of(
                                    Evaluation.of(solution, problem.objective().reach())
                                            .value()));
        }
        try {
            Answer best = solve(problem, count, run);
            // Sites that serve less than the best do may well have a shorter mean, so the bound says nothing of them.
            double unserved = solution.assignment().unservedWeight();
            boolean servesLess = unserved > 0
                    && boundNeedsService(problem)
                    && unserved > best.assignment(problem, run.workers()).unservedWeight();
            return servesLess ? solution : bounded(solution, best, true);
        } catch (RefusalException refusal) {
            // The score holds even where no other sites can keep to the limits.
            if (refusal.note().code() == NoteCode.OVER_CAPACITY
                    || refusal.note().code() == NoteCode.TOO_CLOSE
                    || refusal.note().code() == NoteCode.AT_CENTRES) {
                return solution;
            }
            throw refusal;
        }
    }

    /** Whether a method's bound is only for sites that serve as much as its own. That on the coverage is for all. */
    static boolean boundNeedsService(Problem problem) {
        return problem.servesMostFirst() && !(problem.objective() instanceof MostCoverage);
    }

    public static Solution score(Problem problem, Sites sites, Workers workers) {
        return score(problem, sites, Assigner.assign(problem, sites, workers), workers);
    }

    static Solution score(Problem problem, Sites sites, Assignment assignment, Workers workers) {
        Load total = assignment.total(workers);

        int count = sites.count() + problem.fixedCount();
        Score score = new Score(
                count,
                total.weight(),
                total.meanDistance(),
                total.maxDistance(),
                count == 0 ? OptionalDouble.empty() : MomentBound.of(problem.demand(), count),
                problem.allowed().countOutside(sites));
        return new Solution(problem, sites, assignment, score);
    }

    /** Picks the method, after refusing a count that is past a limit or too large for the heap. */
    static Method methodFor(Problem problem, int count, SolverSettings settings) {
        Ranges.whole("number of points", count, 1, Ranges.MAX_COUNT);
        Rules.checkReach(problem.objective().reach(), problem.rule());
        Rules.checkExtent(problem);
        Ranges.whole("number of fixed sites", problem.fixedCount(), 0, Ranges.MAX_COUNT);
        if (count > settings.maxSites()) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "a bound can be proven for at most {} points, not {}", Ranges.MAX_PROVEN_COUNT, count);
        }
        Method method = Methods.of(problem, count);
        TooLargeException.requireHeap(
                problem.objective().choosesCount()
                        ? "covering the demand"
                        : "placing " + count + (count == 1 ? " point" : " points"),
                method.estimatedBytes());
        return method;
    }

    /**
     * Attaches a method's bounds to a solution, keeping the solution's own bound on the mean if that is better.
     *
     * @param isAsked whether the user expects a bound, so that even the trivial one of a mean of 0 is given
     */
    private static Solution bounded(Solution scored, Answer proof, boolean isAsked) {
        Solution solution = scored.withObjectiveBound(proof.objectiveBound());
        double mean = solution.score().meanDistance();
        double bound = Math.max(proof.meanBound(), solution.score().lowerBound().orElse(0));
        // Under limits, a mean of 0 proves nothing while other sites might serve more.
        boolean isPerfect = mean == 0
                && (solution.problem().rule().isNearest()
                        || solution.assignment().unservedWeight() == 0);
        // The score and the proof add the same terms in different orders.
        return proof.meanBound() > 0 || (isPerfect && isAsked)
                ? solution.withLowerBound(bound < mean * (1 + 1e-12) ? Math.min(bound, mean) : bound)
                : solution;
    }

    /** Connects a run to the caller's monitor. Once the monitor has asked to stop, it is not asked again. */
    private static final class MonitorAdapter implements BooleanSupplier, RunContext.Listener {
        private final Monitor monitor;
        private final OptionalDouble momentBound;
        private volatile boolean isStopped;

        MonitorAdapter(Problem problem, int count, Monitor monitor) {
            this.monitor = monitor;
            momentBound = problem.objective().hasOwnBound()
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
            monitor.onProgress(new ProgressReport(fraction, mean, gap, () -> new PointList(sites.get())));
        }
    }
}
