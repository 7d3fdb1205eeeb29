package org.flagstar.placement.internal.problem;

import org.flagstar.placement.internal.bound.SpatialDemand;
import org.flagstar.placement.internal.region.Frame;
import org.flagstar.placement.internal.region.MappedRegion;

/** Every spot of a region, all alike. */
public record AreaDemand(MappedRegion region) implements DemandModel {
    @Override
    public <T> T match(Cases<T> cases) {
        return cases.area(this);
    }

    @Override
    public SpatialDemand inSpace(StraightDistance distance) {
        Frame frame = region.onMap().frame();
        return SpatialDemand.ofArea(
                region.onMap().outline(), xy -> frame.toEngine(region.map().toMap(xy)), frame.unit());
    }
}
