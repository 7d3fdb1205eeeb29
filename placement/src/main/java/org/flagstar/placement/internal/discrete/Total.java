package org.flagstar.placement.internal.discrete;

/**
 * What some picks cost.
 *
 * @param cost weight times cost, over the rows that reach a site
 * @param unreached the weight of the other rows
 * @param penalty what each unit of that weight counts for
 */
public record Total(double cost, double unreached, double penalty) {
    /** The objective. */
    public double value() {
        return cost + unreached * penalty;
    }
}
