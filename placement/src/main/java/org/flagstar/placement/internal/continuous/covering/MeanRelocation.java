package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Reduces the mean distance of free sites while they keep what they cover. It is Cooper's (1964) alternation between
 * assigning rows and moving each site to the weighted median of its rows, with one constraint: a site stays within the
 * radius of the rows that would lose their cover without it, unless their weight may still be given up.
 */
final class MeanRelocation {
    /** A site keeps this fraction of the radius to spare, so that it can be rounded. */
    private static final double MARGIN = 1e-7;

    private static final int MAX_PASSES = 30;

    private MeanRelocation() {}

    /**
     * Returns the sites after the moves.
     *
     * @param spread the demand that a row stands for is within this of it, and none of that may lose its cover
     */
    static double[] improve(
            FreeDomain domain, double[] layout, double reach, double spread, double maxUncovered, WorkBudget work) {
        double[] weights = domain.weights;
        double[] sites = layout.clone();
        SiteIndex rows = new SiteIndex(domain.positions, 3);
        double radius = reach + spread;
        double safeRadius = reach * (1 - MARGIN) - spread - 100 * domain.surface.noise;
        double leastCost = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MAX_PASSES && !work.isOver(); pass++) {
            sites = domain.times == 1 ? replaceUnused(domain, sites, work) : sites;
            Distance.Matches[] ranks = domain.ranks(sites, work);
            Distance.Matches matches = ranks[0];
            double[] toLast = ranks[domain.times - 1].distances();
            double cost = IntStream.range(0, weights.length)
                    .mapToDouble(row -> weights[row] * matches.distances()[row])
                    .sum();
            if (!(cost < leastCost * (1 - 1e-9))) {
                break;
            }
            leastCost = cost;
            double spareWeight = maxUncovered - domain.uncoveredWeight(ranks[domain.times - 1], radius);
            int[][] groups = RowArrays.rowsOfEachSite(matches.sites(), domain.siteCount(sites));
            int[] timesCovered = new int[weights.length];
            Arrays.setAll(timesCovered, row -> domain.fixedWithin(row, reach - spread));
            for (int site = 0; site < groups.length; site++) {
                forRowsWithin(rows, Vectors.at(sites, site), safeRadius, row -> timesCovered[row]++);
            }
            for (int site = 0; site < groups.length; site++) {
                double[] position = Vectors.at(sites, site);
                forRowsWithin(rows, position, safeRadius, row -> timesCovered[row]--);
                IntList alone = new IntList();
                // The index compares squares, and could miss the very row that the radius was measured to.
                forRowsWithin(rows, position, radius * (1 + 1e-14), row -> {
                    if (timesCovered[row] < domain.times
                            && (domain.times == 1 || toLast[row] <= radius * (1 + 1e-14))) {
                        alone.add(row);
                    }
                });
                int[] required = alone.toArray();
                if (groups[site].length == 0 && domain.times > 1) {
                    groups[site] = takeWorst(required, weights, matches.distances());
                }
                double[] median = domain.singleFacility.median(groups[site], weights, new int[0], 0, position);
                double lostWeight = Arrays.stream(required)
                        .filter(row -> Vectors.distance(domain.positions, row, median) > safeRadius)
                        .mapToDouble(row -> weights[row])
                        .sum();
                boolean isAffordable = lostWeight <= Math.max(0, spareWeight);
                double[] moved = isAffordable
                        ? median
                        : domain.singleFacility.median(groups[site], weights, required, safeRadius, position);
                spareWeight -= isAffordable ? lostWeight : 0;
                Vectors.put(moved, sites, site);
                forRowsWithin(rows, moved, safeRadius, row -> timesCovered[row]++);
                work.spend(300L * (groups[site].length + required.length) + 5000);
            }
        }
        return sites;
    }

    /** Moves the sites that are nearest to no row to badly served rows. */
    private static double[] replaceUnused(FreeDomain domain, double[] layout, WorkBudget work) {
        int[][] groups = RowArrays.rowsOfEachSite(domain.assign(layout, work).sites(), domain.siteCount(layout));
        int[] used = IntStream.range(0, groups.length)
                .filter(site -> groups[site].length > 0)
                .toArray();
        return domain.fill(Vectors.select(layout, used), groups.length, true, work);
    }

    /**
     * Returns the worst-served of the rows that a site backs up, or of all rows if there is none, for a site that is
     * nearest to no row. That row then counts as served, so that the next such site takes another.
     */
    private static int[] takeWorst(int[] required, double[] weights, double[] distances) {
        int worst = (required.length > 0 ? Arrays.stream(required) : IntStream.range(0, weights.length))
                .reduce((one, other) -> weights[other] * distances[other] > weights[one] * distances[one] ? other : one)
                .orElseThrow();
        distances[worst] = 0;
        return new int[] {worst};
    }

    private static void forRowsWithin(SiteIndex rows, double[] site, double radius, IntConsumer action) {
        rows.within(site[0], site[1], site[2], Math.max(0, radius), action);
    }
}
