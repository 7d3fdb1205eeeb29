package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.flagstar.placement.internal.continuous.shares.PowerDiagram;
import org.flagstar.placement.internal.continuous.shares.PowerWeightSolver;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.DensityScorer;
import org.flagstar.placement.internal.geometry.density.PolygonShares;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundScorer;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.RingIndex;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * A density, divided into its sites' Voronoi cells or, for equal shares, into the cells of a power diagram. Both are on
 * the density's flat map.
 */
public final class DensityAssignment extends CachingAssignment {
    private final DensityDemand demand;

    /** The length on the map of one unit of the density's frame, in which the scorer measures. */
    private final double unit;

    private final DensityScorer scorer;

    /** The cells of equal shares; null for nearest sites. */
    private final @Nullable PowerDiagram diagram;

    private final Supplier<IntFunction<Geometry>> cellMaker;
    // Most runs need only the total, so these are made when they are first asked for.
    private @Nullable List<Load> loads;
    private @Nullable IntFunction<Geometry> cells;

    private DensityAssignment(
            DensityDemand demand,
            DensityScorer scorer,
            @Nullable PowerDiagram diagram,
            Supplier<IntFunction<Geometry>> cellMaker) {
        this.diagram = diagram;
        this.demand = demand;
        this.scorer = scorer;
        this.cellMaker = cellMaker;
        unit = demand.frame().unit();
    }

    static DensityAssignment toNearest(DensityDemand demand, double[] sites) {
        // The frame puts the whole extent within 1 of its centre.
        return new DensityAssignment(
                demand,
                new DensityScorer(
                        demand.density(),
                        demand.toEngine(sites),
                        Math.max(1, demand.density().radius())),
                null,
                () -> new AreaAssignment(demand.extent(), sites)::cell);
    }

    static DensityAssignment inEqualShares(DensityDemand demand, double[] sites, Workers workers) {
        PowerDiagram diagram = PowerWeightSolver.of(demand.density(), demand.box(), demand.toEngine(sites), workers);
        return new DensityAssignment(demand, new DensityScorer(demand.density(), diagram), diagram, () -> {
            RingIndex extent = new RingIndex(demand.extent().onMap().geometry());
            return site -> extent.within(demand.frame().toCaller(diagram.corners(site)));
        });
    }

    @Override
    public Load total(Workers workers) {
        DensityScorer.Totals total = scorer.total(workers);
        return new Load(
                demand.weight(), unit * total.integral() / demand.density().weight(), unit * total.maxDistance());
    }

    @Override
    public synchronized List<Load> loads() {
        if (loads == null) {
            loads = scorer.each().stream()
                    .map(served -> served.weight() == 0
                            ? Load.NONE
                            : new Load(
                                    demand.weightUnit() * served.weight(),
                                    unit * served.integral() / served.weight(),
                                    unit * served.maxDistance()))
                    .toList();
        }
        return loads;
    }

    @Override
    public double[] weightsWithin(double distance) {
        return Arrays.stream(scorer.weightsWithin(distance / unit))
                .map(weight -> demand.weightUnit() * weight)
                .toArray();
    }

    @Override
    public double weightWithin(double distance) {
        return demand.weightUnit() * scorer.weightWithin(distance / unit);
    }

    Density density() {
        return demand.density();
    }

    /** Measures these equal shares on the ellipsoid, for a demand that is this density on the map. */
    GroundScorer scorerOn(GroundDemand ground, Density onMap) {
        return new GroundScorer(ground, onMap, Objects.requireNonNull(diagram));
    }

    /** How many polygons the demand is made of; 0 for a raster. */
    int polygonCount() {
        return demand.polygons().size();
    }

    PolygonShares polygonShares(double reach) {
        return scorer.sharesOf(demand.polygons(), unit, reach);
    }

    @Override
    public FlatMap map() {
        return demand.extent().map();
    }

    @Override
    public Geometry cell(int site) {
        return cells().apply(site);
    }

    private synchronized IntFunction<Geometry> cells() {
        if (cells == null) {
            cells = cellMaker.get();
        }
        return cells;
    }

    @Override
    public Coordinate farthestDemand(int site) {
        return new PointList(demand.frame().toCaller(scorer.farthestPoint(site))).get(0);
    }

    /** As {@link ServedRows#farthestDistances}. */
    double[] farthestDistances(int[] groups, int count) {
        return Arrays.stream(scorer.farthestDistances(groups, count))
                .map(distance -> unit * distance)
                .toArray();
    }
}
