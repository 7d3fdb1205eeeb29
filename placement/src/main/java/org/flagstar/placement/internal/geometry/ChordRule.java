package org.flagstar.placement.internal.geometry;

/**
 * From the chord between two positions to a length that the way between them cannot be shorter than. It is convex and rising.
 *
 * <p>No way is shorter than its chord. Nor is it shorter than its image when the ellipsoid is squeezed to the sphere of its
 * shorter half axis b, which is at least 2b asin(chord / 2a). The series of that arcsine has only positive terms.
 */
public record ChordRule(double curvature, double axisRatio) {
    public ChordRule(SiteDomain.Shape shape) {
        this(1 / (4 * shape.radius() * shape.radius()), shape.axisRatio());
    }

    public boolean isFlat() {
        return curvature == 0;
    }

    public double length(double chord) {
        double s = curvature * chord * chord;
        double stretch = axisRatio * (1 + s * (1.0 / 6 + s * (3.0 / 40 + s * (5.0 / 112 + s * (35.0 / 1152)))));
        return stretch > 1 ? chord * stretch : chord;
    }

    /** The derivative of the {@link #length}. */
    public double slope(double chord) {
        double s = curvature * chord * chord;
        return length(chord) > chord
                ? axisRatio * (1 + s * (1.0 / 2 + s * (3.0 / 8 + s * (5.0 / 16 + s * (35.0 / 128)))))
                : 1;
    }
}
