package org.flagstar.placement.internal.model;

import java.util.Optional;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;

/**
 * What is to be served: a uniform area, weighted points, or a density. It is one of the five choices of a
 * {@link Problem}.
 */
public sealed interface DemandModel permits AreaDemand, PointDemand, DensityDemand {
    /**
     * A visitor with a method for each kind of demand. Adding a kind makes the compiler list every place that must
     * handle it.
     */
    interface Cases<T> {
        T area(AreaDemand demand);

        T points(PointDemand demand);

        T density(DensityDemand demand);
    }

    <T> T match(Cases<T> cases);

    /** An area or a density on the ellipsoid, if it is too large to be measured on its flat map. */
    default Optional<GroundDemand> onGround() {
        return Optional.empty();
    }

    /** The same demand, measured on the ellipsoid however small it is, if it lies on the Earth. */
    default DemandModel lifted() {
        return this;
    }
}
