package org.flagstar.placement.internal.discrete;

/**
 * The objective value of a solution of the {@link LocationModel}. Its two parts are kept apart, because the penalty can
 * be so large that adding it would round the cost away.
 *
 * @param cost the opening costs, plus weight times cost over the rows that are served
 * @param unserved the weight of the unserved rows
 * @param penalty the cost of a unit of that weight
 */
public record ObjectiveValue(double cost, double unserved, double penalty) {

    /** The relative difference between two sums of weights that is put down to rounding. */
    private static final double ROUNDING = 1e-13;

    public double value() {
        return cost + unserved * penalty;
    }

    /** This value less another of the same model. Unserved weights that differ only by rounding count as equal. */
    public double minus(ObjectiveValue other) {
        double moreUnserved = unserved - other.unserved;
        return cost - other.cost + (Math.abs(moreUnserved) > ROUNDING * unserved ? moreUnserved * penalty : 0);
    }

    /** By how much this is below the value of serving none of so much weight. Under a cap, it is the cap times the attendance. */
    public double saving(double weight) {
        return (weight - unserved) * penalty - cost;
    }
}
