package org.flagstar.placement.internal.geometry;

/**
 * A convex surface that is nearly a sphere, such as the Earth's. A spot on it is an x, y and z. Of two spots, the one
 * with the shorter chord is taken to be the nearer. Safe to share between threads.
 */
public interface Surface {
    /** An azimuthal equidistant map: distances and bearings from its centre, at (0, 0), are true. */
    interface Chart {
        /** Replaces a spot's x, y and z with its place on the chart, and 0. */
        void toChart(double[] spot);

        void fromChart(double[] place);
    }

    Chart chartAt(double[] centre);

    /** Moves any x, y, z onto the surface. */
    void snap(double[] spot);

    /** From the surface's one flat map, which has two numbers for each point, to spots. */
    double[] lift(double[] onMap);

    /** The way back from {@link #lift}. */
    double[] flatten(double[] spots);
}
