package org.flagstar.gis.internal.demand;

import java.util.List;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.locationtech.jts.geom.Geometry;

/** A density as a map needs it, in the system of the results. Immutable. */
public sealed interface DensityShapes {
    /** Polygons on the map of the demand's extent, each with its whole weight. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and it is never compared.
    record Areas(List<Geometry> onMap, double[] weights) implements DensityShapes {}

    /** A raster; if it has densities, they are for so much area of a map. One that is clipped counts only in the region. */
    record Cells(WeightGrid grid, double areaUnit, boolean isClipped) implements DensityShapes {}
}
