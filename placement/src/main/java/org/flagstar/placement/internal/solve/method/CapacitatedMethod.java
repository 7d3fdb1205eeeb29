package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.capacity.AssignmentSearch;
import org.flagstar.placement.internal.solve.capacity.CapacitatedSetCovering;
import org.flagstar.placement.internal.solve.capacity.CapacitatedSolution;
import org.flagstar.placement.internal.solve.capacity.CapacityCheck;
import org.flagstar.placement.internal.solve.capacity.CoverageBound;
import org.flagstar.placement.internal.solve.capacity.LoadTerms;
import org.flagstar.placement.internal.solve.capacity.SiteSearch;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.flagstar.placement.internal.solve.method.run.TrialSites;
import org.jspecify.annotations.Nullable;

/**
 * Solves any objective within limits: capacities, minimum loads, equal shares or a maximum distance.
 *
 * <ol>
 * <li>It solves the <em>relaxed</em> problem: the same one without the limits, and not a linear relaxation. That gives
 * a bound, and is the answer if it happens to keep the limits.
 * <li>It assigns the points to the relaxed answer's sites within the limits. With a covering objective or a maximum
 * distance the assignment is searched, and otherwise it is greedy.
 * <li>Unless that is as good as the relaxed answer, a {@link SiteSearch} chooses sites and assignment together, and the
 * better of the two solutions is kept. For the least cost it may choose the count too.
 * </ol>
 *
 * <p>For the fewest sites, {@link CapacitatedSetCovering} takes the place of the last two steps.
 */
record CapacitatedMethod(Problem problem, int count) implements Method {
    /** About so many points stand in for a continuous demand. More are truer to it, and slower to assign. */
    private static final int PATCHES = 10_000;

    /**
     * Free sites are also sought at the demand's own points if they are at most this many. That takes as long again.
     */
    private static final int MAX_OWN_POINTS = 2000;

    /** Beyond so many points, a cover that only starts the search for a free count gets less effort, in proportion. */
    private static final double START_POINTS = 10_000;

    /** For the rows of the points, their transportation problem and the search's copies. */
    private static final long BYTES_PER_POINT = 900;

    /** The work of a proof at the default effort. More may tighten the bound, and takes longer. */
    private static final double PROOF_WORK = 1e10;

    /** The share of the reported progress that the relaxed problem has. */
    private static final double RELAXED_SHARE = 0.2;

    // The effort of an assignment to given sites, in the terms of AssignmentSearch.
    private static final double GREEDY = 0;
    private static final double HALF_EFFORT = 0.5;
    private static final double FULL_EFFORT = 1;

    private Method relaxedMethod(ObjectiveFunction objective) {
        return Methods.of(problem.withRule(AssignmentRule.NEAREST).withObjective(objective), count);
    }

    @Override
    public long estimatedBytes() {
        long points = problem.demand() instanceof PointDemand demand ? demand.weights().length : PATCHES;
        return relaxedMethod(problem.objective()).estimatedBytes() + BYTES_PER_POINT * points;
    }

    @Override
    public Answer solve(RunContext run) {
        if (problem.demand() instanceof PointDemand points && !points.isSample()) {
            return new CapacitatedMethod(CapacityCheck.withUsableCandidates(problem, count), count)
                    .solveForPoints(points, run);
        }
        if (problem.rule().isEqual()) {
            return solveForPatches(run);
        }
        Answer answer = relaxedMethod(problem.objective()).solve(run);
        if (answer.sites().count() + problem.fixedCount() > 0) {
            // Only points can be assigned within limits, so this refuses sites that break one.
            Assigner.assign(problem, answer.sites(), run.workers());
        }
        return answer;
    }

