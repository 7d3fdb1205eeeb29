package org.flagstar.placement.internal.solve.method.free;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.discs.AreaTask;
import org.flagstar.placement.internal.continuous.discs.DensityTask;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.continuous.discs.GroundTask;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;

/**
 * A problem with free sites and a continuous demand, posed as a {@link DiscTask}, and the conversions between the
 * caller's coordinates and the task's. Those are on the demand's flat map, normalised by a frame. Immutable.
 *
 * @param extent the area, or one that holds the density
 * @param fullCoverTask a task with demand in the same places, whatever its weight, which may be quicker to cover
 */
public record DiscMapping(Problem problem, MappedRegion extent, Frame frame, DiscTask task, DiscTask fullCoverTask) {
    /** Rounding costs a radius at first order, so sites in a rectangle get more decimals than they do for the mean. */
    private static final int EXTRA_DECIMALS = 4;

    /** The side, in the frame, of the square that holds sites that have no region. The demand's longer side is 1. */
    private static final double OPEN_SIDE = 1.1;

    /**
     * The length, in the frame, by which a search shrinks the radius. More survives coarser rounding, and covers less.
     */
    private static final double ROUNDING_MARGIN = 2e-9;

    /** The least share of the radius that the margin is. It is the whole margin for sites in their own area. */
    private static final double MIN_MARGIN_SHARE = 1e-7;

    /** The greatest such share, so that a very short radius is not lost to its margin. */
    private static final double MAX_MARGIN_SHARE = 1e-3;

    /** Poses the task. Polygons that all have one density become the area that they make up. */
    public static DiscMapping of(Problem problem, int count) {
        DensityDemand density = problem.demand() instanceof DensityDemand own ? own : null;
        MappedRegion extent = DensityDemand.extentOf(problem.demand());
        Region area = extent.onMap();
        DensityDemand uneven = density != null
                        && !density.density().isUniformOver(area.outline().area())
                ? density
                : null;
        Frame frame = uneven != null ? uneven.frame() : area.frame();
        boolean isAreasFrame = frame.equals(area.frame());
        double[] fixed = frame.toEngine(extent.map().toMap(problem.fixed().xy()));
        Outline allowed = problem.allowed()
                .region()
                .map(region -> isAreasFrame && isSame(region, extent)
                        ? area.outline()
                        : outlineOf(region, extent.map(), frame))
                .orElseGet(() -> Outline.rectangle(OPEN_SIDE, OPEN_SIDE));
        DiscTask task = uneven != null
                ? new DensityTask(uneven.density(), allowed, count, fixed)
                : new AreaTask(area, allowed, count, fixed);
        boolean fillsArea = uneven != null && uneven.density().fillsPolygons() && isAreasFrame;
        DiscTask measured = measured(task, problem.demand(), extent);
        return new DiscMapping(
                problem,
                extent,
                frame,
                measured,
                fillsArea ? measured(new AreaTask(area, allowed, count, fixed), problem.demand(), extent) : measured);
    }

    /** Returns the task on the ellipsoid, if the demand is measured there. */
    private static DiscTask measured(DiscTask onMap, DemandModel demand, MappedRegion extent) {
        return demand.onGround()
                .<DiscTask>map(ground -> new GroundTask(
                        onMap, ground, extent.map().scaleError(), extent.map().typicalScaleError()))
                .orElse(onMap);
    }

    private static boolean isSame(MappedRegion one, MappedRegion other) {
        return one.equals(other) || one.outline().equalsNorm(other.outline());
    }

    /** Returns the outline of the sites' region on the demand's map, in the demand's frame. */
    static Outline outlineOf(MappedRegion region, FlatMap map, Frame frame) {
        List<double[]> rings =
                new Frame(frame.centreX(), frame.centreY(), frame.unit(), false).ringsOf(map.toMap(region.outline()));
        if (rings.isEmpty()) {
            throw NoteCode.OUT_OF_RANGE.refusal("the region is too small for its distance from the demand");
        }
        // Read backwards, a ring has x and y swapped, and still has the inside on its left.
        UnaryOperator<double[]> transposed = ring -> IntStream.range(0, ring.length)
                .mapToDouble(at -> ring[ring.length - 1 - at])
                .toArray();
        return new Outline(frame.transposed() ? rings.stream().map(transposed).toList() : rings);
    }

    /** Converts a reach to the frame's unit. */
    public double radiusOf(double reach) {
        if (!(reach / frame.unit() > 1e-9)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the reach is too short to cover any of the area");
        }
        return reach / frame.unit();
    }

    /** Returns the slightly smaller radius that a search uses, so that rounding the sites uncovers nothing. */
    public double searchRadiusOf(double reach) {
        double radius = radiusOf(reach);
        return radius
                * (1
                        - (hasSitesInOwnArea()
                                ? MIN_MARGIN_SHARE
                                : Math.min(MAX_MARGIN_SHARE, Math.max(MIN_MARGIN_SHARE, ROUNDING_MARGIN / radius))));
    }

    /** Whether the demand is an area that the sites must stay in. */
    public boolean hasSitesInOwnArea() {
        return problem.demand() instanceof AreaDemand && problem.allowed() instanceof AllowedSites.InRegion;
    }

    public double[] toCaller(double[] variables) {
        return extent.map().fromMap(frame.toCaller(variables));
    }

    public double[] toTask(double[] xy) {
        return frame.toEngine(extent.map().toMap(xy));
    }

    /** Returns sites in the caller's coordinates, rounded to allowed positions. */
    public RoundedSites round(double[] variables, OptionalInt decimals) {
        if (!hasSitesInOwnArea()) {
            int enough = AggregatedDemand.decimalsFor(extent.outline().getEnvelopeInternal());
            return problem.allowed().round(toCaller(variables), enough, decimals);
        }
        int enough = Rounding.decimalsFor(extent.onMap(), variables.length / 2)
                + (extent.onMap().isRectangle() ? EXTRA_DECIMALS : 0);
        return extent.roundFromMap(frame.toCaller(variables), Math.min(Ranges.MAX_DECIMALS, enough), decimals);
    }
}
