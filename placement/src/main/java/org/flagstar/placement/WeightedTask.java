package org.flagstar.placement;

import org.flagstar.placement.internal.points.AllowedArea;
import org.flagstar.placement.internal.points.PointsSpace;
import org.flagstar.placement.internal.points.SiteIndex;
import org.flagstar.placement.internal.points.WeightedPoints;
import org.flagstar.placement.internal.search.SearchSpace;
import org.jspecify.annotations.Nullable;

/** Places sites for weighted points, anywhere or in a region. */
final class WeightedTask implements Model.Task {
    /** Rounding may cost this share of the score. */
    private static final double ROUNDING_COST = 5e-10;

    private static final long BYTES_PER_POINT = 130;
    private static final long BYTES_PER_SITE = 400;

    private final WeightedPoints crowd;
    private final @Nullable Region region;
    private final int count;
    private final double[] fixed;
    private final double weight;

    WeightedTask(WeightedPoints crowd, @Nullable Region region, int count, double[] fixed) {
        this.crowd = crowd;
        this.region = region;
        this.count = count;
        this.fixed = fixed;
        double sum = 0;
        for (int point = 0; point < crowd.size(); point++) {
            sum += crowd.weight(point);
        }
        weight = sum;
    }

    @Override
    public long bytes() {
        return BYTES_PER_POINT * crowd.size() + BYTES_PER_SITE * (count + fixed.length / 2);
    }

    @Override
    public SearchSpace problem() {
        return new PointsSpace(crowd, count, fixed, region == null ? AllowedArea.NONE : region::confine);
    }

    @Override
    public double meanDistance(double value) {
        return value / weight;
    }

    @Override
    public double[] points(double[] variables) {
        return variables;
    }

    /**
     * Rounding a site costs at most its weight times the way it moves. So a site on a demand point with few decimals
     * costs nothing, and where every point has its own site they are all spelt in full.
     */
    @Override
    public int decimals(double[] sites, double value) {
        double[] all = PointList.joined(sites, fixed);
        SiteIndex index = new SiteIndex(all);
        double[] weights = new double[all.length / 2];
        for (int point = 0; point < crowd.size(); point++) {
            weights[index.nearest(crowd.x(point), crowd.y(point))] += crowd.weight(point);
        }
        int decimals = region == null ? 0 : Rounding.decimalsFor(region, count);
        while (decimals < Placer.MAX_DECIMALS && roundingCost(sites, weights, decimals) > ROUNDING_COST * value) {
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
    public double[] rounded(double[] sites, int decimals) {
        return Rounding.of(sites, decimals, region);
    }
}
