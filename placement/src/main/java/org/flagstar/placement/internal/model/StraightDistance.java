package org.flagstar.placement.internal.model;

import java.util.Optional;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.locationtech.jts.geom.Geometry;

/** A distance as the crow flies, which any two positions have. Only such a one allows free sites, areas and cells. */
public interface StraightDistance extends Distance {
    @Override
    default StraightDistance straight() {
        return this;
    }

    /** Lays a valid area out on a flat map, or refuses it. */
    MappedRegion layOut(Geometry area);

    /** The same distance, whose maps follow curved edges so closely that cells keep their areas when they are written. */
    default StraightDistance finelyMapped() {
        return this;
    }

    /** Gives each site's part of an area, which may be empty. The function is safe to call from many threads. */
    IntFunction<Geometry> divide(Geometry area, double[] sites);

    /** A box a little larger than that of some points, for cells to end at where there is no region. */
    Geometry boxAround(double[] points);

    /** The curved surface that some demand lies on; empty if its coordinates are a plane. */
    Optional<Embedding> embed(PointDemand demand, AllowedSites allowed);

    /** An x, y and z for each point, between which straight lines are nearly this distance where they are short. */
    double[] toSpace(double[] points);

    /** The surface that {@link #toSpace} leads to. */
    SiteDomain.Shape shape();
}
