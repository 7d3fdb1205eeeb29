package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The part of a demand's weight that counts for a figure: what is covered, what attends, or what the sites win from
 * competitors. Each is worked out once for an assignment, which must be that of the sites that are given with it.
 * Immutable.
 *
 * @param share of all the weight, served or not; exactly 1 if all of it counts
 * @param ofSites how much of it each site has, the new ones first and then the fixed
 * @param rowShares the share of each point or polygon that counts; empty for a region or a raster
 */
public record CountedWeight(double share, double[] ofSites, double[] rowShares) {
    record Cover(int times, double reach) {}

    public double total() {
        return Arrays.stream(ofSites).sum();
    }

    static CountedWeight ofPoints(PointDemand demand, double[] ofSites, double[] shares) {
        return new CountedWeight(
                Math.min(1, ObjectiveFunction.weightedMean(shares, demand.scaledWeights())), ofSites, shares);
    }

    /** What {@link ObjectiveFunction#value} takes as its measure. */
    public static double measure(Problem problem, Sites sites, Assignment assignment, Workers workers) {
        return problem.objective() instanceof LeastCost cost
                ? cost.costOfAll(sites, problem.fixed())
                : ofObjective(problem, sites, assignment, workers)
                        .map(CountedWeight::share)
                        .orElse(0.0);
    }

    /** What the problem's objective counts; empty unless that is attendance or the market share. */
    public static Optional<CountedWeight> ofObjective(
            Problem problem, Sites sites, Assignment assignment, Workers workers) {
        if (problem.objective() instanceof MostAttendance attendance) {
            return Optional.of(cached(
                    assignment,
                    attendance,
                    () -> assignment instanceof PointAssignment points
                            ? points.counted(point -> attendance.shareAt(points.distance(point)))
                            : new SpreadDemand(problem, sites).attending(attendance.within(), workers)));
        }
        return problem.objective() instanceof MostMarketShare market
                ? Optional.of(cached(assignment, market, () -> won(problem, sites, workers)))
                : Optional.empty();
    }

    /** What some sites and the fixed ones win, for a problem whose objective is the market share. It is not kept. */
    public static CountedWeight won(Problem problem, Sites sites, Workers workers) {
        HuffShares huff = new HuffShares((MostMarketShare) problem.objective(), sites.plus(problem.fixed()));
        return problem.demand() instanceof PointDemand points
                ? huff.ofPoints(points, problem.distance(), workers)
                : new SpreadDemand(problem, sites).won(huff, workers);
    }

    /** The share of all the weight that has as many sites within reach as the problem's rule asks. */
    public static double coveredShare(
            Problem problem, Sites sites, Assignment assignment, Load total, double reach, Workers workers) {
        if (problem.rule().coverTimes() > 1) {
            return covered(problem, sites, assignment, reach, workers).share;
        }
        double weight = total.maxDistance() <= reach ? total.weight() : assignment.weightWithin(reach);
        return Math.min(1, weight / (total.weight() + assignment.unservedWeight()));
    }

    /** How much of that weight each site serves. */
    public static double[] coveredOfSites(
            Problem problem, Sites sites, Assignment assignment, double reach, Workers workers) {
        if (problem.rule().coverTimes() > 1) {
            return covered(problem, sites, assignment, reach, workers).ofSites;
        }
        List<Load> loads = assignment.loads();
        double[] within = assignment.weightsWithin(reach);
        Arrays.setAll(
                within,
                site -> loads.get(site).maxDistance() <= reach
                        ? loads.get(site).weight()
                        : Math.min(loads.get(site).weight(), Math.max(0, within[site])));
        return within;
    }

    /** The weight that has as many sites within reach as the problem's rule asks. It counts for its nearest site. */
    public static CountedWeight covered(
            Problem problem, Sites sites, Assignment assignment, double reach, Workers workers) {
        int times = problem.rule().coverTimes();
        return cached(
                assignment,
                new Cover(times, reach),
                () -> assignment instanceof PointAssignment points
                        ? new BackupSites(problem, sites, points).covered(times, reach, workers)
                        : new SpreadDemand(problem, sites).covered(times, reach, workers));
    }

    /** The same on one thread. */
    public static CountedWeight covered(Problem problem, Sites sites, Assignment assignment, double reach) {
        return covered(problem, sites, assignment, reach, Workers.serial());
    }

    /**
     * The distance from each point, or the mean from each polygon, to its second-nearest site; infinite without one.
     */
    public static double[] secondDistances(Problem problem, Sites sites, Assignment assignment, Workers workers) {
        return assignment instanceof PointAssignment points
                ? new BackupSites(problem, sites, points).secondDistances(workers)
                : new SpreadDemand(problem, sites).secondDistances(workers);
    }

    private static CountedWeight cached(Assignment assignment, Object question, Supplier<CountedWeight> answer) {
        return assignment instanceof CachingAssignment caching ? caching.cached(question, answer) : answer.get();
    }
}
