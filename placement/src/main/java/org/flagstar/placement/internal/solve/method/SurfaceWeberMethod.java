package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.weber.PointsSpace;
import org.flagstar.placement.internal.continuous.weber.SurfaceSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Coordinate;

/** Places sites for weighted points on a curved surface, anywhere or in a region. */
final class SurfaceWeberMethod implements FreeSitesMethod {
    private static final long BYTES_PER_POINT = 200;

    /** As a share of the surface's radius: a site this near to a demand point is on it. */
    private static final double SAME_SPOT = 1e-12;

    /** The same for the most that the way to the flat map and back moves a position, which it does opposite the centre. */
    private static final double MOST_SHIFT = 3e-6;

    private final PointDemand demand;
    private final AllowedSites allowed;
    private final int count;
    private final double[] fixed;
    private final Embedding surface;
    private final double weight;

    SurfaceWeberMethod(PointDemand demand, AllowedSites allowed, int count, double[] fixed, Embedding surface) {
        this.demand = demand;
        this.allowed = allowed;
        this.count = count;
        this.fixed = fixed;
        this.surface = surface;
        weight = Arrays.stream(demand.scaledWeights()).sum();
    }

    @Override
    public long bytes() {
        return BYTES_PER_POINT * demand.weights().length + WeberMethod.BYTES_PER_SITE * (count + fixed.length / 2);
    }

    @Override
    public SearchSpace space() {
        double[] weights = demand.scaledWeights();
        double[] onMap = surface.toMap(demand.xy());
        double[] positions = surface.toSurface(demand.xy());
        return new SurfaceSpace(
                new PointsSpace(WeightedPoints.of(onMap, weights), count, surface.toMap(fixed), allowed.onMap()),
                surface.meanScaleError(positions, weights),
                surface,
                WeightedPoints.onSurface(positions, onMap, weights),
                surface.toSurface(fixed),
                surface.allowed());
    }

    @Override
    public double meanDistance(double value) {
        return value / weight;
    }

    @Override
    public double[] sites(double[] variables) {
        return surface.fromMap(variables);
    }

    /** A site on a demand point keeps that point's own coordinates, unless the decimals are given. */
    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        List<Coordinate> sites = new PointList(sites(best.variables()));
        List<Coordinate> points = new PointList(demand.xy());
        int[] under = pointsUnder(surface.lift(best.variables()));
        List<Coordinate> exact = new ArrayList<>();
        List<Coordinate> free = new ArrayList<>();
        for (int site = 0; site < count; site++) {
            boolean isOnPoint = under[site] >= 0;
            (isOnPoint && decimals.isEmpty() ? exact : free).add(isOnPoint ? points.get(under[site]) : sites.get(site));
        }
        double[] kept = surface.inRange(PointList.interleaved(exact));
        int enough = Math.max(surface.decimals(), DecimalGrid.placesOf(kept));
        RoundedSites rounded = allowed.round(PointList.interleaved(free), enough, decimals);
        return new RoundedSites(PointList.joined(kept, rounded.xy()), rounded.decimals());
    }

    /** For each site, the demand point that it is on and may stay on, or -1. */
    private int[] pointsUnder(double[] sites) {
        SiteIndex index = new SiteIndex(sites, 3);
        double radius = chord(sites, 0, new double[3]);
        int[] under = new int[count];
        double[] gaps = new double[count];
        Arrays.fill(under, -1);
        Arrays.fill(gaps, SAME_SPOT * radius);
        for (int i = 0; i < demand.weights().length; i++) {
            int point = i;
            double[] xy = Arrays.copyOfRange(demand.xy(), 2 * point, 2 * point + 2);
            double[] position = surface.toSurface(xy);
            index.within(position[0], position[1], position[2], MOST_SHIFT * radius, site -> {
                double gap = Math.min(
                        chord(sites, site, position), chord(sites, site, surface.lift(surface.flatten(position))));
                if (gap < gaps[site] && demand.weights()[point] > 0 && allowed.allows(xy[0], xy[1])) {
                    gaps[site] = gap;
                    under[site] = point;
                }
            });
        }
        return under;
    }

    private static double chord(double[] sites, int site, double[] position) {
        double dx = sites[3 * site] - position[0];
        double dy = sites[3 * site + 1] - position[1];
        double dz = sites[3 * site + 2] - position[2];
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return BoundTask.ofPoints(
                surface.toDomain(demand.xy()),
                demand.scaledWeights(),
                surface.domain(),
                surface.toDomain(sites(best.variables())),
                surface.toDomain(fixed));
    }
}
