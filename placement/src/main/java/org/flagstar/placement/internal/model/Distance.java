package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.optimise.Workers;

/** The third choice: how far it is from demand to a site. Immutable. */
public interface Distance {
    /**
     * Each point's nearest site, and the distance to it. Of sites that are as near, it is the first. A point that can
     * reach none has the site -1, at an infinite distance.
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    record Matches(int[] sites, double[] distances) {
        /** For so many points, none of which has a site. */
        public static Matches none(int points) {
            Matches matches = new Matches(new int[points], new double[points]);
            Arrays.fill(matches.sites, -1);
            Arrays.fill(matches.distances, Double.POSITIVE_INFINITY);
            return matches;
        }
    }

    /** What lays out regions and maps in the same coordinates. */
    StraightDistance straight();

    Matches nearest(double[] points, Sites sites, Workers workers);

    /** Each point's distance to the nearest of some sites, which is infinite if there are none. */
    default double[] toNearest(double[] points, Sites sites, Workers workers) {
        return sites.count() > 0
                ? nearest(points, sites, workers).distances()
                : DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                        .limit(points.length / 2)
                        .toArray();
    }

    /** How many costs it holds, if it is a table. No rows have more, and a point is known by its place, not its coordinates. */
    default OptionalLong storedCosts() {
        return OptionalLong.empty();
    }

    /** The cost of serving each point from each site. */
    CostRows costs(double[] points, Sites sites);
}
