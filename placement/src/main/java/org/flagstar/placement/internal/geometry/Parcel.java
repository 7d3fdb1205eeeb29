package org.flagstar.placement.internal.geometry;

import java.util.List;
import java.util.Optional;

/**
 * A part of an area or a density, as an adaptive quadrature sees it. It is in the plane or on the ellipsoid, and its
 * positions have an x, a y and a z. Unlike a {@link DemandPiece}, it knows its outline and its polygon. Immutable.
 */
public interface Parcel {
    /**
     * Rings of uniform density and some sites, in one plane.
     *
     * @param sites the x and y of each
     */
    record Plan(List<double[]> rings, double[] sites) {}

    double weight();

    double[] centre();

    /** None of it is farther than this from the centre. */
    double radius();

    /** The number of the one polygon that it was cut from; -1 if that is not known. */
    int polygon();

    /** Four positions that have its centroid and covariance; none if it is too large for the Earth's curvature. */
    double[] sigmaPoints();

    /** Divides it, which may lose negligible slivers. */
    List<Parcel> parts();

    /** Draws it with some of the sites; empty unless it has one density and is small enough to be flat. */
    Optional<Plan> plan(SiteDistances sites, int[] some);
}
