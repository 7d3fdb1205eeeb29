package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Works out {@link PricingDistance#savings}, by searches from the groups of points or from the sites, whichever are
 * fewer. Terms are rounded up to whole units, so that a sum does not depend on which thread adds which.
 */
final class Savings {
    /** The units in the sum of all weights times their prices, which no saving exceeds. It leaves room for rounding. */
    private static final double UNITS = 0x1p60;

    private final RouteCosts routeCosts;
    private final Targets targets;

    /** The given index of each of the targets. */
    private final int[] order;

    private final Snap[] points;
    private final double[] weights;
    private final double[] prices;
    private final List<int[]> groups;
    private final boolean isStep;
    private final double scale;

    Savings(RouteCosts routeCosts, Snap[] points, PricingDistance.Prices given, Snap[] sites) {
        this.routeCosts = routeCosts;
        this.points = points;
        // Sites in the order of their nodes are as close together in memory as those are.
        long[] keys = new long[sites.length];
        Arrays.setAll(
                keys,
                site -> (sites[site].hasRoad() ? (long) routeCosts.graph.tails()[sites[site].edge()] : 0)
                                << Integer.SIZE
                        | site);
        Arrays.sort(keys);
        order = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
        targets = new Targets(
                routeCosts, Arrays.stream(order).mapToObj(site -> sites[site]).toArray(Snap[]::new));
        weights = given.weights();
        prices = given.prices();
        groups = given.groups();
        isStep = given.isStep();
        double most = groups.stream()
                .mapToDouble(group -> weightOf(group) * (isStep ? 1 : priceOf(group)))
                .sum();
        scale = most > 0 ? UNITS / most : 1;
    }

    private double weightOf(int[] group) {
        return Arrays.stream(group).mapToDouble(point -> weights[point]).sum();
    }

    private double priceOf(int[] group) {
        return Arrays.stream(group).mapToDouble(point -> prices[point]).max().orElse(0);
    }

    double[] ofEachSite(Workers workers, BooleanSupplier stop) {
        long[] sums = targets.sites.length < groups.size() ? bySites(workers, stop) : byGroups(workers, stop);
        double[] savings = new double[sums.length];
        for (int site = 0; site < sums.length; site++) {
            savings[order[site]] = sums[site] / scale;
        }
        return savings;
    }

    private long[] bySites(Workers workers, BooleanSupplier stop) {
        long[] radii = new long[points.length];
        Arrays.fill(radii, -1);
        groups.stream()
                .flatMapToInt(Arrays::stream)
                .forEach(point -> radii[point] = routeCosts.fromUnits(prices[point]) + 1);
        ReverseSearch search = new ReverseSearch(targets, points, radii);

        long[] sums = new long[targets.sites.length];
        workers.forEach(sums.length, site -> {
            if (!stop.getAsBoolean()) {
                search.forEachPointOf(site, (point, cost) -> sums[site] += term(weights[point], prices[point], cost));
            }
        });
        return sums;
    }

    /** No point of a group saves more for each unit of weight than the one that saves most. */
    private long[] byGroups(Workers workers, BooleanSupplier stop) {
        Pool<long[]> partialSums = new Pool<>(() -> new long[targets.sites.length]);
        workers.forEach(groups.size(), index -> {
            int[] group = groups.get(index);
            double price = priceOf(group);
            if (price > 0 && !stop.getAsBoolean()) {
                double weight = weightOf(group);
                long[] sums = partialSums.take();
                targets.forEachWithin(
                        Arrays.stream(group).mapToObj(point -> points[point]).toArray(Snap[]::new),
                        Arrays.stream(group)
                                .mapToLong(point -> routeCosts.fromUnits(price - prices[point]))
                                .toArray(),
                        routeCosts.fromUnits(price) + 1,
                        (site, cost) -> sums[site] += term(weight, price, cost));
                partialSums.giveBack(sums);
            }
        });

        long[] sums = new long[targets.sites.length];
        for (long[] part : partialSums.idle()) {
            Arrays.setAll(sums, site -> sums[site] + part[site]);
        }
        return sums;
    }

    private long term(double weight, double price, long cost) {
        double saving = price - routeCosts.inUnits(cost);
        return saving >= 0 ? (long) (scale * weight * (isStep ? 1 : saving)) + 1 : 0;
    }
}
