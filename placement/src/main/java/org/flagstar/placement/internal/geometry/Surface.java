package org.flagstar.placement.internal.geometry;

/**
 * A convex surface that is nearly a sphere, such as the Earth's. A position on it is an x, y and z. Of two positions, the one
 * with the shorter chord is taken to be the nearer. Safe to share between threads.
 */
public interface Surface {
    /** An azimuthal equidistant map: distances and bearings from its centre, at (0, 0), are true. */
    interface Chart {
        /** Replaces a position's x, y and z with its place on the chart, and 0. */
        void toChart(double[] position);

        void fromChart(double[] place);
    }

    Chart chartAt(double[] centre);

    /** Moves any x, y, z onto the surface. */
    void snap(double[] position);

    /** From the surface's one flat map, which has two numbers for each point, to positions. */
    double[] lift(double[] onMap);

    /** The way back from {@link #lift}. */
    double[] flatten(double[] positions);
}
