package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.job.demand.DensityShapes;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.projection.DisplayMap;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Projects a job's regions and demand onto one plane for drawing. It needs no sites, so it can be drawn before a
 * search. Immutable.
 *
 * <p>Planar data and a single small region of uniform demand are drawn on the plane that they were solved on. Other
 * data on the Earth has a projection for each part, or none, and so is drawn on a common {@link DisplayMap}.
 */
public final class ProblemMap {
    /**
     * Excluded areas are drawn this share of the served area's extent beyond it, which is about as far as a map
     * reaches.
     */
    private static final double EXCLUDED_MARGIN = 0.3;

    private final JobContext context;
    private final List<JobPart> parts;
    private final List<Geometry> regions;

    /** Null unless the demand is a density. */
    private final @Nullable MappedRegion extent;

    private final @Nullable DensityDemand density;
    /** Null unless the demand is points. */
    private final @Nullable PointDemand points;

    /** The plane that the first part was solved on. */
    private final FlatMap solverPlane;

    /** Null if that plane is the one to draw on. */
    private final @Nullable DisplayMap display;

    public ProblemMap(JobContext context, List<JobPart> parts) {
        this.context = context;
        this.parts = parts;
        Optional<MappedRegion> first = parts.get(0).region();
        DemandModel demand = context.demand().modelIn(first);
        points = demand instanceof PointDemand weighted ? weighted : null;
        density = demand instanceof DensityDemand continuous ? continuous : null;
        extent = density == null ? null : density.extent();
        solverPlane = first.map(MappedRegion::map).orElse(FlatMap.IDENTITY);
        if (context.straightDistance() instanceof EarthDistance ground
                && (parts.size() > 1
                        || !(demand instanceof AreaDemand)
                        || demand.onGround().isPresent())) {
            List<Geometry> areas = new ArrayList<>();
            if (extent != null) {
                areas.add(extent.outline());
            }
            if (points != null) {
                areas.add(ground.boxAround(points.xy()));
            }
            areas.addAll(ofEachRegion(parts, MappedRegion::outline));
            display = ground.displayOf(areas);
            regions = ofEachRegion(parts, display::project);
        } else {
            display = null;
            regions = ofEachRegion(parts, region -> region.onMap().geometry());
        }
    }

    private List<Geometry> ofEachRegion(List<JobPart> parts, Function<MappedRegion, Geometry> area) {
        try (Workers workers = new Workers(context.threads())) {
            return workers.map(parts.size(), part -> parts.get(part).region().map(area)).stream()
                    .flatMap(Optional::stream)
                    .toList();
        }
    }

    /** One area for each part that has a region. */
    public List<Geometry> regions() {
        return new LazyList<>(regions.size(), index -> regions.get(index).copy());
    }

    /** The areas that the sites' cells divide: the density's extent, the regions, or else a box around the demand. */
    public List<Geometry> servedAreas() {
        if (extent != null) {
            return List.of(from(extent.map(), extent.onMap().geometry()));
        }
        return points != null && regions.isEmpty()
                ? List.of(from(FlatMap.IDENTITY, context.straightDistance().boxAround(points.xy())))
                : regions();
    }

    /** The excluded areas, as far as they lie in or near what is served. */
    public List<Geometry> excluded() {
        Envelope box = new Envelope();
        if (!context.excluded().isEmpty()) {
            ofEachRegion(parts, MappedRegion::outline).forEach(area -> box.expandToInclude(area.getEnvelopeInternal()));
            Optional.ofNullable(extent)
                    .ifPresent(area -> box.expandToInclude(area.outline().getEnvelopeInternal()));
            Optional.ofNullable(points).ifPresent(demand -> new PointList(demand.xy()).forEach(box::expandToInclude));
            box.expandBy(EXCLUDED_MARGIN * box.maxExtent());
        }
        return box.isNull()
                ? List.of()
                : context.excluded().within(box).stream()
                        .map(area -> from(FlatMap.IDENTITY, area))
                        .toList();
    }

    /** The points of a weighted demand, in their layer's order; else none. */
    public List<Coordinate> demand() {
        return points == null ? List.of() : new PointList(toMap(points.xy()));
    }

    /** The demand on this map, with a density aggregated to about so many points; null for uniform demand. */
    public @Nullable PointDemand demandAsPoints(int patches) {
        PointDemand demand = density != null ? SpatialDemand.centres(density, patches) : points;
        return demand == null
                ? null
                : new PointDemand(toMap(demand.xy()), density != null ? demand.weights() : weights());
    }

    /** The weights of the {@link #demand}; 0 for a row that has no location, so that it is not drawn. */
    public double[] weights() {
        double[] weights = points == null ? new double[0] : points.weights().clone();
        context.demand().unlocated().standIns().forEach(row -> weights[row] = 0);
        return weights;
    }

    /** A density, with its polygons or its cells' corners on this map. */
    public Optional<DensityShapes> shapes() {
        return context.demand().shapes().map(continuous -> {
            if (continuous instanceof DensityShapes.Cells cells) {
                return new DensityShapes.Cells(
                        cells.grid().mapped(this::toMap, display == null), cells.areaUnit(), cells.isClipped());
            }
            DensityShapes.Areas areas = (DensityShapes.Areas) continuous;

            return new DensityShapes.Areas(
                    areas.onMap().stream().map(area -> from(areas.map(), area)).toList(),
                    areas.weights(),
                    FlatMap.IDENTITY);
        });
    }

    /** Projects a point of the working coordinate system. */
    public Coordinate toMap(Coordinate point) {
        return new PointList(toMap(new double[] {point.x, point.y})).get(0);
    }

    public Coordinate fromMap(Coordinate point) {
        return display != null
                ? display.unproject(point)
                : new PointList(solverPlane.fromMap(new double[] {point.x, point.y})).get(0);
    }

    /** Whether one scale bar would do for the whole map. */
    public boolean hasEvenScale() {
        return display != null ? display.hasEvenScale() : solverPlane.scaleError() <= DisplayMap.EVEN_SCALE_ERROR;
    }

    double[] toMap(double[] xy) {
        return display != null ? PointList.mapped(xy, display::project) : solverPlane.toMap(xy);
    }

    /** Reprojects from the plane that a part was solved on. */
    Geometry from(FlatMap map, Geometry area) {
        return display != null
                ? display.from(map, area)
                : map.equals(FlatMap.IDENTITY) ? solverPlane.toMap(area) : area;
    }

    Coordinate from(FlatMap map, Coordinate point) {
        return display != null || map.equals(FlatMap.IDENTITY)
                ? new PointList(toMap(map.fromMap(new double[] {point.x, point.y}))).get(0)
                : point;
    }
}
