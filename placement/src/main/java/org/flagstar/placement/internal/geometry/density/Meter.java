package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.mesh.Triangulation;

/** Integrates the distance to a site over the demand in its Voronoi cell. Not thread-safe. */
public abstract class Meter {
    double weight;

    /** The integral of the distance. */
    public double cost;

    // Its gradient in the site's x and y.
    public double slopeX;
    public double slopeY;

    /** The integral of one over the distance, which is the trace of the Hessian while the borders stay put. */
    public double stiffness;

    /**
     * Sets the sums.
     *
     * @param circles as {@code MovingVoronoi#circles}, which save time; or none
     */
    public final void measure(Triangulation mesh, double[] circles, int site) {
        clear();
        add(mesh, circles, site);
    }

    final void clear() {
        weight = 0;
        cost = 0;
        slopeX = 0;
        slopeY = 0;
        stiffness = 0;
    }

    abstract void add(Triangulation mesh, double[] circles, int site);

    /** No demand of the site last measured is farther from it. */
    double reach() {
        return Double.POSITIVE_INFINITY;
    }
}
