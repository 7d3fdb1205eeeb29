package org.flagstar.gis.internal.job.demand;

import java.util.List;
import org.flagstar.placement.internal.geometry.density.WeightGrid;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.locationtech.jts.geom.Geometry;

/** The polygons or raster cells of a continuous demand, with their weights, for a map to shade. Immutable. */
public sealed interface DensityShapes {
    /** Polygons on a map, each with its total weight. */
    record Areas(List<Geometry> onMap, double[] weights, FlatMap map) implements DensityShapes {}

    /**
     * A raster.
     *
     * @param areaUnit the area on the map to which its values refer, if they are densities
     * @param isClipped whether only the cells in the region count
     */
    record Cells(WeightGrid grid, double areaUnit, boolean isClipped) implements DensityShapes {}
}
