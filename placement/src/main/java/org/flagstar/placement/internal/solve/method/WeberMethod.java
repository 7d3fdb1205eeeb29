package org.flagstar.placement.internal.solve.method;

import java.util.OptionalInt;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.weber.PointsSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Envelope;

/** Places sites for weighted points in the plane, anywhere or in a region. */
final class WeberMethod implements FreeSitesMethod {
    /** Rounding may cost this share of the score. */
    private static final double ROUNDING_COST = 5e-10;

    private static final long BYTES_PER_POINT = 130;
    static final long BYTES_PER_SITE = 400;

    private final PointDemand points;
    private final WeightedPoints demand;
    private final AllowedSites allowed;
    private final int count;
    private final double[] fixed;
    private final double weight;

    WeberMethod(PointDemand points, AllowedSites allowed, int count, double[] fixed) {
        this.points = points;
        this.allowed = allowed;
        this.count = count;
        this.fixed = fixed;
        demand = WeightedPoints.of(points.xy(), points.scaledWeights());
        weight = demand.totalWeight();
    }

    @Override
    public long bytes() {
        return BYTES_PER_POINT * demand.size() + BYTES_PER_SITE * (count + fixed.length / 2);
    }

    @Override
    public SearchSpace space() {
        return new PointsSpace(demand, count, fixed, allowed.onMap());
    }

    @Override
    public double meanDistance(double value) {
        return value / weight;
    }

    @Override
    public double[] sites(double[] variables) {
        return variables;
    }

    /**
     * Rounding a site costs at most its weight times the way it moves. So a site on a demand point with few decimals
     * costs nothing, and where every point has its own site they are all spelt in full.
     */
    private int enoughDecimals(double[] sites, double value) {
        double[] all = PointList.joined(sites, fixed);
        SiteIndex index = new SiteIndex(all, 2);
        double[] weights = new double[all.length / 2];
        for (int point = 0; point < demand.size(); point++) {
            weights[index.nearest(demand.x(point), demand.y(point), 0)] += demand.weight(point);
        }
        int decimals = allowed.region()
                .map(region -> Rounding.decimalsFor(region.onMap(), count))
                .orElse(0);
        while (decimals < Ranges.MAX_DECIMALS && roundingCost(sites, weights, decimals) > ROUNDING_COST * value) {
            decimals++;
        }
        return decimals;
    }

    private static double roundingCost(double[] sites, double[] weights, int decimals) {
        DecimalGrid grid = new DecimalGrid(decimals);
        double cost = 0;
        for (int i = 0; i < sites.length; i++) {
            cost += weights[i / 2] * Math.abs(grid.round(sites[i]) - sites[i]);
        }
        return cost;
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        return allowed.round(
                best.variables(), decimals.orElseGet(() -> enoughDecimals(best.variables(), best.value())), decimals);
    }

    /** Without a region, no site is the worse for moving into the points' box. */
    @Override
    public BoundTask boundTask(LocalMinimum best) {
        Envelope bounds = new Envelope();
        allowed.region()
                .ifPresentOrElse(
                        region -> bounds.init(region.onMap().bounds()),
                        () -> new PointList(points.xy()).forEach(bounds::expandToInclude));
        return BoundTask.ofPoints(
                points.xy(),
                points.scaledWeights(),
                new SiteDomain(bounds, allowed.onMap(), SiteDomain.PLANE),
                best.variables(),
                fixed);
    }
}
