package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The part of a demand's weight that counts for a figure: what is covered, what attends, or what the sites win from
 * competitors. Immutable.
 *
 * @param ofSites how much of it each site has, the new ones first and then the fixed
 * @param rowShares the share of each point or polygon that counts; empty for a region or a raster
 */
public record CountedWeight(double[] ofSites, double[] rowShares) {

    /** So many points stand in for an area or a density. */
    private static final int PATCHES = 20_000;

    public double total() {
        return Arrays.stream(ofSites).sum();
    }

    /** What the problem's objective counts; empty unless that is attendance or the market share. */
    public static Optional<CountedWeight> ofObjective(Problem problem, Sites sites, Assignment assignment) {
        if (problem.objective() instanceof MostAttendance attendance) {
            PointAssignment served = asPoints(problem, sites, assignment);
            return Optional.of(atOwnSites(
                    served, sites.count() + problem.fixedCount(), point -> attendance.shareAt(served.distance(point))));
        }
        return problem.objective() instanceof MostMarketShare market
                ? Optional.of(won(problem, sites, market))
                : Optional.empty();
    }

    /** The weight that has as many sites within reach as the problem's rule asks. It counts for the site that serves it. */
    public static CountedWeight covered(Problem problem, Sites sites, Assignment assignment, double reach) {
        PointAssignment served = asPoints(problem, sites, assignment);
        int times = problem.rule().coverTimes();
        AggregatedDemand demand = AggregatedDemand.of(problem, PATCHES);
        CostRows rows = demand.distance().costs(demand.points().xy(), demand.onMap(sites.plus(problem.fixed())));
        return atOwnSites(served, sites.count() + problem.fixedCount(), point -> {
            CostRow row = rows.nearest(point, times);
            return served.distance(point) <= reach && row.length() >= times && row.costs()[times - 1] <= reach ? 1 : 0;
        });
    }

    private static PointAssignment asPoints(Problem problem, Sites sites, Assignment assignment) {
        if (assignment instanceof PointAssignment points) {
            return points;
        }
        AggregatedDemand demand = AggregatedDemand.of(problem, PATCHES);
        Sites all = demand.onMap(sites.plus(problem.fixed()));
        double scale = assignment.total(Workers.serial()).weight()
                / Arrays.stream(demand.points().weights()).sum();
        PointDemand points = new PointDemand(
                demand.points().xy(),
                Arrays.stream(demand.points().weights())
                        .map(weight -> scale * weight)
                        .toArray());
        return new PointAssignment(
                problem, points, all.xy(), demand.distance().nearest(points.xy(), all, Workers.serial()));
    }

    private static CountedWeight atOwnSites(PointAssignment served, int sites, IntToDoubleFunction share) {
        double[] weights = served.demand().weights();
        CountedWeight counted = new CountedWeight(new double[sites], new double[weights.length]);
        for (int point = 0; point < weights.length; point++) {
            if (served.site(point) >= 0) {
                counted.rowShares[point] = share.applyAsDouble(point);
                counted.ofSites[served.site(point)] += weights[point] * counted.rowShares[point];
            }
        }
        return counted;
    }

    private static CountedWeight won(Problem problem, Sites sites, MostMarketShare market) {
        AggregatedDemand demand = AggregatedDemand.of(problem, PATCHES);
        int ours = sites.count() + problem.fixedCount();
        Sites all = sites.plus(problem.fixed()).plus(market.competitors());
        CostRows rows = demand.distance().costs(demand.points().xy(), demand.onMap(all));
        double[] weights = problem.demand() instanceof PointDemand points
                ? points.weights()
                : asPoints(problem, sites, Assigner.assign(problem, sites, Workers.serial()))
                        .demand()
                        .weights();
        CountedWeight counted = new CountedWeight(new double[ours], new double[weights.length]);
        for (int point = 0; point < weights.length; point++) {
            CostRow row = rows.nearest(point, all.count());
            double[] draws = new double[row.length()];
            double nearest = Double.POSITIVE_INFINITY;
            for (int at = 0; at < draws.length; at++) {
                double attraction = MostMarketShare.attractionOf(all, row.sites()[at]);
                if (attraction > 0) {
                    nearest = Math.min(nearest, row.costs()[at]);
                    draws[at] = attraction * market.decay(row.costs()[at], nearest);
                }
            }
            double sum = Arrays.stream(draws).sum();
            for (int at = 0; at < draws.length; at++) {
                if (row.sites()[at] < ours && draws[at] > 0) {
                    counted.rowShares[point] += draws[at] / sum;
                    counted.ofSites[row.sites()[at]] += weights[point] * draws[at] / sum;
                }
            }
        }
        return counted;
    }
}
