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

    /** The weight of the demand that can reach no site. It counts in no other figure. */
    default double unreached() {
        return 0;
    }

    /** The weight of the demand that is no farther from its site than this; exact. */
    double weightWithin(double distance);

    /** What each site serves. */
    List<Load> loads();

    /** The map that cells and spots are given on. */
    FlatMap map();

    /** A site's territory, which may be empty. */
    Geometry cell(int site);

    /** The demand that is farthest from this site, of all that it serves. It must serve some. */
    Coordinate worstSpot(int site);
}
