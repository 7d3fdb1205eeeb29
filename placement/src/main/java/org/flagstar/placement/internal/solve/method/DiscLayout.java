package org.flagstar.placement.internal.solve.method;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.discs.AreaTask;
import org.flagstar.placement.internal.continuous.discs.DensityTask;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.locationtech.jts.geom.Geometry;

/**
 * An area or a density with free sites, as a {@link DiscTask} on the demand's flat map, and the way back to the caller's
 * coordinates. Immutable.
 *
 * @param extent the area, or one that holds the density
 * @param support a task with demand in the same places, whatever its weight, which may be quicker to cover
 */
record DiscLayout(Problem problem, MappedRegion extent, Frame frame, DiscTask task, DiscTask support) {
    private static final int SPARE_DECIMALS = 4;

    /** Polygons that all have one density are solved as the area that they make up. */
    static DiscLayout of(Problem problem, int count) {
        Optional<DensityDemand> density =
                problem.demand() instanceof DensityDemand own ? Optional.of(own) : Optional.empty();
        MappedRegion extent =
                density.map(DensityDemand::extent).orElseGet(() -> ((AreaDemand) problem.demand()).region());
        Region area = extent.onMap();
        Optional<DensityDemand> uneven =
                density.filter(own -> !own.density().isEvenOver(area.outline().area()));
        Frame frame = uneven.map(DensityDemand::frame).orElse(area.frame());
        double[] fixed = frame.toEngine(extent.map().toMap(problem.fixed().xy()));
        Outline allowed = problem.allowed()
                .region()
                .map(region -> frame.equals(area.frame()) && isSame(region, extent)
                        ? area.outline()
                        : outlineOf(extent.map().toMap(region.outline()), frame))
                .orElseGet(() -> Outline.rectangle(1.1, 1.1));
        DiscTask task = uneven.isPresent()
                ? new DensityTask(uneven.get().density(), allowed, count, fixed)
                : new AreaTask(area, allowed, count, fixed);
        boolean isFilled = uneven.isPresent() && uneven.get().density().fillsPolygons() && frame.equals(area.frame());
        return new DiscLayout(
                problem, extent, frame, task, isFilled ? new AreaTask(area, allowed, count, fixed) : task);
    }

    private static boolean isSame(MappedRegion one, MappedRegion other) {
        return one.equals(other) || one.outline().equalsNorm(other.outline());
    }

    private static Outline outlineOf(Geometry onMap, Frame frame) {
        List<double[]> rings = new Frame(frame.centreX(), frame.centreY(), frame.unit(), false).ringsOf(onMap);
        if (rings.isEmpty()) {
            throw NoteCode.OUT_OF_RANGE.refusal("the region is too small for its distance from the demand");
        }
        // Read backwards, a ring has x and y swapped, and still has the inside on its left.
        UnaryOperator<double[]> transposed = ring -> IntStream.range(0, ring.length)
                .mapToDouble(at -> ring[ring.length - 1 - at])
                .toArray();
        return new Outline(frame.transposed() ? rings.stream().map(transposed).toList() : rings);
    }

    /** A reach in the engine's unit. */
    double radiusOf(double reach) {
        if (!(reach / frame.unit() > 1e-9)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the reach is too short to cover any of the area");
        }
        return reach / frame.unit();
    }

    /** The radius that the search uses, which keeps a little to spare for rounding. */
    double innerRadiusOf(double reach) {
        double radius = radiusOf(reach);
        return radius * (1 - (isOwnRegion() ? 1e-7 : Math.min(1e-3, Math.max(1e-7, 2e-9 / radius))));
    }

    /** Whether the demand is an area that the sites must stay in. */
    boolean isOwnRegion() {
        return problem.demand() instanceof AreaDemand && problem.allowed() instanceof AllowedSites.InRegion;
    }

    double[] toCaller(double[] variables) {
        return extent.map().fromMap(frame.toCaller(variables));
    }

    double[] toEngine(double[] xy) {
        return frame.toEngine(extent.map().toMap(xy));
    }

    RoundedSites round(double[] variables, OptionalInt decimals) {
        if (!isOwnRegion()) {
            return problem.allowed()
                    .round(
                            toCaller(variables),
                            AggregatedDemand.decimalsFor(extent.outline().getEnvelopeInternal()),
                            decimals);
        }
        int enough = Rounding.decimalsFor(extent.onMap(), variables.length / 2)
                + (extent.onMap().isRectangle() ? SPARE_DECIMALS : 0);
        return extent.roundFromMap(frame.toCaller(variables), Math.min(Ranges.MAX_DECIMALS, enough), decimals);
    }
}
