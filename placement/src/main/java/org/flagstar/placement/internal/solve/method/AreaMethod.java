package org.flagstar.placement.internal.solve.method;

import java.util.OptionalInt;
import org.flagstar.placement.internal.continuous.area.RegionSpace;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;

/** Places sites in the area that they serve, on that area's flat map. */
final class AreaMethod implements FreeSitesMethod {
    // These are from the least heaps in which 300,000 points were placed.
    static final long BYTES_PER_SITE = 530;
    private static final long BYTES_PER_CONFINED_SITE = 630;

    private final MappedRegion region;
    private final Region onMap;
    private final int count;
    private final double[] fixed;

    AreaMethod(MappedRegion region, int count, double[] fixed) {
        this.region = region;
        this.count = count;
        this.fixed = fixed;
        onMap = region.onMap();
    }

    @Override
    public long bytes() {
        return (count + fixed.length / 2) * (onMap.isRectangle() ? BYTES_PER_SITE : BYTES_PER_CONFINED_SITE);
    }

    @Override
    public SearchSpace space() {
        return RegionSpace.of(onMap, count, fixedInEngine());
    }

    @Override
    public double meanDistance(double value) {
        return onMap.meanDistance(value);
    }

    @Override
    public double[] sites(double[] variables) {
        return region.map().fromMap(onMap.frame().toCaller(variables));
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        return region.roundFromMap(
                onMap.frame().toCaller(best.variables()), Rounding.decimalsFor(onMap, count), decimals);
    }

    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return BoundTask.ofArea(onMap.outline(), best.variables(), fixedInEngine(), best.value());
    }

    private double[] fixedInEngine() {
        return onMap.frame().toEngine(region.map().toMap(fixed));
    }

    @Override
    public boolean isWorthProving(double mean) {
        return !MomentBound.isTight(onMap, count + fixed.length / 2, mean);
    }
}
