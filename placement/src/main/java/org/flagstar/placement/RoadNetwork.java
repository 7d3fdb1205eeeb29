package org.flagstar.placement;

import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;

/**
 * Roads, with one way of travelling and of measuring them. The module {@code flagstar-roads} reads them, and programs
 * do not implement this. Immutable, and safe to use from many threads.
 */
public interface RoadNetwork {
    /** What messages call the roads' file. */
    String source();

    /** The attribution that a map of these roads must carry; empty unless they are from an OpenStreetMap file. */
    Optional<String> credit();

    /** Whether costs are minutes, and not metres. */
    boolean isTime();

    /**
     * The cost of serving a point from a site; infinite if there is no way, or if either has no road within 5 km. Each
     * has its longitude as x and its latitude as y, in WGS 84.
     *
     * <p>The cost includes the straight leg between each of them and its nearest road: its length or, in minutes, a
     * walk at 5 km/h. Two points that are nearer to each other than either is to a road are joined by a straight walk
     * alone, so a site at the point itself costs 0.
     */
    double cost(Coordinate demand, Coordinate site);
}
