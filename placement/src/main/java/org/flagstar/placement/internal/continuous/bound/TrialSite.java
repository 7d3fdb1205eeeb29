package org.flagstar.placement.internal.continuous.bound;

import org.locationtech.jts.geom.Coordinate;

/**
 * An allowed position for a site.
 *
 * @param x like y, in the coordinates of the domain
 * @param zone a position of the domain that every count limit takes as it does this site, which may be on a box's edge
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and it is never compared.
record TrialSite(double x, double y, double[] position, Coordinate zone) {}
