package org.flagstar.placement.internal.solve.capacity;

import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;

/**
 * New sites, and the site that serves each true point. It may violate the limits on the loads. Immutable.
 *
 * @param decimals how many decimal places the sites are printed with
 * @param matches each point's site, numbering the new sites and then the fixed ones; an unserved point has the site -1
 *     at an infinite distance
 * @param violation the sum over the sites of the load above the capacity or below the minimum load
 */
public record CapacitatedSolution(Sites sites, int decimals, Distance.Matches matches, double violation) {
    public boolean isFeasible() {
        return violation == 0;
    }

    /** The weight that is unserved, or farther than a distance from its site. */
    double weightBeyond(double distance, double[] weights) {
        return IntStream.range(0, weights.length)
                .mapToDouble(point -> matches.distances()[point] <= distance ? 0 : weights[point])
                .sum();
    }

    double unserved(double[] weights) {
        return weightBeyond(Double.MAX_VALUE, weights);
    }

    /** The greatest distance of a served point that has a weight. */
    double farthest(double[] weights) {
        return served(weights)
                .mapToDouble(point -> matches.distances()[point])
                .max()
                .orElse(0);
    }

    /** The sum of weight times distance over the served points. */
    double total(double[] weights) {
        return total(weights, Double.POSITIVE_INFINITY);
    }

    /**
     * The same if no distance counts for more than a cap, which an unserved point counts for too unless it is infinite.
     */
    double total(double[] weights, double cap) {
        return IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .mapToDouble(point -> weights[point] * Math.min(cap, matches.distances()[point]))
                .filter(Double::isFinite)
                .sum();
    }

    private IntStream served(double[] weights) {
        return IntStream.range(0, weights.length).filter(point -> weights[point] > 0 && matches.sites()[point] >= 0);
    }
}
