package org.flagstar.placement.internal.optimise;

/** All that the descent knows of a problem: a smooth positive function, and where its variables may lie. */
public interface SmoothFunction {
    /** Returns the value and fills in the gradient; infinite where there is none. */
    double evaluate(double[] variables, double[] gradient);

    /**
     * Moves the variables from {@code from} up to {@code to}, both even, to the nearest allowed values. Separate ranges
     * may be projected at once by different threads.
     */
    void project(double[] variables, int from, int to);

    /**
     * Takes out of a range of a direction what the limits forbid at the point last evaluated. Where they can bind at a
     * minimum, {@link #evaluate} must do the same to the gradient.
     */
    default void restrict(double[] direction, int from, int to) {}

    /** The most that one variable should change in one step. */
    double longestMove();

    /** A typical second derivative, which sizes the first step. */
    double curvature();
}
