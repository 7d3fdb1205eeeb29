package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundScorer;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * An area or a density that is measured on the ellipsoid. It is divided into its sites' Voronoi cells there or, for
 * equal shares, into the cells of a power diagram on its equal-area map.
 */
final class GroundAssignment extends CachingAssignment {
    private final Problem problem;
    private final MappedRegion extent;
    private final GroundDemand demand;
    private final double weight;
    private final double[] sites;
    private final double unit;

    /** The equal shares; null if all demand goes to its nearest site. */
    private final @Nullable DensityAssignment shares;

    private final GroundScorer scorer;

    // These are made when they are first asked for.
    private @Nullable List<Load> loads;
    private @Nullable IntFunction<Geometry> cells;

    GroundAssignment(Problem problem, GroundDemand demand, double[] sites, @Nullable DensityAssignment shares) {
        this.problem = problem;
        this.demand = demand;
        this.sites = sites;
        this.shares = shares;
        extent = DensityDemand.extentOf(problem.demand());
        weight = problem.demand() instanceof DensityDemand density
                ? density.weight()
                : extent.onMap().area();
        unit = demand.frame().unit();
        scorer = shares == null ? nearest(demand) : shares.scorerOn(demand, shares.density());
    }

    private GroundScorer nearest(GroundDemand served) {
        return new GroundScorer(served, demand.frame().toEngine(extent.map().toMap(sites)));
    }

    @Override
    public Load total(Workers workers) {
        double cost = 0;
        double max = 0;
        for (Load load : loads(workers)) {
            cost += load.weight() / weight * load.meanDistance();
            max = Math.max(max, load.maxDistance());
        }
        return new Load(weight, cost, max);
    }

    @Override
    public List<Load> loads() {
        return loads(Workers.serial());
    }

    /** The map's areas are exact, so the weights are scaled to its total, and equal shares are taken from it. */
    private synchronized List<Load> loads(Workers workers) {
        if (loads == null) {
            List<Load> measured = scorer.loads(workers);
            double all = measured.stream().mapToDouble(Load::weight).sum();
            loads = IntStream.range(0, measured.size())
                    .mapToObj(site -> new Load(
                            shares == null
                                    ? weight * (measured.get(site).weight() / all)
                                    : shares.loads().get(site).weight(),
                            unit * measured.get(site).meanDistance(),
                            unit * measured.get(site).maxDistance()))
                    .toList();
        }
        return loads;
    }

    @Override
    public double[] weightsWithin(double distance) {
        double[] beyond = scorer.weightsBeyond(distance / unit);
        return IntStream.range(0, beyond.length)
                .mapToDouble(site -> loads().get(site).weight() - weight * beyond[site] / demand.weight())
                .toArray();
    }

    @Override
    public double weightWithin(double distance) {
        if (unit * scorer.farthestDistance() <= distance) {
            return weight;
        }
        return weight * Math.max(0, 1 - Math.max(1e-15, scorer.weightBeyond(distance / unit) / demand.weight()));
    }

    /** How each polygon of the demand is served; empty unless it is made of polygons. */
    Optional<ServedRows> rows(double reach) {
        if (!(problem.demand() instanceof DensityDemand density)
                || density.polygons().isEmpty()) {
            return Optional.empty();
        }
        double[] ones = new double[density.polygons().size()];
        Arrays.fill(ones, 1);
        Density uniform = Density.ofPolygons(density.polygons(), ones);
        GroundDemand lifted = GroundDemand.ofDensity(extent, uniform).orElseThrow();
        GroundScorer divider = shares == null ? nearest(lifted) : shares.scorerOn(lifted, uniform);
        return Optional.of(new ServedRows.GroundAreas(divider.sharesOf(ones.length, reach / unit), unit));
    }

    @Override
    public FlatMap map() {
        return shares == null ? FlatMap.IDENTITY : extent.map();
    }

    @Override
    public Geometry cell(int site) {
        return shares == null ? cells().apply(site) : shares.cell(site);
    }

    private synchronized IntFunction<Geometry> cells() {
        if (cells == null) {
            cells = problem.distance().straight().divide(extent.outline(), sites);
        }
        return cells;
    }

    @Override
    public Coordinate farthestDemand(int site) {
        double[] onMap = demand.frame().toCaller(scorer.farthestPoint(site));
        return new PointList(shares == null ? extent.map().fromMap(onMap) : onMap).get(0);
    }

    /** As {@link ServedRows#farthestDistances}. */
    double[] farthestDistances(int[] groups, int count) {
        return Arrays.stream(scorer.farthestDistances(groups, count))
                .map(distance -> unit * distance)
                .toArray();
    }
}
