package org.flagstar.placement.internal.loads;

import java.util.stream.IntStream;
import org.flagstar.placement.internal.Sites;

/**
 * What limits the loads. Immutable.
 *
 * @param isEqual whether they are to be equal, and not just within capacities
 * @param usual the capacity of a site that has none of its own, which may be infinite
 */
public record LoadRule(boolean isEqual, double usual) {
    public double[] capacitiesOf(Sites sites) {
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(sites.capacity(site)) ? usual : sites.capacity(site))
                .toArray();
    }

    Limits limits(double[] weights, double[] capacities) {
        return isEqual ? Limits.equal(weights, capacities.length) : Limits.within(weights, capacities);
    }
}
