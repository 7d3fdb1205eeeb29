package org.flagstar.placement.internal.continuous.density;

/** The integral of the distance from a density to its sites, however it is shared out among them. Not thread-safe. */
public interface Integral {
    /**
     * Returns it for some free sites; infinite where there is none. For each of them it writes its own part, the gradient, and the
     * integral of one over the distance.
     */
    double at(double[] free, double[] costs, double[] slopes, double[] stiffnesses);
}
