package org.flagstar.placement;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.model.TableDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.assignment.AreaAssignment;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * What the sites are to serve: all of a region in the plane, evenly; weighted points; a density, given as weighted
 * polygons or a raster; or the rows of a matrix of costs.
 *
 * <pre>{@code
 * Demand canton = Demand.rectangle(1.4, 1.0);
 * double mean = canton.score(List.of(new Coordinate(0.7, 0.5))).meanDistance(); // 0.462988534216
 * }</pre>
 *
 * <p>Immutable, and safe to use from many threads.
 */
public final class Demand {
    /** The least width or height of a region. */
    public static final double MIN_SIZE = Ranges.MIN_SIZE;

    /** The greatest width or height of a region. */
    public static final double MAX_SIZE = Ranges.MAX_SIZE;

    private final Problem problem;

    private Demand(DemandModel demand, AllowedSites allowed) {
        this(demand, allowed, PlaneDistance.INSTANCE);
    }

    private Demand(DemandModel demand, AllowedSites allowed, Distance distance) {
        problem = new Problem(demand, allowed, distance, new LeastMeanDistance(), AssignmentRule.NEAREST, Sites.NONE);
    }

    private static Demand over(Region area) {
        MappedRegion region = new PlanarRegion(area);
        return new Demand(new AreaDemand(region), new AllowedSites.InRegion(region));
    }

    /**
     * Uniform demand over 0 ≤ x ≤ width, 0 ≤ y ≤ height.
     *
     * @throws IllegalArgumentException unless both sizes are from {@link #MIN_SIZE} to {@link #MAX_SIZE}
     */
    public static Demand rectangle(double width, double height) {
        return over(Region.rectangle(width, height));
    }

    /**
     * Uniform demand over a polygon or multipolygon, which may be concave and have holes. It is copied, and its
     * coordinates are taken as planar.
     *
     * @throws IllegalArgumentException unless it is valid and not empty, and as wide and high as a rectangle may be
     */
    public static Demand uniform(Geometry area) {
        return over(Region.of(area));
    }

    /**
     * Demand at points, such as towns with their populations. Sites may go anywhere in the plane. Repeated points add
     * their weights, and a point of weight 0 counts for nothing. Both arguments are copied.
     *
     * @throws IllegalArgumentException unless there is one finite weight from 0 up for each point, one at least is
     *     above 0, and no coordinate is larger than {@link #MAX_SIZE}
     */
    public static Demand weighted(List<Coordinate> points, double[] weights) {
        return new Demand(new PointDemand(PointList.interleaved(points), weights.clone()), new AllowedSites.Anywhere());
    }

    /**
     * Demand that is spread evenly over each of some polygons, such as census tracts with their populations. Where they
     * overlap, it adds up. Sites may go anywhere in the plane. Both arguments are copied.
     *
     * @throws IllegalArgumentException unless each polygon is as {@link #uniform} needs it, and the weights are as
     *     {@link #weighted} needs them
     */
    public static Demand weightedAreas(List<Geometry> areas, double[] weights) {
        if (areas.isEmpty()) {
            throw NoteCode.EMPTY.refusal("there must be at least one polygon");
        }
        List<Geometry> valid =
                areas.stream().map(area -> Region.of(area).geometry()).toList();
        MappedRegion extent = new PlanarRegion(Region.of(OverlayNGRobust.union(valid)));
        return new Demand(DensityDemand.ofPolygons(extent, valid, weights), new AllowedSites.Anywhere());
    }

    /**
     * Demand that is spread evenly over each cell of a grid. Sites may go anywhere in the plane. The weights are
     * copied.
     *
     * @param bounds the outer edges of the cells
     * @param weights the whole weight of each cell, row by row from the greatest y, as in an image
     * @throws IllegalArgumentException unless the weights fill whole rows, and are as {@link #weighted} needs them
     */
    public static Demand raster(Envelope bounds, int columns, float[] weights) {
        Envelope box = bounds.copy();
        int rows = weights.length / Math.max(1, columns);
        UnaryOperator<double[]> corners = xy -> PointList.mapped(
                xy,
                corner -> new Coordinate(
                        box.getMinX() + box.getWidth() * corner.x / columns,
                        box.getMaxY() - box.getHeight() * corner.y / rows));
        MappedRegion extent = new PlanarRegion(Region.of(new GeometryFactory().toGeometry(box)));
        return new Demand(
                DensityDemand.ofRaster(
                        new WeightGrid(columns, rows, weights.clone(), false, corners, true), extent, false, 1),
                new AllowedSites.Anywhere());
    }

    /**
     * Demand whose costs are known in advance, such as travel times from a router. There are no coordinates: the
     * columns are the candidates, and {@link Placement#chosenCandidates} says which are chosen. Both arguments are
     * copied.
     *
     * <pre>{@code
     * double[][] minutes = {{4, 20, 9}, {15, 3, 8}, {30, 12, 7}};
     * int[] open = Placer.of(Demand.ofCosts(minutes, new double[] {5, 2, 1})).place(2).chosenCandidates(); // 0, 1
     * }</pre>
     *
     * @param costs a row for each demand point and a column for each candidate; infinite where there is no way
     * @param weights one for each row, as {@link #weighted} needs them
     * @throws IllegalArgumentException if the rows differ in length, or a cost is negative, NaN or over
     *     {@link #MAX_SIZE}
     */
    public static Demand ofCosts(double[][] costs, double[] weights) {
        int candidates =
                Ranges.whole("number of candidates", costs.length == 0 ? 0 : costs[0].length, 1, Ranges.MAX_COUNT);
        return ofTable(TableDistance.of(PlaneDistance.INSTANCE, weights.length, candidates, costs), weights);
    }

