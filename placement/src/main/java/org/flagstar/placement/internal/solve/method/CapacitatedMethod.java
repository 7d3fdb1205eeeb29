package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.capacity.AssignmentSearch;
import org.flagstar.placement.internal.solve.capacity.CoverageBound;
import org.flagstar.placement.internal.solve.capacity.FewestWithRoom;
import org.flagstar.placement.internal.solve.capacity.LoadTerms;
import org.flagstar.placement.internal.solve.capacity.Plan;
import org.flagstar.placement.internal.solve.capacity.RoomCheck;
import org.flagstar.placement.internal.solve.capacity.SiteSearch;

/**
 * Any objective within limits on the loads or the distances. It first solves the problem without the limits, and that is the
 * answer if it keeps them. If not, it bounds the answer, its sites with the best assignment are one contender, and the other
 * comes from the location model.
 *
 * @param methods the table of methods, which solves the problems without limits
 */
record CapacitatedMethod(Problem problem, int count, BiFunction<Problem, Integer, Method> methods) implements Method {
    /** An area or a density that is shared equally among candidates stands in as about so many points. */
    private static final int PATCHES = 10_000;

    /** For the rows of the true points, their transportation problem and the search's copies. */
    private static final long BYTES_PER_POINT = 900;

    /** The work of a proof at the default effort. */
    private static final double PROOF = 1e10;

    private Method unlimited(ObjectiveFunction objective) {
        return methods.apply(problem.withRule(AssignmentRule.NEAREST).withObjective(objective), count);
    }

    @Override
    public long bytes() {
        return unlimited(problem.objective()).bytes()
                + BYTES_PER_POINT
                        * (problem.demand() instanceof PointDemand points ? points.weights().length : PATCHES);
    }

    @Override
    public Answer solve(Run run) {
        if (problem.demand() instanceof PointDemand points) {
            return solve(points, run);
        }
        if (!problem.rule().isEqual()) {
            Answer answer = unlimited(problem.objective()).solve(run);
            if (answer.sites().count() + problem.fixedCount() > 0) {
                // This refuses sites that break a limit, as only points can be assigned within limits.
                Assigner.assign(problem, answer.sites(), run.workers());
            }
            return answer;
        }
        AggregatedDemand patches = AggregatedDemand.of(problem, PATCHES);
        AllowedSites.AtCandidates listed = (AllowedSites.AtCandidates) problem.allowed();
        Problem onMap = new Problem(
                patches.points(),
                new AllowedSites.AtCandidates(
                        patches.onMap(listed.candidates().without(problem.fixed())), Optional.empty()),
                patches.distance(),
                problem.objective(),
                problem.rule(),
                patches.onMap(problem.fixed()));
        int[] chosen = new CapacitatedMethod(onMap, count, methods)
                .solve(run.step(run.tuning().withoutProof()))
                .sites()
                .numbers();
        Sites sites = listed.candidates()
                .where(site -> Arrays.binarySearch(chosen, listed.candidates().number(site)) >= 0);
        return Answer.ofMean(
                sites,
                DecimalGrid.placesOf(sites.xy()),
                unlimited(problem.objective()).solve(run.step(run.tuning())).meanBound());
    }

    private Answer solve(PointDemand points, Run run) {
        ObjectiveFunction objective = problem.objective();
        Workers workers = run.workers();
        if (problem.distance() instanceof StraightDistance && !objective.choosesCount()) {
            // Every point reaches every site, so too little room is refused before any search.
            Distance.Matches anywhere = new Distance.Matches(new int[points.weights().length], new double[0]);
            new RoomCheck(LoadTerms.of(problem, anywhere, count + problem.fixedCount()), anywhere).require(count);
        }
        Answer unlimited = unlimited(objective).solve(run.step(run.tuning()));
        Sites all = unlimited.sites().plus(problem.fixed());
        Distance.Matches nearest = all.count() == 0
                ? Distance.Matches.none(points.weights().length)
                : problem.distance().nearest(points.xy(), all, workers);
        LoadTerms terms = LoadTerms.of(problem, nearest, all.count());
        Plan plain = terms.planOf(unlimited.sites(), unlimited.decimals(), nearest);
        boolean servesAsMuch = terms.servesAsMuch(plain, nearest);
        boolean isCutHarmless = objective.choosesCount()
                || objective.reach().equals(OptionalDouble.of(problem.rule().maxDistance()));
        if (plain.isFeasible() && (servesAsMuch || isCutHarmless)) {
            return answerOf(plain, servesAsMuch ? unlimited.meanBound() : 0, unlimited.objectiveBound());
        }
        RoomCheck room = new RoomCheck(terms, nearest);
        if (objective.choosesCount()) {
            FewestWithRoom fewest =
                    new FewestWithRoom(terms, room, plain, run.tuning().decimals(), workers, run.stop());
            Plan best = feasible(
                    fewest.run(
                            (int) unlimited.objectiveBound().orElse(0),
                            count,
                            run.tuning().effort(),
                            run.tuning().seed()),
                    room,
                    run);
            return answerOf(best, 0, fewest.bound(proofBudget(best, run)));
        }
        room.require(count);
        return search(terms, room, unlimited, plain, nearest, run);
    }

