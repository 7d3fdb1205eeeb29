package org.flagstar.gis.internal.result;

import java.util.Optional;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.demand.LoadedDemand;
import org.flagstar.gis.internal.distance.GroundDistance;
import org.flagstar.placement.internal.problem.Distance;

/**
 * What all parts of a job share.
 *
 * @param frame the region's layer or, without one, the demand's; it states the system of the results
 */
public record Setting(Layer frame, Distance distance, LoadedDemand demand, int threads) {
    public Crs crs() {
        return frame.crs().orElseThrow();
    }

    /** Whether distances are metres over the ground, rather than in the layer's own unit. */
    public boolean isOnGround() {
        return distance instanceof GroundDistance;
    }

    /** The unit of distances, such as {@code m}, if it is known. */
    public Optional<String> unit() {
        return Definition.of(crs()).distanceUnit();
    }
}
