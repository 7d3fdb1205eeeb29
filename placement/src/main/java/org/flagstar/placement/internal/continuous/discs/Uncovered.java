package org.flagstar.placement.internal.continuous.discs;

/** A measure of the demand that is farther than a radius from every site, with its derivatives. Not thread-safe. */
interface Uncovered {
    /**
     * Begins a descent that owes nothing to the last, whose history would decide the last bits of sums.
     *
     * @param resolution detail that is smaller than this may be blurred
     */
    void begin(double resolution);

    /** Fills in the gradient too. Infinite where sites coincide. */
    double evaluate(double[] xy, double radius, double[] gradient);

    /** The last value's derivative by the radius. */
    double slope();
}