    private Answer search(
            LoadTerms terms, RoomCheck room, Answer unlimited, Plan plain, Distance.Matches nearest, Run run) {
        Tuning tuning = run.tuning();
        AssignmentSearch assignment = new AssignmentSearch(terms, run.workers(), run.stop());
        Answer guide = guide(unlimited, run);
        Plan best = assignment.solve(plain, 0);
        if (run.isStopped() && !best.isFeasible()) {
            best = assignment.solve(best, 1);
        } else if (guide.sites().count() > 0 && !run.isStopped()) {
            best = assignment.solve(best, 0.5);
            boolean isOther = !run.isStopped()
                    && !Arrays.equals(guide.sites().xy(), best.sites().xy());
            best = isOther ? terms.better(best, assignment.solve(guide.sites(), guide.decimals(), 0.5)) : best;
        }
        SiteSearch search = null;
        if (!(best.isFeasible() && (run.isStopped() || terms.isAsGoodAs(best, nearest)))) {
            search = new SiteSearch(terms, count, guide.sites(), tuning.decimals(), run.workers(), run.stop());
            double[] shown = best.sites().xy();
            best = best.isFeasible() && run.isStopped()
                    ? best
                    : terms.better(
                            best,
                            search.run(
                                    tuning.effort(),
                                    tuning.seed(),
                                    -1,
                                    unlimited.objectiveBound().orElse(0),
                                    share -> run.reportSearch(share, Double.NaN, () -> shown)));
        }
        Optional<LoadTerms> wider = best.isFeasible() ? Optional.empty() : terms.widened();
        if (wider.isPresent()) {
            return search(
                    wider.get(),
                    room,
                    unlimited,
                    wider.get().planOf(best.sites(), best.decimals(), best.matches()),
                    nearest,
                    run);
        }
        best = feasible(best, room, run);
        WorkBudget proof = proofBudget(best, run);
        // A bound without the limits is for sites that serve as much as its own.
        boolean holds = terms.servesAsMuch(best, nearest);
        if (!problem.objective().hasOwnBound()) {
            best = search == null || proof.isOver() ? best : search.prove(best, proof);
            return answerOf(
                    best,
                    Math.max(holds ? unlimited.meanBound() : 0, search == null ? 0 : search.meanBound(best)),
                    OptionalDouble.empty());
        }
        Optional<CoverageBound> own = search == null ? Optional.empty() : search.coverageBound(best);
        if (problem.objective().isMaximised()) {
            double share = Math.min(unlimited.objectiveBound().orElse(1), room.mostShare(count));
            return answerOf(
                    best,
                    0,
                    OptionalDouble.of(
                            own.isPresent() ? Math.min(share, own.get().share(best, proof)) : share));
        }
        double floor = holds ? unlimited.objectiveBound().orElse(0) : 0;
        double radius = own.isPresent() ? own.get().farthest(best, floor, proof) : floor;
        return answerOf(best, 0, radius > 0 ? OptionalDouble.of(radius) : OptionalDouble.empty());
    }

    /**
     * The sites that the search starts from. The mean needs none. A radius is the covering methods' own work, so their sites are
     * taken: those that serve the most within a greatest distance, or else those of the objective. They are found at no more than
     * the default effort, so that more effort goes on from the same start.
     */
    private Answer guide(Answer unlimited, Run run) {
        Tuning tuning =
                run.tuning().withoutProof().withEffort(Math.min(1, run.tuning().effort()));
        if (run.isStopped()
                || !(problem.rule().hasMaxDistance() || problem.objective().hasOwnBound())) {
            return Answer.ofMean(Sites.NONE, 0, 0);
        }
        if (!problem.rule().hasMaxDistance()) {
            return tuning.equals(run.tuning())
                    ? unlimited
                    : unlimited(problem.objective()).solve(run.step(tuning));
        }
        return unlimited(new MostCoverage(problem.rule().maxDistance())).solve(run.step(tuning));
    }

    private static Plan feasible(Plan plan, RoomCheck room, Run run) {
        if (!plan.isFeasible()) {
            throw room.notFound(plan, run.isStopped());
        }
        return plan;
    }

    /** Nothing, unless a proof was asked for. */
    private static WorkBudget proofBudget(Plan best, Run run) {
        return WorkBudget.of(
                run.proves() ? run.tuning().effort() * PROOF : 0,
                run.proofProgress(Double.NaN, best.sites()::xy),
                run.stop());
    }

    private static Answer answerOf(Plan plan, double meanBound, OptionalDouble objectiveBound) {
        return new Answer(plan.sites(), plan.decimals(), meanBound, objectiveBound, Optional.of(plan.matches()));
    }
}