    /** Chooses candidates for equal shares of a continuous demand. The bound is the relaxed problem's. */
    private Answer solveForPatches(RunContext run) {
        AggregatedDemand patches = AggregatedDemand.of(problem, PATCHES);
        Sites candidates = problem.candidates().orElseThrow();
        Problem onMap = new Problem(
                patches.points(),
                new AllowedSites.AtCandidates(patches.onMap(candidates), Optional.empty()),
                patches.distance(),
                problem.objective(),
                problem.rule(),
                patches.onMap(problem.fixed()));
        RunContext.Listener fromMap = (fraction, mean, xy) -> run.listener()
                .onProgress(
                        (1 - RELAXED_SHARE) * fraction,
                        mean,
                        () -> patches.map().fromMap(xy.get()));
        RunContext onPatches = run.withoutProof(fromMap);
        int[] chosen =
                new CapacitatedMethod(onMap, count).solve(onPatches).sites().numbers();
        Sites sites = candidates.where(site -> Arrays.binarySearch(chosen, candidates.number(site)) >= 0);
        Answer relaxed = relaxedMethod(problem.objective()).solve(run.phase(1 - RELAXED_SHARE, 1));
        return Answer.ofCandidates(sites).withMeanBound(relaxed.meanBound());
    }

    private Answer solveForPoints(PointDemand points, RunContext whole) {
        ObjectiveFunction objective = problem.objective();
        Method relaxedMethod = relaxedMethod(objective);
        boolean isFewest = objective instanceof FewestSites;
        if (problem.distance() instanceof StraightDistance && !isFewest) {
            // Every point has a way to every site, so too little capacity can be refused before any search.
            Distance.Matches anywhere = new Distance.Matches(new int[points.weights().length], new double[0]);
            new CapacityCheck(LoadTerms.of(problem, anywhere, count + problem.fixedCount())).require(count);
        }
        Answer relaxed = relaxedMethod.solve(whole.phase(0, RELAXED_SHARE));
        RunContext run = whole.phase(RELAXED_SHARE, 1);
        Sites all = relaxed.sites().plus(problem.fixed());
        Distance.Matches nearest = all.count() == 0
                ? Distance.Matches.none(points.weights().length)
                : problem.distance().nearest(points.xy(), all, run.workers());
        LoadTerms terms = LoadTerms.of(problem, nearest, all.count());
        CapacitatedSolution start = terms.solutionOf(relaxed.sites(), relaxed.decimals(), nearest);
        boolean servesAsMuch = terms.servesAsMuch(start, nearest);
        // These objectives lose nothing if the points beyond the maximum distance go unserved.
        boolean ignoresFarPoints = isFewest
                || objective.reach().equals(OptionalDouble.of(problem.rule().maxDistance()));
        if (start.isFeasible() && (servesAsMuch || ignoresFarPoints)) {
            return answerOf(start, servesAsMuch ? relaxed.meanBound() : 0, relaxed.objectiveBound());
        }
        CapacityCheck capacityCheck = new CapacityCheck(terms, nearest);
        if (isFewest) {
            SolverSettings settings = run.settings();
            CapacitatedSetCovering fewest = new CapacitatedSetCovering(
                    terms, capacityCheck, start, settings.decimals(), run.workers(), run.stop());
            CapacitatedSolution best =
                    fewest.run((int) relaxed.objectiveBound().orElse(0), count, settings.effort(), settings.seed());
            requireFeasible(best, capacityCheck, run);
            return answerOf(best, 0, fewest.bound(run.boundBudget(0, PROOF_WORK, best.sites()::xy)));
        }
        capacityCheck.require(count);
        return search(terms, capacityCheck, relaxed, start, nearest, run);
    }

