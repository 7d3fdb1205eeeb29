package org.flagstar.placement.internal.discrete;

/**
 * The value of a solution of the {@link LocationModel}. Its two parts are kept apart, as the penalty can be so large that a sum
 * would lose the costs.
 *
 * @param cost the opening costs, and weight times cost over the rows that are served
 * @param unreached the weight of the other rows
 * @param penalty what each unit of that weight counts for
 */
public record Total(double cost, double unreached, double penalty) {
    /** The objective. */
    public double value() {
        return cost + unreached * penalty;
    }

    /** By how much it is greater than another of the same model. Weights that differ only by rounding count as equal. */
    public double minus(Total other) {
        double lost = unreached - other.unreached;
        return cost - other.cost + (Math.abs(lost) > 1e-13 * unreached ? lost * penalty : 0);
    }
}
