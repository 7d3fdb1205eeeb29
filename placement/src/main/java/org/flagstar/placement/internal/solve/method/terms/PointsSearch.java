package org.flagstar.placement.internal.solve.method.terms;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.method.median.MedianMethod;
import org.flagstar.placement.internal.solve.method.median.MedianTables;
import org.flagstar.placement.internal.solve.method.median.PilotTables;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.TrialSites;

/**
 * Finds free sites for the cost or the attendance of weighted points. The discrete model chooses among
 * {@link TrialSites}, and the Weber search goes on from there.
 *
 * <p>Where each site has few points, the best sites are mostly on points, and only the discrete search finds them. It
 * is then run in full on the points themselves, so that the answer is never worse than its own. Elsewhere moving off
 * the points gains more, and one descent among centroids is start enough.
 *
 * @param sites the count or, if that is free, an estimate of it
 * @param limit the most sites that the discrete model may open
 */
public record PointsSearch(Problem problem, PointDemand points, int sites, int limit) {
    /** For the discrete model's usual table. A larger one is checked once its size is known. */
    public static final long BYTES = 50_000_000;

    /** Up to so many points, and so many more for each site, the discrete search is run in full. More is slower. */
    private static final int OWN_POINTS = 1500;

    private static final int OWN_POINTS_PER_SITE = 10;

    /** For attendance, the discrete search is also run in full if at most so many pairs of points are within reach. */
    private static final double MAX_PAIRS = 2e6;

    // The number of trial sites where not all points are tried. More gives a better start, and is slower.
    private static final int MIN_TRIAL_SITES = 400;
    private static final int TRIAL_SITES_PER_SITE = 6;

    /** With fewer sites and no cap on the distances, the Weber search's own starts are as good as the discrete one. */
    private static final int MANY_SITES = 60;

    /** The share of the reported progress at which the start has been found. */
    private static final double STARTED = 0.3;

    /** Returns an answer with at least one site. */
    public Answer run(RunContext run) {
        return run(true, run);
    }

    /** The same for points that only stand in for patches, and so are no better places than any others. */
    public Answer onPatches(RunContext run) {
        return run(false, run);
    }

    private Answer run(boolean mayTryAll, RunContext run) {
        int size = points.weights().length;
        boolean isFew = mayTryAll && size <= OWN_POINTS + (long) OWN_POINTS_PER_SITE * sites;
        RunContext opening = run.phase(0, STARTED);
        if (problem.objective() instanceof MostAttendance attendance && !isFew) {
            AttendancePeaks peaks = new AttendancePeaks(problem, points, attendance.within());
            double[] highest = peaks.highest(trialCount());
            Answer discrete = mayTryAll && peaks.pairsWithinReach() <= MAX_PAIRS
                    ? amongOwnPoints(opening)
                    : firstAmong(trialSites(trialCount(), run).plus(highest), opening);
            return from(
                    discrete,
                    peaks.around(PointList.joined(highest, discrete.sites().xy())),
                    run);
        }
        if (!isFew && sites < MANY_SITES) {
            return new WeberRuns(problem, points, sites).searched(Sites.NONE, run);
        }
        return from(isFew ? amongOwnPoints(opening) : firstAmong(trialSites(trialCount(), run), opening), points, run);
    }

    private int trialCount() {
        return MIN_TRIAL_SITES + TRIAL_SITES_PER_SITE * sites;
    }

    private TrialSites trialSites(int wanted, RunContext run) {
        return new TrialSites(problem, leastCount(), wanted, run.settings());
    }

    private int leastCount() {
        return problem.objective().choosesCount() ? 1 : sites;
    }

    private Answer amongOwnPoints(RunContext run) {
        TrialSites trial = trialSites(points.weights().length, run);
        return among(trial, (candidates, most) -> {
            Method method = new MedianMethod(trial.problem(), most);
            TooLargeException.requireHeap("the table of distances", method.estimatedBytes());
            return method.solve(run).sites();
        });
    }

    /** Returns the first local optimum of the interchange heuristic. */
    private Answer firstAmong(TrialSites trial, RunContext run) {
        return among(trial, (candidates, most) -> {
            MedianTables tables = new MedianTables(trial.problem(), candidates, most).expecting(Math.min(most, sites));
            tables = problem.objective() instanceof MostAttendance ? PilotTables.fitted(tables, run) : tables;
            TooLargeException.requireHeap("the table of distances", tables.bytes(1));
            return candidates.select(tables.firstSites(tables.build(1, run.workers()), run.stop()));
        });
    }

    /**
     * Runs a search that is given the candidates and the count, unless fixed sites stand on the only places there are.
     */
    private Answer among(TrialSites trial, BiFunction<Sites, Integer, Sites> search) {
        Sites candidates = trial.candidates().without(problem.fixed());
        return trial.answerOf(
                candidates.count() < leastCount()
                        ? Arrays.copyOf(trial.candidates().xy(), 2 * leastCount())
                        : search.apply(candidates, Math.min(limit, candidates.count()))
                                .xy());
    }

    /** Goes on from the discrete answer. The Weber search sees only the points that matter, and the polish sees all. */
    private Answer from(Answer discrete, PointDemand relevant, RunContext run) {
        Sites start = discrete.sites();
        if (start.count() == 0) {
            return new WeberRuns(problem, points, 1).searched(start, run.after(STARTED));
        }
        if (run.isStopped()) {
            return discrete;
        }
        // With a given count, the least cost has the same best sites as the least mean. The search therefore keeps
        // its own starts, and so does no worse than it would for the mean.
        Sites first = problem.objective() instanceof LeastCost cost && !cost.choosesCount() ? Sites.NONE : start;
        WeberRuns onAll = new WeberRuns(problem, points, start.count());
        Answer searched = relevant.equals(points)
                ? onAll.searched(first, run.after(STARTED))
                : onAll.polished(
                        new WeberRuns(problem, relevant, start.count())
                                .searched(first, run.after(STARTED))
                                .sites(),
                        run);
        return RatedAnswer.bestOf(problem, List.of(searched, onAll.polished(start, run), discrete), run.workers());
    }
}