    /**
     * Runs the second and third steps.
     *
     * @param nearest each point's nearest site in the relaxed answer
     */
    private Answer search(
            LoadTerms terms,
            CapacityCheck capacityCheck,
            Answer relaxed,
            CapacitatedSolution start,
            Distance.Matches nearest,
            RunContext run) {
        SolverSettings settings = run.settings();
        Answer warmStart = warmStart(relaxed, run);
        CapacitatedSolution best = assignWithinLimits(terms, start, warmStart, run);
        SiteSearch search = null;
        if (!(best.isFeasible() && (run.isStopped() || terms.isAsGoodAs(best, relaxed.sites(), nearest)))) {
            // A free count starts with the sites of least cost, and with those that have all the demand within reach.
            Sites first = problem.objective().choosesCount()
                    ? warmStart.sites().plus(relaxed.sites().without(warmStart.sites()))
                    : warmStart.sites();
            search = new SiteSearch(terms, count, first, settings.decimals(), run.workers(), run.stop());
            if (!(best.isFeasible() && run.isStopped())) {
                Supplier<double[]> shown = best.sites()::xy;
                DoubleConsumer progress = fraction -> run.reportSearch(fraction, Double.NaN, shown);
                double minRadius = relaxed.objectiveBound().orElse(0);
                best = terms.better(best, search.run(settings.effort(), settings.seed(), -1, minRadius, progress));
                best = terms.hasLoss() ? orFromOwnPoints(best, search, run) : best;
            }
        }
        // If the points cannot be shared as equally as was hoped, all is tried again with a wider band of loads.
        Optional<LoadTerms> wider = best.isFeasible() ? Optional.empty() : terms.widened();
        if (wider.isPresent()) {
            CapacitatedSolution restart = wider.get().solutionOf(best.sites(), best.decimals(), best.matches());
            return search(wider.get(), capacityCheck, relaxed, restart, nearest, run);
        }
        requireFeasible(best, capacityCheck, run);
        // Where some pairs have no way, sites can keep their capacities by reaching little of the demand. Sites that
        // reach more, and turn some of it away, may then serve more.
        if (!terms.allowsUnserved() && problem.rule().hasCapacities() && !terms.servesAsMuch(best, nearest)) {
            return search(terms.withUnserved(true), capacityCheck, relaxed, best, nearest, run);
        }
        // The relaxed bound is only for sites that serve as much weight as the relaxed answer does.
        boolean servesAsMuch = terms.servesAsMuch(best, nearest);
        if (!terms.hasLoss()) {
            return bounded(best, search, capacityCheck, relaxed, servesAsMuch, run);
        }
        OptionalDouble own = OptionalDouble.empty();
        if (search != null) {
            WorkBudget proof = run.boundBudget(0, PROOF_WORK, best.sites()::xy);
            best = proof.isOver() ? best : search.prove(best, servesAsMuch ? proof : proof.atMost(proof.limit() / 2.0));
            own = search.valueBound(best, proof);
        }
        LimitedBounds bounds = new LimitedBounds(problem, count, capacityCheck, relaxed);
        return answerOf(
                best,
                0,
                problem.objective().isMaximised()
                        ? bounds.ofAttendance(own)
                        : servesAsMuch ? bounds.ofCost(own, warmStart, run) : own);
    }

    /**
     * Makes sure that free sites are no worse than the best that are found at the demand's own points, if those are
     * few.
     */
    private CapacitatedSolution orFromOwnPoints(CapacitatedSolution best, SiteSearch search, RunContext run) {
        if (!problem.hasFreeSites()
                || run.isStopped()
                || ((PointDemand) problem.demand()).weights().length > MAX_OWN_POINTS) {
            return best;
        }
        int least = problem.objective().choosesCount() ? 1 : count;
        Problem atPoints = new TrialSites(problem, least, MAX_OWN_POINTS, run.settings()).problem();
        try {
            Answer answer = new CapacitatedMethod(atPoints, count).solve(run.auxiliary());
            return search.orPolished(best, answer.sites(), answer.matches().orElseThrow());
        } catch (RefusalException refusal) {
            if (refusal.note().code() == NoteCode.OVER_CAPACITY) {
                return best;
            }
            throw refusal;
        }
    }

