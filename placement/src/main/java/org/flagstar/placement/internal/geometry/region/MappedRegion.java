package org.flagstar.placement.internal.geometry.region;

import java.util.OptionalInt;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.geom.Geometry;

/** A region in the caller's coordinates, with the flat map on which it is solved. Immutable. */
public interface MappedRegion {
    /** In the caller's coordinates. Read it, never change it. */
    Geometry outline();

    FlatMap map();

    Region onMap();

    /** Exact, in the caller's coordinates; the edge counts as inside. */
    boolean covers(double x, double y);

    /**
     * Takes points that lie in or just beside the region to a decimal grid, exactly inside and in the same order.
     *
     * @param enough the decimals to use, unless others are wanted
     * @throws RefusalException if the grid is too coarse to have a position inside near each point
     */
    RoundedSites round(double[] xy, int enough, OptionalInt wanted);

    /** As {@link #round}, for points on the map and the decimals that are enough there. */
    RoundedSites roundFromMap(double[] onMap, int enough, OptionalInt wanted);
}
