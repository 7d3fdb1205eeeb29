package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * A distance along a network or in a straight line. One search passes very many sites, so it can price them
 * all without a table.
 */
public interface PricingDistance extends Distance {
    /**
     * A Lagrangian multiplier for each unit of each point's weight.
     *
     * @param groups the points that count. Those of one group share a search, which overstates their savings by up to
     *     their weight times the distance between them.
     * @param isStep whether a point saves its whole weight at any cost up to its price, as in a covering problem
     */
    record Prices(double[] weights, double[] prices, List<int[]> groups, boolean isStep) {}

    /**
     * For each site j, an upper bound on the sum over the points i of weight_i × max(0, price_i − cost_ij). If every
     * group is one point, it is exact but for rounding, or for taking geodesics as a little shorter than they are. It means
     * nothing after a stop.
     */
    double[] savings(double[] points, Prices prices, Sites sites, Workers workers, BooleanSupplier stop);

    /** For each point, the sites that are within its own radius. No row is marked as complete. */
    CostRow[] within(double[] points, double[] radii, Sites sites, Workers workers);

    /** Nearly the same distance, if one is much faster. It may guide a search, but gives no score and no bound. */
    default PricingDistance estimated() {
        return this;
    }
}
