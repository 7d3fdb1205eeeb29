package org.flagstar.placement.internal.geometry.region;

/**
 * The ellipsoid that a flat map shows. A position on it is a unit vector from its centre. That sphere of directions is
 * a conformal image of the ellipsoid, to within the square of the flattening f, and its scale at the height z is
 * a (1 − f z²). Immutable.
 */
public interface Ground {
    /** Writes the direction of a point of the map to {@code out[at]} and the next two entries. */
    void toSphere(double x, double y, double[] out, int at);

    /** The x and y on the map of a unit vector. */
    double[] fromSphere(double[] direction);

    /** The semi-major axis a. */
    double radius();

    double flattening();

    /** The greatest relative excess of a short length at a point of the map. */
    double scaleErrorAt(double x, double y);

    /**
     * Whether the map is cylindrical, and so cut along a meridian and stretched without limit at the poles. If not, it
     * is azimuthal about (0, 0).
     */
    boolean isWorldMap();
}
