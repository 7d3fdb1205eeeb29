package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * How far it is from demand to a site: in a straight line, along roads, or by a table. It is one of the five choices of
 * a {@link Problem}. Immutable.
 */
public interface Distance {
    /**
     * The site of each demand point, and the distance to it. A point without a site has -1, at an infinite distance.
     */
    record Matches(int[] sites, double[] distances) {
        /** For so many points, none of which has a site. */
        public static Matches none(int points) {
            Matches matches = new Matches(new int[points], new double[points]);
            Arrays.fill(matches.sites, -1);
            Arrays.fill(matches.distances, Double.POSITIVE_INFINITY);
            return matches;
        }
    }

    /**
     * The straight-line distance in the same coordinates, which regions and maps need even when travel is not straight.
     */
    StraightDistance straight();

    /** Finds the nearest site of each point. Ties go to the first site. */
    Matches nearest(double[] points, Sites sites, Workers workers);

    /** Each point's distance to the nearest of some sites, which is infinite if there are none. */
    default double[] toNearest(double[] points, Sites sites, Workers workers) {
        return sites.count() > 0
                ? nearest(points, sites, workers).distances()
                : DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                        .limit(points.length / 2)
                        .toArray();
    }

    /**
     * The number of costs, if this is a stored table; empty if they are computed. A table knows a point by its index
     * and not by its coordinates, so its points cannot be merged or reordered.
     */
    default OptionalLong storedCosts() {
        return OptionalLong.empty();
    }

    /** The cost of serving each point from each site. */
    CostRows costs(double[] points, Sites sites);

    /** The same costs, where every one is needed. Geodesics are then those of {@link SiteDistances}. */
    default AllCosts allCosts(double[] points, Sites sites) {
        CostRows rows = costs(points, sites);
        // A table lists only the first of the sites that have one number, as ours and a competitor's may.
        Map<Integer, Integer> firsts = new HashMap<>();
        int[] listedAs = new int[sites.count()];
        Arrays.setAll(
                listedAs, site -> storedCosts().isPresent() ? firsts.merge(sites.number(site), site, Math::min) : site);
        return (point, costs) -> {
            CostRow row = rows.nearest(point, listedAs.length);
            Arrays.fill(costs, Double.POSITIVE_INFINITY);
            for (int at = 0; at < row.length(); at++) {
                costs[row.sites()[at]] = row.costs()[at];
            }
            for (int site = 0; site < listedAs.length; site++) {
                costs[site] = costs[listedAs[site]];
            }
        };
    }
}
