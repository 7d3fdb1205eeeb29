package org.flagstar.drawing;

import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** Demand that is spread over areas, in patches that each have one density. Immutable. */
interface DensityLayer {
    /** Of the patches, on the map's plane. */
    Envelope bounds();

    DensityClasses classes();

    List<Mark> marks(Viewport viewport, double tolerance);
}