    /**
     * As {@link #ofCosts(double[][], double[])}, with costs from a function. It is called once for each pair, on this
     * thread and before this method returns, so it may be slow and need not be thread-safe. Only the finite costs take
     * memory.
     *
     * @param candidates how many candidates there are
     * @param weights one for each demand point
     */
    public static Demand ofCosts(PairCosts costs, int candidates, double[] weights) {
        Ranges.whole("number of candidates", candidates, 1, Ranges.MAX_COUNT);
        return ofTable(TableDistance.of(PlaneDistance.INSTANCE, weights.length, candidates, costs), weights);
    }

    private static Demand ofTable(TableDistance table, double[] weights) {
        return new Demand(
                new PointDemand(new double[2 * weights.length], weights.clone()),
                new AllowedSites.AtCandidates(Sites.withoutCoordinates(table.siteCount()), Optional.empty()),
                table);
    }

    /**
     * The same weighted demand, with sites allowed only in an area. The demand itself may lie outside it.
     *
     * @throws IllegalArgumentException as {@link #uniform} does
     * @throws IllegalStateException if this demand is a region, and has no weights
     */
    public Demand within(Geometry area) {
        if (problem.demand() instanceof AreaDemand) {
            throw new IllegalStateException("this needs a demand of weighted points, polygons or cells");
        }
        requireCoordinates();
        return new Demand(problem.demand(), new AllowedSites.InRegion(new PlanarRegion(Region.of(area))));
    }

    /**
     * The same weighted points, each taking so much of a site's capacity in place of its weight. The loads are copied.
     *
     * @throws IllegalArgumentException unless there is one finite load from 0 up for each point
     * @throws IllegalStateException unless this demand is {@linkplain #weighted weighted}
     */
    public Demand withLoads(double[] loads) {
        return new Demand(weightedPoints().withLoads(loads.clone()), problem.allowed(), problem.distance());
    }

    private PointDemand weightedPoints() {
        if (problem.demand() instanceof PointDemand points) {
            return points;
        }
        throw new IllegalStateException("this needs a demand of weighted points");
    }

    /**
     * Scores any points exactly, to about ten digits. They may repeat, line up, or lie outside. All demand goes to its
     * nearest point; {@link Placer#score(List)} scores under other objectives and limits.
     *
     * @throws IllegalArgumentException if there is no point, or a coordinate is not finite
     */
    public Score score(List<Coordinate> points) {
        requireCoordinates();
        return Solver.score(
                        problem,
                        Sites.at(PointList.interleaved(points)),
                        SolverSettings.standard(),
                        false,
                        new Monitor() {})
                .solution()
                .score();
    }

    /**
     * The mean distance from the midpoints of a grid, as the Code Golf question "The Star-Spangled Code Challenge"
     * defines its score with 100 cells a unit. The numbers of columns and rows are rounded, halves to even.
     *
     * @throws IllegalArgumentException as {@link #score} does, if the region is no rectangle, or if the grid has no
     *     cell or over 100 million
     */
    public double gridMeanDistance(List<Coordinate> points, double cellsPerUnit) {
        Set<Choice> chosen = choices();
        chosen.add(Choice.GRID);
        Rules.check(chosen);
        return ((AreaAssignment) assign(PointList.interleaved(points))).gridMeanDistance(cellsPerUnit);
    }

    /**
     * Each point's own part of the demand, in the order given. Of repeated points, the first gets it all. For weighted
     * points without a region, the polygons divide a box a little larger than theirs.
     *
     * @throws IllegalArgumentException as {@link #score} does
     */
    public List<Cell> cells(List<Coordinate> points) {
        double[] sites = PointList.interleaved(points);
        return Cell.allOf(assign(sites), sites);
    }

    /**
     * For each weighted point, in the order given, the index of its nearest site; the first, if several are as near.
     *
     * @throws IllegalArgumentException as {@link #score} does
     * @throws IllegalStateException unless this demand is {@linkplain #weighted weighted}
     */
    public int[] nearest(List<Coordinate> sites) {
        int[] nearest = new int[weightedPoints().weights().length];
        Arrays.setAll(nearest, ((PointAssignment) assign(PointList.interleaved(sites)))::site);
        return nearest;
    }

    /** Whether the point lies in the region or on its edge. The test is exact. Without a region, all do. */
    public boolean covers(Coordinate point) {
        requireCoordinates();
        return problem.allowed().allows(point.x, point.y);
    }

    /**
     * Rounds points that lie in or just beside the region to nearby ones that it {@link #covers}, in the same order.
     *
     * @throws IllegalArgumentException if the decimals are too few for that, or not from 0 to
     *     {@link Placer#MAX_DECIMALS}
     */
    public List<Coordinate> round(List<Coordinate> points, int decimals) {
        return new PointList(problem.allowed()
                .round(PointList.interleaved(points), decimals, OptionalInt.of(Ranges.decimals(decimals)))
                .xy());
    }

    Problem problem() {
        return problem;
    }

    /** What the {@link Rules} should know of this demand. */
    Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (!(problem.demand() instanceof AreaDemand area)) {
            chosen.add(Choice.DEMAND);
        } else if (!area.region().onMap().isRectangle()) {
            chosen.add(Choice.REGION);
        }
        return chosen;
    }

    boolean hasCoordinates() {
        return problem.distance() instanceof StraightDistance;
    }

    void requireCoordinates() {
        if (!hasCoordinates()) {
            throw new IllegalStateException(
                    "a demand of costs has no coordinates; name its candidates by their indices");
        }
    }

    private Assignment assign(double[] sites) {
        requireCoordinates();
        return Assigner.assign(problem, Sites.at(sites), Workers.serial());
    }
}
