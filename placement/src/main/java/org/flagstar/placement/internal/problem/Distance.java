package org.flagstar.placement.internal.problem;

import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.region.MappedRegion;
import org.locationtech.jts.geom.Geometry;

/** The third choice: how far it is from demand to a site. Immutable. */
public interface Distance {
    /** Each point's nearest site, and the distance to it. Of sites that are as near, it is the first. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    record Matches(int[] sites, double[] distances) {}

    /** Lays a valid area out on a flat map, or refuses it. */
    MappedRegion layOut(Geometry area);

    Matches nearest(double[] points, double[] sites, Workers workers);

    /** Gives each site's part of an area, which may be empty. The function is safe to call from many threads. */
    IntFunction<Geometry> divide(Geometry area, double[] sites);

    /** A box a little larger than that of some points, for cells to end at where there is no region. */
    Geometry boxAround(double[] points);

    /** The curved surface that some demand lies on; empty if its coordinates are a plane. */
    Optional<Embedding> embed(PointDemand demand, AllowedSites allowed);

    /** An x, y and z for each point, between which straight lines are nearly this distance where they are short. */
    double[] toSpace(double[] points);
}
