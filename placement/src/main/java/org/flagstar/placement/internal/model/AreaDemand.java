package org.flagstar.placement.internal.model;

import java.util.Optional;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.MappedRegion;

/** Uniform demand over a region: each part weighs as much as its area. */
public record AreaDemand(MappedRegion region, Optional<GroundDemand> onGround) implements DemandModel {
    public AreaDemand(MappedRegion region) {
        this(region, region.map().ground().flatMap(ground -> GroundDemand.ofArea(region)));
    }

    @Override
    public AreaDemand lifted() {
        return new AreaDemand(region, GroundDemand.ofArea(region));
    }

    @Override
    public <T> T match(Cases<T> cases) {
        return cases.area(this);
    }
}
