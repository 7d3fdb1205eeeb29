package org.flagstar.placement.internal.solve.method.free;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.weber.SurfaceWeberSpace;
import org.flagstar.placement.internal.continuous.weber.WeberSpace;
import org.flagstar.placement.internal.continuous.weber.WeberTerms;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.locationtech.jts.geom.Coordinate;

/**
 * Solves the multi-source Weber problem on an ellipsoid, with sites anywhere or in a region. The search's variables are
 * the sites on one flat map of the surface.
 */
record SurfaceWeberMethod(Problem problem, PointDemand demand, int count, Embedding surface, double totalWeight)
        implements PointsMethod {
    private static final long BYTES_PER_POINT = 200;

    /** A site that is within this share of the surface's radius of a demand point is on that point. */
    private static final double COINCIDENT = 1e-12;

    /** The most that a trip to the map and back moves a position, in the same unit. It is worst at the antipode. */
    private static final double MAX_MAP_ERROR = 3e-6;

    SurfaceWeberMethod(Problem problem, PointDemand demand, int count, Embedding surface) {
        this(
                problem,
                demand,
                count,
                surface,
                Arrays.stream(demand.scaledWeights()).sum());
    }

    @Override
    public long estimatedBytes() {
        return BYTES_PER_POINT * demand.weights().length + WeberMethod.BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public SearchSpace space() {
        double[] weights = demand.scaledWeights();
        double[] onMap = surface.toMap(demand.xy());
        double[] positions = surface.toSurface(demand.xy());
        double[] fixed = problem.fixed().xy();
        return new SurfaceWeberSpace(
                new WeberSpace(
                        WeightedPoints.of(onMap, weights),
                        count,
                        surface.toMap(fixed),
                        problem.allowed().onMap(),
                        WeberTerms.of(problem.objective(), demand)),
                surface.meanScaleError(positions, weights),
                surface,
                WeightedPoints.onSurface(positions, onMap, weights),
                surface.toSurface(fixed),
                surface.allowed());
    }

    @Override
    public double[] variables(double[] sites) {
        return surface.toMap(sites);
    }

    @Override
    public double meanDistance(double value) {
        return value / totalWeight;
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
        int[] pointOf = coincidentPoints(surface.lift(best.variables()));
        List<Coordinate> exact = new ArrayList<>();
        List<Coordinate> toRound = new ArrayList<>();
        for (int site = 0; site < sites.size(); site++) {
            boolean isOnPoint = pointOf[site] >= 0;
            (isOnPoint && decimals.isEmpty() ? exact : toRound)
                    .add(isOnPoint ? points.get(pointOf[site]) : sites.get(site));
        }
        double[] kept = surface.inRange(PointList.interleaved(exact));
        int enough = Math.max(surface.decimals(), DecimalGrid.placesOf(kept));
        RoundedSites rounded = problem.allowed().round(PointList.interleaved(toRound), enough, decimals);
        return new RoundedSites(PointList.joined(kept, rounded.xy()), rounded.decimals());
    }

    /** Returns, for each site's x, y and z, the demand point that it is on and may stay on, or −1. */
    private int[] coincidentPoints(double[] sites) {
        SiteIndex index = new SiteIndex(sites, 3);
        double radius = Vectors.distance(sites, 0, new double[3]);
        int[] pointOf = new int[sites.length / 3];
        double[] gaps = new double[pointOf.length];
        Arrays.fill(pointOf, -1);
        Arrays.fill(gaps, COINCIDENT * radius);
        for (int i = 0; i < demand.weights().length; i++) {
            int point = i;
            double[] xy = Arrays.copyOfRange(demand.xy(), 2 * point, 2 * point + 2);
            double[] position = surface.toSurface(xy);
            index.within(position[0], position[1], position[2], MAX_MAP_ERROR * radius, site -> {
                double[] throughMap = surface.lift(surface.flatten(position));
                double gap =
                        Math.min(Vectors.distance(sites, site, position), Vectors.distance(sites, site, throughMap));
                if (gap < gaps[site]
                        && demand.weights()[point] > 0
                        && problem.allowed().allows(xy[0], xy[1])) {
                    gaps[site] = gap;
                    pointOf[site] = point;
                }
            });
        }
        return pointOf;
    }

    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return BoundTask.ofPoints(
                surface.toDomain(demand.xy()),
                demand.scaledWeights(),
                surface.domain(),
                surface.toDomain(sites(best.variables())),
                surface.toDomain(problem.fixed().xy()));
    }
}
