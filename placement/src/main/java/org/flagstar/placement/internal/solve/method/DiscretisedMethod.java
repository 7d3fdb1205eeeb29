package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Schedule;

/**
 * Places free sites for the least cost or the most attendance. Both are the least mean distance with one more term: a
 * cost for each site, or a cap on the distances.
 *
 * <p>Points have a {@link PointsSearch}. An area or a density has the least cost from the method for its mean, at the best count. For its attendance it
 * is cut into patches, which are solved as points, and the sites are then polished on much finer patches. Wherever there
 * are several answers, their exact scores decide. {@link FreeSiteBound} gives the bound.
 */
record DiscretisedMethod(Problem problem, int count) implements Method {

    /** Up to so many sites, an area's shape makes some counts fit better than others, so that each is tried. */
    private static final int FEW_SITES = 40;

    /** The share of the effort for such a try, and how many in a row may fail in each direction. More of each is slower. */
    private static final double COUNT_EFFORT = 0.1;

    private static final int COUNT_PATIENCE = 2;

    /** The share of the reported progress at which the start has been found. */
    private static final double STARTED = 0.3;

    @Override
    public long estimatedBytes() {
        int sites = problem.objective().choosesCount() ? 1 : count;
        return meanMethod(sites).estimatedBytes()
                + (isCostOfSpread() ? 0 : PointsSearch.BYTES + AttendancePatches.BYTES_PER_SITE * sites);
    }

    private boolean isCostOfSpread() {
        return problem.objective() instanceof LeastCost && !(problem.demand() instanceof PointDemand);
    }

    private Method meanMethod(int sites) {
        return Methods.of(problem.withObjective(new LeastMeanDistance()), sites);
    }

    @Override
    public Answer solve(RunContext run) {
        RunContext search = new RunContext(
                run.settings().withoutProof(),
                run.workers(),
                run.stop(),
                (fraction, mean, sites) -> run.reportSearch(fraction, Double.NaN, sites));
        Answer best;
        if (problem.objective() instanceof LeastCost cost && cost.choosesCount()) {
            best = cheapest(cost, search);
        } else if (problem.demand() instanceof PointDemand points) {
            best = new PointsSearch(problem, points, count, count).run(search);
        } else {
            best = isCostOfSpread() ? meanMethod(count).solve(search) : forPatches(search);
        }
        RatedAnswer found = RatedAnswer.of(problem, best, run.workers());
        RatedAnswer chosen = found;
        if (problem.objective().choosesCount() && problem.fixedCount() > 0) {
            RatedAnswer none = RatedAnswer.of(problem, Answer.ofNoSites(run.settings()), run.workers());
            chosen = found.isBetterThan(none) ? found : none;
        }
        return chosen.withBound(
                problem.objective(), new FreeSiteBound(problem, found, run).leastLoss(count, chosen.loss()));
    }

    /** Returns the cheapest answer that has at least one site. */
    private Answer cheapest(LeastCost cost, RunContext run) {
        if (cost.siteCost() == 0) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "free sites that cost nothing have no cheapest number; give a count, or a site cost above 0");
        }
        double estimate = CountEstimate.of(problem, cost, run);
        if (estimate > count && !(problem.demand() instanceof PointDemand)) {
            return atLimit(cost, run);
        }
        int sites = (int) Math.round(estimate);
        Answer best = problem.demand() instanceof PointDemand points
                ? new PointsSearch(problem, points, sites, count).run(run)
                : forSpread(sites, run);
        return best.sites().count() > count ? atLimit(cost, run) : best;
    }

    /** A caller's own limit on the count is kept. That of the solver would hide the cheapest count, so it is refused. */
    private Answer atLimit(LeastCost cost, RunContext run) {
        if (count >= Ranges.MAX_PROVEN_COUNT) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "sites are so cheap that over {} of them would pay"
                            + (count < Ranges.MAX_COUNT ? ", which is too many to prove a bound for" : "")
                            + "; are the site cost and the rate in the same money?",
                    count);
        }
        return new DiscretisedMethod(problem.withObjective(new LeastCost(cost.siteCost(), cost.rate(), false)), count)
                .solve(run);
    }

    /** Finds the cheapest count for an area or a density, from an estimate. */
    private Answer forSpread(int estimate, RunContext run) {
        int best = estimate;
        if (estimate <= FEW_SITES) {
            RunContext quick = run.silent(run.settings()).withEffort(COUNT_EFFORT);
            double least = lossOf(meanMethod(best).solve(quick), run);
            for (int step : new int[] {-1, 1}) {
                for (int sites = estimate + step, failed = 0;
                        sites >= 1 && sites <= count && failed < COUNT_PATIENCE && !run.isStopped();
                        sites += step) {
                    double loss = lossOf(meanMethod(sites).solve(quick), run);
                    failed = loss < least ? 0 : failed + 1;
                    best = loss < least ? sites : best;
                    least = Math.min(least, loss);
                }
            }
        }
        TooLargeException.requireHeap(
                "placing " + best + " points", meanMethod(best).estimatedBytes());
        return meanMethod(best).solve(run);
    }

    /** Finds the most attendance for an area or a density. */
    private Answer forPatches(RunContext run) {
        AttendancePatches patches = new AttendancePatches(problem, (MostAttendance) problem.objective(), count);
        List<Answer> answers = new ArrayList<>();
        if (problem.demand() instanceof AreaDemand) {
            // Even demand wants its sites evenly spread, and the search for the mean lays out the better lattices.
            answers.add(meanMethod(count).solve(run.phase(0, STARTED)));
            if (run.isStopped() || count > Schedule.MAX_PERTURBED_SITES) {
                return answers.get(0);
            }
            answers.add(new WeberRuns(problem, patches.coarse(), count)
                    .searched(answers.get(0).sites(), run.after(STARTED)));
        } else {
            PointDemand points = patches.coarse();
            Problem onPatches = new Problem(
                    points,
                    problem.allowed(),
                    problem.distance(),
                    problem.objective(),
                    problem.rule(),
                    problem.fixed());
            answers.add(new PointsSearch(onPatches, points, count, count).onPatches(run));
        }
        for (Answer start : List.copyOf(answers)) {
            if (!run.isStopped()) {
                patches.near(start.sites())
                        .ifPresent(
                                fine -> answers.add(new WeberRuns(problem, fine, count).polished(start.sites(), run)));
            }
        }
        return PointsSearch.bestOf(problem, answers, run);
    }

    private double lossOf(Answer answer, RunContext run) {
        return RatedAnswer.of(problem, answer, run.workers()).loss();
    }
}
