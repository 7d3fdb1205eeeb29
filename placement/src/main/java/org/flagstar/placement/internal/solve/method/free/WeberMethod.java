package org.flagstar.placement.internal.solve.method.free;

import java.util.OptionalInt;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.weber.WeberSpace;
import org.flagstar.placement.internal.continuous.weber.WeberTerms;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Envelope;

/**
 * Solves the multi-source Weber problem: free sites for weighted points in the plane, anywhere or in a region. The
 * search's variables are the sites in the caller's own coordinates.
 */
public final class WeberMethod implements PointsMethod {
    /** The share of the score that rounding may cost. Less prints more decimals. */
    private static final double ROUNDING_COST = 5e-10;

    private static final long BYTES_PER_POINT = 130;
    static final long BYTES_PER_SITE = 400;

    private final Problem problem;
    private final PointDemand points;
    private final int count;
    private final WeightedPoints weighted;
    private final double totalWeight;

    WeberMethod(Problem problem, PointDemand points, int count) {
        this.problem = problem;
        this.points = points;
        this.count = count;
        weighted = WeightedPoints.of(points.xy(), points.scaledWeights());
        totalWeight = weighted.totalWeight();
    }

    @Override
    public long estimatedBytes() {
        return BYTES_PER_POINT * weighted.size() + BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public SearchSpace space() {
        return new WeberSpace(
                weighted,
                count,
                problem.fixed().xy(),
                problem.allowed().onMap(),
                WeberTerms.of(problem.objective(), points));
    }

    @Override
    public double[] variables(double[] sites) {
        return sites;
    }

    @Override
    public double meanDistance(double value) {
        return value / totalWeight;
    }

    @Override
    public double[] sites(double[] variables) {
        return variables;
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        return problem.allowed().round(best.variables(), decimals.orElseGet(() -> enoughDecimals(best)), decimals);
    }

    /**
     * Rounding a site costs at most the weight that it serves times the distance that it moves. So a site on a demand
     * point with few decimals costs nothing, and where every point has its own site, all are printed in full.
     */
    private int enoughDecimals(LocalMinimum best) {
        double[] all = PointList.joined(best.variables(), problem.fixed().xy());
        SiteIndex index = new SiteIndex(all, 2);
        double[] served = new double[all.length / 2];
        for (int point = 0; point < weighted.size(); point++) {
            served[index.nearest(weighted.x(point), weighted.y(point), 0)] += weighted.weight(point);
        }
        int decimals = problem.allowed()
                .region()
                .map(region -> Rounding.decimalsFor(region.onMap(), count))
                .orElse(0);
        while (decimals < Ranges.MAX_DECIMALS
                && roundingCost(best.variables(), served, decimals) > ROUNDING_COST * best.value()) {
            decimals++;
        }
        return decimals;
    }

    private static double roundingCost(double[] sites, double[] served, int decimals) {
        DecimalGrid grid = new DecimalGrid(decimals);
        double cost = 0;
        for (int i = 0; i < sites.length; i++) {
            cost += served[i / 2] * Math.abs(grid.round(sites[i]) - sites[i]);
        }
        return cost;
    }

    /** Without a region, the bound need only try sites in the points' box, as a site outside gains by moving in. */
    @Override
    public BoundTask boundTask(LocalMinimum best) {
        Envelope bounds = new Envelope();
        problem.allowed()
                .region()
                .ifPresentOrElse(
                        region -> bounds.init(region.onMap().bounds()),
                        () -> new PointList(points.xy()).forEach(bounds::expandToInclude));
        SiteDomain domain = new SiteDomain(bounds, problem.allowed().onMap(), SiteDomain.PLANE);
        return BoundTask.ofPoints(
                points.xy(),
                points.scaledWeights(),
                domain,
                best.variables(),
                problem.fixed().xy());
    }
}
