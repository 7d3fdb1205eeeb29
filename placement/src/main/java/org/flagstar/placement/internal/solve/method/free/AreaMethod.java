package org.flagstar.placement.internal.solve.method.free;

import java.util.OptionalInt;
import org.flagstar.placement.internal.continuous.area.RegionSpace;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;

/** Solves the continuous p-median problem: sites in the area that they serve. It works on the area's flat map. */
public record AreaMethod(MappedRegion region, int count, Sites fixed) implements FreeSitesMethod {
    // These are from the least heaps in which 300,000 sites were placed, in a rectangle and in another shape.
    static final long BYTES_PER_SITE = 530;
    private static final long BYTES_PER_CONFINED_SITE = 630;

    @Override
    public long estimatedBytes() {
        return (count + fixed.count()) * (region.onMap().isRectangle() ? BYTES_PER_SITE : BYTES_PER_CONFINED_SITE);
    }

    @Override
    public SearchSpace space() {
        return RegionSpace.of(region.onMap(), count, fixedInFrame());
    }

    @Override
    public double meanDistance(double value) {
        return region.onMap().meanDistance(value);
    }

    @Override
    public double[] sites(double[] variables) {
        return region.map().fromMap(region.onMap().frame().toCaller(variables));
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        double[] onMap = region.onMap().frame().toCaller(best.variables());
        return region.roundFromMap(onMap, Rounding.decimalsFor(region.onMap(), count), decimals);
    }

    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return BoundTask.ofArea(region.onMap().outline(), best.variables(), fixedInFrame(), best.value());
    }

    private double[] fixedInFrame() {
        return region.onMap().frame().toEngine(region.map().toMap(fixed.xy()));
    }

    @Override
    public boolean isWorthProving(double mean) {
        return !MomentBound.isTight(region.onMap(), count + fixed.count(), mean);
    }
}
