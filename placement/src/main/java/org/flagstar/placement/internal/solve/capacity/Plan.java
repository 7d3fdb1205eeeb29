package org.flagstar.placement.internal.solve.capacity;

import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;

/**
 * Some new sites, and which site serves each point. Immutable.
 *
 * @param decimals how many places spell the sites
 * @param matches they count the new sites and then the fixed ones; an unserved point has the site -1 at an infinite distance
 * @param violation by how much the loads break their limits, in all
 */
public record Plan(Sites sites, int decimals, Distance.Matches matches, double violation) {
    public boolean isFeasible() {
        return violation == 0;
    }

    /** The weight that is farther than some distance from its site, or has none. */
    double weightBeyond(double distance, double[] weights) {
        return IntStream.range(0, weights.length)
                .mapToDouble(point -> matches.distances()[point] <= distance ? 0 : weights[point])
                .sum();
    }

    double unserved(double[] weights) {
        return weightBeyond(Double.MAX_VALUE, weights);
    }

    /** Of the points that have a weight and are served. */
    double farthest(double[] weights) {
        return served(weights)
                .mapToDouble(point -> matches.distances()[point])
                .max()
                .orElse(0);
    }

    double total(double[] weights) {
        return served(weights)
                .mapToDouble(point -> weights[point] * matches.distances()[point])
                .sum();
    }

    private IntStream served(double[] weights) {
        return IntStream.range(0, weights.length).filter(point -> weights[point] > 0 && matches.sites()[point] >= 0);
    }
}
