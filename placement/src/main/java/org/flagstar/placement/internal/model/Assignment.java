package org.flagstar.placement.internal.model;

import java.util.List;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** The demand, shared out among sites. Sites count from 0, the new ones first. Safe to use from many threads. */
public interface Assignment {
    /** What all sites serve together. */
    Load total(Workers workers);

    /** The weight of the demand that has no site: there is no way to one, or all are too far or have no room. It counts in no other figure. */
    default double unreached() {
        return 0;
    }

    /** The weight of the demand that is no farther from its site than this; exact. */
    double weightWithin(double distance);

    /** What each site serves. */
    List<Load> loads();

    /** What counts against each site's capacity. That is the weight that it serves, unless the demand has loads of its own. */
    default double[] usedCapacities() {
        return loads().stream().mapToDouble(Load::weight).toArray();
    }

    /** The map that cells and positions are given on. */
    FlatMap map();

    /** A site's territory, which may be empty. */
    Geometry cell(int site);

    /** The demand that is farthest from this site, of all that it serves. It must serve some. */
    Coordinate worstSpot(int site);
}
