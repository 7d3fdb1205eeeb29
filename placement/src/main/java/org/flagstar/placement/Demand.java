package org.flagstar.placement;

import java.util.List;
import org.flagstar.placement.internal.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * What points are to serve: every spot of a region in the plane, all alike, or some weighted points.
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
    public static final double MIN_SIZE = 1e-15;

    /** The greatest width or height of a region. */
    public static final double MAX_SIZE = 1e15;

    private final Model model;

    private Demand(Model model) {
        this.model = model;
    }

    /**
     * Uniform demand over 0 ≤ x ≤ width, 0 ≤ y ≤ height.
     *
     * @throws IllegalArgumentException unless both sizes are from {@link #MIN_SIZE} to {@link #MAX_SIZE}
     */
    public static Demand rectangle(double width, double height) {
        return new Demand(new UniformModel(
                Region.rectangle(new Envelope(0, checkedSize("width", width), 0, checkedSize("height", height)))));
    }

    /**
     * Uniform demand over a polygon or multipolygon, which may be concave and have holes. It is copied, and its
     * coordinates are taken as planar.
     *
     * @throws IllegalArgumentException unless it is valid and not empty, and as wide and high as a rectangle may be
     */
    public static Demand uniform(Geometry area) {
        return new Demand(new UniformModel(regionOf(area)));
    }

    /**
     * Demand at points, such as towns with their populations. Sites may go anywhere in the plane. Repeated points add
     * their weights, and a point of weight 0 counts for nothing. Both arguments are copied.
     *
     * @throws IllegalArgumentException unless there is one finite weight from 0 up for each point, one at least is above
     *     0, and no coordinate is larger than {@link #MAX_SIZE}
     */
    public static Demand weighted(List<Coordinate> points, double[] weights) {
        return new Demand(WeightedModel.of(PointList.interleaved(points), weights));
    }

    /**
     * The same weighted points, with sites allowed only in an area. The points themselves may lie outside it.
     *
     * @throws IllegalArgumentException as {@link #uniform} does
     * @throws IllegalStateException unless this demand is {@linkplain #weighted weighted}
     */
    public Demand within(Geometry area) {
        return new Demand(weightedModel().within(regionOf(area)));
    }

    private WeightedModel weightedModel() {
        if (model instanceof WeightedModel weighted) {
            return weighted;
        }
        throw new IllegalStateException("this needs a demand of weighted points");
    }

    private static Region regionOf(Geometry area) {
        ValidPolygons polygons = new ValidPolygons(area);
        checkedSize("region's width", area.getEnvelopeInternal().getWidth());
        checkedSize("region's height", area.getEnvelopeInternal().getHeight());
        return Region.of(polygons);
    }

    private static double checkedSize(String name, double size) {
        if (!(size >= MIN_SIZE && size <= MAX_SIZE)) {
            throw new IllegalArgumentException("the " + name + " must be from 1e-15 to 1e15, not " + size);
        }
        return size;
    }

    /**
     * Scores any points exactly, to about ten digits. They may repeat, line up, or lie outside.
     *
     * @throws IllegalArgumentException if there is no point, or a coordinate is not finite
     */
    public Score score(List<Coordinate> points) {
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            return model.score(PointList.interleaved(points), workers);
        }
    }

    /**
     * The mean distance from the midpoints of a grid, as the Code Golf question "The Star-Spangled Code Challenge"
     * defines its score with 100 cells a unit. The numbers of columns and rows are rounded, halves to even.
     *
     * @throws IllegalArgumentException as {@link #score} does, if the region is no rectangle, or if the grid has no
     *     cell or over 100 million
     */
    public double gridMeanDistance(List<Coordinate> points, double cellsPerUnit) {
        return new Scorer(rectangle("the grid figure"), PointList.interleaved(points)).gridMeanDistance(cellsPerUnit);
    }

    /**
     * Each point's own part of the demand, in the order given. Of repeated points, the first gets it all. For weighted
     * points without a region, the polygons divide a box a little larger than theirs.
     *
     * @throws IllegalArgumentException as {@link #score} does
     */
    public List<Cell> cells(List<Coordinate> points) {
        return model.cells(PointList.interleaved(points));
    }

    /**
     * For each weighted point, in the order given, the index of its nearest site; the first, if several are as near.
     *
     * @throws IllegalArgumentException as {@link #score} does
     * @throws IllegalStateException unless this demand is {@linkplain #weighted weighted}
     */
    public int[] nearest(List<Coordinate> sites) {
        return weightedModel().nearest(PointList.interleaved(sites));
    }

    /** Whether the point lies in the region or on its edge. The test is exact. Without a region, all do. */
    public boolean covers(Coordinate point) {
        Region region = model.region();
        return region == null || region.covers(point.x, point.y);
    }

    /**
     * Rounds points that lie in or just beside the region to nearby ones that it {@link #covers}, in the same order.
     *
     * @throws IllegalArgumentException if the decimals are too few for that, or not from 0 to
     *     {@link Placer#MAX_DECIMALS}
     */
    public List<Coordinate> round(List<Coordinate> points, int decimals) {
        return new PointList(Rounding.of(PointList.interleaved(points), Placer.checkedDecimals(decimals), model.region()));
    }

    Model model() {
        return model;
    }

    /** The region, for something that only uniform demand over a rectangle has. */
    Region rectangle(String subject) {
        if (model instanceof UniformModel uniform && uniform.region().isRectangle()) {
            return uniform.region();
        }
        throw new IllegalArgumentException(subject + " is defined only for a rectangle");
    }
}
