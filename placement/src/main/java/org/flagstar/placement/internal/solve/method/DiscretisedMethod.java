package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.terms.AttendancePatches;
import org.flagstar.placement.internal.solve.method.terms.CountEstimate;
import org.flagstar.placement.internal.solve.method.terms.FreeSiteBound;
import org.flagstar.placement.internal.solve.method.terms.PointsSearch;
import org.flagstar.placement.internal.solve.method.terms.WeberRuns;

/**
 * Places free sites for the least cost or the most attendance. Both are the least mean distance with one more term: a
 * cost for each site, or a cap on the distances.
 *
 * <p>Points have a {@link PointsSearch}. An area or a density has the least cost from the method for its mean, at the
 * best count. For its attendance it is cut into patches, which are solved as points, and the sites are then polished on
 * much finer patches. Wherever there are several answers, their exact scores decide. {@link FreeSiteBound} gives the
 * bound.
 */
record DiscretisedMethod(Problem problem, int count) implements Method {

    /** Up to so many sites, an area's shape makes some counts fit better than others, so that each is tried. */
    private static final int FEW_SITES = 40;

    /**
     * The share of the effort for such a try, and how many in a row may fail in each direction. More of each is slower.
     */
    private static final double COUNT_EFFORT = 0.1;

    private static final int COUNT_PATIENCE = 2;

    /** Up to this count, a search among a density's patches corrects the estimate. Beyond it, that gains too little. */
    private static final int MAX_SEARCHED_COUNT = 300;

    // The patches for that search, and its share of the effort. More of each is truer, and slower.
    private static final int MIN_PATCHES = 3000;
    private static final int PATCHES_PER_SITE = 60;
    private static final double PATCHES_EFFORT = 0.5;

    /** How often the search for an area or a density may be repeated at a count that its last answer suggests. */
    private static final int MAX_CORRECTIONS = 3;

    /** It is repeated only if that count differs by more than this share. An error of 4% in the count costs 0.04%. */
    private static final double COUNT_TOLERANCE = 0.04;

    /**
     * The share of the effort with which the sites for an area's mean are searched on for its attendance. More is
     * slower.
     */
    private static final double AREA_EFFORT = 0.15;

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
        RunContext search = run.withoutProof((fraction, mean, sites) -> run.reportSearch(fraction, Double.NaN, sites));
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
                : forSpread(cost, sites, run);
        return best.sites().count() > count ? atLimit(cost, run) : best;
    }

    /**
     * A caller's own limit on the count is kept. That of the solver would hide the cheapest count, so it is refused.
     */
    private Answer atLimit(LeastCost cost, RunContext run) {
        if (count >= Ranges.MAX_PROVEN_COUNT) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "sites are so cheap that over {} of them would pay"
                            + (count < Ranges.MAX_COUNT ? ", which is too many to prove a bound for" : "")
                            + "; are the site cost and the rate in the same money?",
                    count);
        }
        return new DiscretisedMethod(problem.withObjective(cost.forGivenCount()), count).solve(run);
    }

    private Answer forSpread(LeastCost cost, int estimate, RunContext run) {
        if (problem.demand() instanceof DensityDemand density && estimate <= MAX_SEARCHED_COUNT) {
            // The Weber search opens and closes sites, in about the time of one search at a given count.
            PointDemand patches = SpatialDemand.centres(
                    density,
                    MIN_PATCHES + PATCHES_PER_SITE * (estimate + Math.min(MAX_SEARCHED_COUNT, problem.fixedCount())));
            RunContext quiet = run.silent(run.settings()).withEffort(PATCHES_EFFORT);
            int sites = new WeberRuns(problem, patches, estimate)
                    .searched(Sites.NONE, quiet)
                    .sites()
                    .count();
            return leastMean(sites, run);
        }
        if (estimate <= FEW_SITES) {
            return leastMean(bestCountNear(estimate, run.silent(run.settings()).withEffort(COUNT_EFFORT)), run);
        }
        RatedAnswer best = RatedAnswer.of(problem, leastMean(estimate, run), run.workers());
        for (int done = 0; done < MAX_CORRECTIONS && !run.isStopped(); done++) {
            double better = CountEstimate.from(best, cost);
            if (!(Math.abs(better / best.answer().sites().count() - 1) > COUNT_TOLERANCE)) {
                break;
            }
            RatedAnswer next = RatedAnswer.of(
                    problem, leastMean((int) Math.min(count, Math.rint(better)), run.after(1)), run.workers());
            if (!next.isBetterThan(best)) {
                break;
            }
            best = next;
        }
        return best.answer();
    }

    private Answer leastMean(int sites, RunContext run) {
        Method method = meanMethod(sites);
        TooLargeException.requireHeap("placing " + sites + " points", method.estimatedBytes());
        return method.solve(run);
    }

    /** Tries the counts below and above one, for as long as they gain. */
    private int bestCountNear(int estimate, RunContext run) {
        int best = estimate;
        double least = lossOf(meanMethod(best).solve(run), run);
        for (int step : new int[] {-1, 1}) {
            int failed = 0;
            for (int sites = estimate + step;
                    sites >= 1 && sites <= count && failed < COUNT_PATIENCE && !run.isStopped();
                    sites += step) {
                double loss = lossOf(meanMethod(sites).solve(run), run);
                failed = loss < least ? 0 : failed + 1;
                best = loss < least ? sites : best;
                least = Math.min(least, loss);
            }
        }
        return best;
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
                    .searched(answers.get(0).sites(), run.after(STARTED).withEffort(AREA_EFFORT)));
        } else {
            PointDemand points = patches.coarse();

            answers.add(new PointsSearch(problem.withDemand(points), points, count, count).onPatches(run));
        }
        for (Answer start : List.copyOf(answers)) {
            if (!run.isStopped()) {
                patches.near(start.sites())
                        .ifPresent(
                                fine -> answers.add(new WeberRuns(problem, fine, count).polished(start.sites(), run)));
            }
        }
        return RatedAnswer.bestOf(problem, answers, run.workers());
    }

    private double lossOf(Answer answer, RunContext run) {
        return RatedAnswer.of(problem, answer, run.workers()).loss();
    }
}
