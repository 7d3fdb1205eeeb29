package org.flagstar.placement.internal.continuous.bound;

import org.locationtech.jts.geom.Envelope;

/** A branch of the proof: at least so many of the new sites are in a box or, with a negative sign, at most so many. */
record CountLimit(Envelope box, int sign, int count) {
    /** What a site here adds to the limit's left side. */
    int at(double x, double y) {
        return box.covers(x, y) ? sign : 0;
    }
}
