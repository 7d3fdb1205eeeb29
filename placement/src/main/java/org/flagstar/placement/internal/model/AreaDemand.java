package org.flagstar.placement.internal.model;

import org.flagstar.placement.internal.geometry.region.MappedRegion;

/** Every position of a region, all alike. */
public record AreaDemand(MappedRegion region) implements DemandModel {
    @Override
    public <T> T match(Cases<T> cases) {
        return cases.area(this);
    }
}
