package org.flagstar.placement.internal.model;

import java.util.List;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Which site serves which demand, and at what distance. Sites are counted from 0: the new ones, and then the fixed
 * ones. Safe to use from many threads.
 */
public interface Assignment {
    /** The weight, the mean distance and the greatest distance of all the demand that is served. */
    Load total(Workers workers);

    /**
     * The weight of the demand that has no site, because all are unreachable, too far or full. It counts in no other
     * figure.
     */
    default double unservedWeight() {
        return 0;
    }

    /** The weight of the demand that is no farther from its site than this; exact. */
    double weightWithin(double distance);

    /** The same for each site, with any error of the integration. */
    double[] weightsWithin(double distance);

    /** The same figures as {@link #total}, for each site. */
    List<Load> loads();

    /**
     * What counts against each site's capacity. That is the weight that it serves, unless the demand has loads of its
     * own.
     */
    default double[] usedCapacities() {
        return loads().stream().mapToDouble(Load::weight).toArray();
    }

    /** The projection in whose plane {@link #cell} and {@link #farthestDemand} are given. */
    FlatMap map();

    /** The service area of a site, which may be empty. */
    Geometry cell(int site);

    /** The demand that is farthest from this site, of all that it serves. It must serve some. */
    Coordinate farthestDemand(int site);
}
