package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Schedule;

/**
 * Places free sites for the least cost or the most attendance. Both are the least mean distance with one more term: a
 * cost for each site, or a cap on the distances.
 *
 * <p>For points, the discrete model chooses among {@link TrialSites}, and the Weber search with that term goes on from
 * there. An area or a density has the least cost from the method for its mean, at the best count. For its attendance it
 * is cut into patches, which are solved as points, and the sites are then polished on much finer patches. Wherever there
 * are several answers, their exact scores decide. {@link FreeSiteBound} gives the bound.
 */
record DiscretisedMethod(Problem problem, int count) implements Method {
    /** Up to so many points, and so many more for each site, the discrete model tries them all. More is slower. */
    private static final int OWN_POINTS = 2000;

    private static final int OWN_POINTS_PER_SITE = 25;

    // Beyond that, the number of trial sites and the share of the effort that they get. More of each is slower.
    private static final int MIN_TRIAL_SITES = 400;
    private static final int TRIAL_SITES_PER_SITE = 6;
    private static final double TRIAL_EFFORT = 0.3;

    /** Up to so many sites, an area's shape makes some counts fit better than others, so that each is tried. */
    private static final int FEW_SITES = 40;

    /** The share of the effort for such a try, and how many in a row may fail in each direction. More of each is slower. */
    private static final double COUNT_EFFORT = 0.1;

    private static final int COUNT_PATIENCE = 2;

    /** The share of the reported progress at which the start has been found. */
    private static final double STARTED = 0.3;

    /** For the discrete model's table, with the points and patches of the Weber search. */
    private static final long BYTES = 100_000_000;

    @Override
    public long estimatedBytes() {
        int sites = problem.objective().choosesCount() ? 1 : count;
        return meanMethod(sites).estimatedBytes()
                + (isCostOfSpread() ? 0 : BYTES + AttendancePatches.BYTES_PER_SITE * sites);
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
            best = forPoints(points, count, search);
        } else {
            best = isCostOfSpread() ? meanMethod(count).solve(search) : forPatches(search);
        }
        FreeSiteBound bound = new FreeSiteBound(problem, count, best.sites(), run);
        return (bound.prefersNoSites() ? Answer.ofNoSites(run.settings()) : best).withObjectiveBound(bound.value());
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
        Answer best =
                problem.demand() instanceof PointDemand points ? forPoints(points, sites, run) : forSpread(sites, run);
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

    /** {@code sites} is the count or, if that is free, an estimate of it. */
    private Answer forPoints(PointDemand points, int sites, RunContext run) {
        Answer discrete = amongTrialSites(points, sites, run.phase(0, STARTED));
        if (run.isStopped() && discrete.sites().count() > 0) {
            return discrete;
        }
        WeberRuns weber =
                new WeberRuns(problem, points, Math.max(1, discrete.sites().count()));
        // With a given count, the search for the least cost is left as that for the mean, so it is never the worse of
        // the two.
        boolean isMean = problem.objective() instanceof LeastCost cost && !cost.choosesCount();
        Answer searched = weber.searched(isMean ? Sites.NONE : discrete.sites(), run.after(STARTED));
        return discrete.sites().count() == 0
                ? searched
                : bestOf(List.of(searched, weber.polished(discrete.sites(), run), discrete), run);
    }

    private Answer amongTrialSites(PointDemand points, int sites, RunContext run) {
        int size = points.weights().length;
        boolean triesAll = size <= OWN_POINTS + (long) OWN_POINTS_PER_SITE * sites;
        int wanted = triesAll ? size : MIN_TRIAL_SITES + TRIAL_SITES_PER_SITE * sites;
        TrialSites trial =
                new TrialSites(problem, problem.objective().choosesCount() ? 1 : sites, wanted, run.settings());
        if (!triesAll && problem.objective() instanceof MostAttendance attendance) {
            trial = trial.plus(AttendancePatches.peaks(problem, points, attendance, wanted));
        }
        int listed = trial.candidates().without(problem.fixed()).count();
        if (listed < (problem.objective().choosesCount() ? 1 : sites)) {
            return trial.answerOf(Arrays.copyOf(trial.candidates().xy(), 2 * sites));
        }
        Method method =
                new MedianMethod(trial.problem(), problem.objective().choosesCount() ? Math.min(count, listed) : sites);
        TooLargeException.requireHeap("placing " + sites + " points", method.estimatedBytes());
        return trial.answerOf(method.solve(triesAll ? run : run.withEffort(TRIAL_EFFORT))
                .sites()
                .xy());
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
            answers.add(new DiscretisedMethod(onPatches, count).forPoints(points, count, run));
        }
        for (Answer start : List.copyOf(answers)) {
            if (!run.isStopped()) {
                patches.near(start.sites())
                        .ifPresent(
                                fine -> answers.add(new WeberRuns(problem, fine, count).polished(start.sites(), run)));
            }
        }
        return bestOf(answers, run);
    }

    /** Of answers that score the same, the first is taken. */
    private Answer bestOf(List<Answer> answers, RunContext run) {
        double[] losses =
                answers.stream().mapToDouble(answer -> lossOf(answer, run)).toArray();
        int best = 0;
        for (int at = 1; at < losses.length; at++) {
            best = losses[at] < losses[best] ? at : best;
        }
        return answers.get(best);
    }

    private double lossOf(Answer answer, RunContext run) {
        return FreeSiteBound.Scored.of(problem, answer.sites(), run.workers()).loss();
    }
}
