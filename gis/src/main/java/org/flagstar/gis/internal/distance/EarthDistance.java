package org.flagstar.gis.internal.distance;

import java.util.List;
import org.flagstar.gis.internal.projection.DisplayMap;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Geometry;

/** A distance that is measured over the ground, in metres. */
public interface EarthDistance extends StraightDistance {
    /** How much x grows once around the Earth; 0 if each spot has only one name. */
    double period();

    /** A map that shows all of some areas. */
    DisplayMap displayOf(List<Geometry> areas);
}
