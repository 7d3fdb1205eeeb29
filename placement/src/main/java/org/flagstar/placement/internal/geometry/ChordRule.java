package org.flagstar.placement.internal.geometry;

/**
 * A lower bound on the geodesic distance between two positions, as a convex increasing function of their chord.
 *
 * <p>A geodesic is no shorter than its chord. On an ellipsoid with semi-axes a ≥ b, it is also no shorter than its
 * image when the ellipsoid is squeezed to the sphere of radius b, which is at least 2b·asin(chord / 2a). The series of
 * the arcsine has only positive terms, so truncating it keeps the bound. In the plane, the bound is the chord.
 *
 * @param inverseSquaredDiameter 1 / (2a)², which is 0 for the plane
 * @param axisRatio b / a
 */
public record ChordRule(double inverseSquaredDiameter, double axisRatio) {
    /** More than the factor by which rounding may put a chord or its {@link #length} out. */
    public static final double ROUNDING = 1.001;

    public ChordRule(SiteDomain.Shape shape) {
        this(1 / (4 * shape.radius() * shape.radius()), shape.axisRatio());
    }

    public boolean isFlat() {
        return inverseSquaredDiameter == 0;
    }

    /** The bound: chord · max(1, (b / a) · asin(√s) / √s) for s = (chord / 2a)², with the series taken up to s⁴. */
    public double length(double chord) {
        double s = inverseSquaredDiameter * chord * chord;
        double stretch = axisRatio * (1 + s * (1.0 / 6 + s * (3.0 / 40 + s * (5.0 / 112 + s * (35.0 / 1152)))));
        return stretch > 1 ? chord * stretch : chord;
    }

    /** The derivative of the {@link #length}. */
    public double slope(double chord) {
        double s = inverseSquaredDiameter * chord * chord;
        return length(chord) > chord
                ? axisRatio * (1 + s * (1.0 / 2 + s * (3.0 / 8 + s * (5.0 / 16 + s * (35.0 / 128)))))
                : 1;
    }

    /**
     * Whether the geodesic over a chord is surely at most so long. The {@link #length} is short by less than (a / b)³.
     */
    public boolean isSurelyWithin(double chord, double distance) {
        return 4 * inverseSquaredDiameter * chord * chord < 1
                && ROUNDING * length(chord) < distance * axisRatio * axisRatio * axisRatio;
    }
}
