package org.flagstar.gis.internal.job.demand;

import java.util.Objects;
import java.util.Optional;
import org.flagstar.gis.Layer;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.jspecify.annotations.Nullable;

/**
 * Weighted polygons or a raster, as a continuous density.
 *
 * @param centres the point and the weight of each polygon; null for a raster, which has no rows
 */
record PreparedDensity(
        String name,
        DensityDemand demand,
        DensityShapes shading,
        Optional<Layer> rows,
        @Nullable PointDemand centres,
        UnlocatedDemand unlocated)
        implements PreparedDemand {

    @Override
    public DemandModel modelIn(Optional<MappedRegion> region) {
        return demand;
    }

    @Override
    public Optional<String> source() {
        return Optional.of(name);
    }

    @Override
    public PointDemand rowCentres() {
        return Objects.requireNonNull(centres);
    }

    @Override
    public Optional<DensityShapes> shapes() {
        return Optional.of(shading);
    }
}