    /** Returns the best solution that it finds for the start's sites, or for those of the warm start. */
    private static CapacitatedSolution assignWithinLimits(
            LoadTerms terms, CapacitatedSolution start, Answer warmStart, RunContext run) {
        AssignmentSearch assignment = new AssignmentSearch(terms, run.workers(), run.stop());
        CapacitatedSolution greedy = assignment.solve(start, GREEDY);
        if (run.isStopped() && !greedy.isFeasible()) {
            return assignment.solve(greedy, FULL_EFFORT);
        }
        if (warmStart.sites().count() == 0
                || run.isStopped()
                || (terms.hasLoss() && !terms.problem().rule().hasMaxDistance())) {
            return greedy;
        }
        CapacitatedSolution best = assignment.solve(greedy, HALF_EFFORT);
        return run.isStopped()
                        || Arrays.equals(warmStart.sites().xy(), best.sites().xy())
                ? best
                : terms.better(best, assignment.solve(warmStart.sites(), warmStart.decimals(), HALF_EFFORT));
    }

    /** Gives a solution the best of the bounds from the relaxed problem and from the search, if there was one. */
    private Answer bounded(
            CapacitatedSolution best,
            @Nullable SiteSearch search,
            CapacityCheck capacityCheck,
            Answer relaxed,
            boolean servesAsMuch,
            RunContext run) {
        WorkBudget proof = run.boundBudget(0, PROOF_WORK, best.sites()::xy);

        if (!problem.objective().hasOwnBound()) {
            CapacitatedSolution proven = search == null || proof.isOver() ? best : search.prove(best, proof);
            double bound =
                    Math.max(servesAsMuch ? relaxed.meanBound() : 0, search == null ? 0 : search.meanBound(proven));
            return answerOf(proven, bound, OptionalDouble.empty());
        }
        Optional<CoverageBound> own = search == null ? Optional.empty() : search.coverageBound(best);
        if (problem.objective().isMaximised()) {
            double share = Math.min(relaxed.objectiveBound().orElse(1), capacityCheck.maxShare(count));
            double tighter = own.isPresent() ? Math.min(share, own.get().share(best, proof)) : share;
            return answerOf(best, 0, OptionalDouble.of(tighter));
        }
        double radius = servesAsMuch ? relaxed.objectiveBound().orElse(0) : 0;
        double tighter = own.isPresent() ? own.get().farthest(best, radius, proof) : radius;
        return answerOf(best, 0, tighter > 0 ? OptionalDouble.of(tighter) : OptionalDouble.empty());
    }

    /**
     * Returns the sites that the search starts from. With a maximum distance they are those that have most weight
     * within it; else they are the relaxed problem's, or none for the mean. They are found at no more than the default
     * effort, so that more effort goes on from the same start.
     */
    private Answer warmStart(Answer relaxed, RunContext run) {
        boolean isOnlyAStart =
                problem.objective().choosesCount() && !problem.rule().limitsLoads();
        double most = isOnlyAStart ? Math.min(1, START_POINTS / ((PointDemand) problem.demand()).weights().length) : 1;
        SolverSettings settings = run.settings()
                .withoutProof()
                .withEffort(Math.min(most, run.settings().effort()));
        if (run.isStopped()
                || !(problem.rule().hasMaxDistance() || problem.objective().hasOwnBound())) {
            return Answer.ofNoSites(settings);
        }
        if (problem.rule().hasMaxDistance()) {
            double radius = problem.rule().maxDistance();
            return relaxedMethod(
                            problem.objective().choosesCount() ? new FewestSites(radius, 1) : new MostCoverage(radius))
                    .solve(run.silent(settings));
        }
        return settings.equals(run.settings())
                ? relaxed
                : relaxedMethod(problem.objective()).solve(run.silent(settings));
    }

    private static void requireFeasible(CapacitatedSolution solution, CapacityCheck capacityCheck, RunContext run) {
        if (!solution.isFeasible()) {
            throw capacityCheck.notFound(solution, run.isStopped());
        }
    }

    private static Answer answerOf(CapacitatedSolution solution, double meanBound, OptionalDouble objectiveBound) {
        return new Answer(
                solution.sites(), solution.decimals(), meanBound, objectiveBound, Optional.of(solution.matches()));
    }
}
