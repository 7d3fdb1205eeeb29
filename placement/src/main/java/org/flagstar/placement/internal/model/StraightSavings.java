package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Works out {@link PricingDistance#savings} for straight distances, by a range query about each group of points.
 *
 * <p>Distance is convex, so a group is on average no nearer to a site than its centroid is. If all of its points save, the
 * centroid therefore stands for them, with an error of second order. Only on the rim are they taken one by one.
 */
final class StraightSavings {
    /** The groups are summed in so many parts, whatever the number of threads, so that the sums do not depend on it. */
    private static final int PARTS = 8;

    private final double[] points;
    private final double[] sites;
    private final PricingDistance.Prices given;
    private final ChordRule rule;
    private final SiteIndex index;

    StraightSavings(StraightDistance distance, double[] points, PricingDistance.Prices given, Sites sites) {
        this.points = distance.toSpace(points);
        this.sites = distance.toSpace(sites.xy());
        this.given = given;
        rule = new ChordRule(distance.shape());
        index = new SiteIndex(this.sites, 3);
    }

    double[] ofEachSite(Workers workers, BooleanSupplier stop) {
        List<int[]> groups = given.groups();
        List<double[]> parts = workers.map(PARTS, part -> {
            double[] sums = new double[sites.length / 3];
            int end = (int) ((part + 1L) * groups.size() / PARTS);
            for (int group = (int) ((long) part * groups.size() / PARTS);
                    group < end && !stop.getAsBoolean();
                    group++) {
                add(groups.get(group), sums);
            }
            return sums;
        });
        double roundedUp = 1 + Math.ulp(1.0) * points.length;
        double[] savings = new double[sites.length / 3];
        for (double[] part : parts) {
            Arrays.setAll(savings, site -> savings[site] + roundedUp * part[site]);
        }
        return savings;
    }

    private void add(int[] group, double[] sums) {
        double weight = Arrays.stream(group)
                .mapToDouble(point -> given.weights()[point])
                .sum();
        if (weight == 0) {
            return;
        }
        // Offsets from the first point keep the digits that coordinates far from the origin would lose.
        double[] first = Vectors.at(points, group[0]);
        double[] centroid = new double[3];
        Arrays.setAll(
                centroid,
                axis -> first[axis]
                        + Arrays.stream(group)
                                        .mapToDouble(point ->
                                                given.weights()[point] * (points[3 * point + axis] - first[axis]))
                                        .sum()
                                / weight);
        double priced = Arrays.stream(group)
                .mapToDouble(point -> given.weights()[point] * given.prices()[point])
                .sum();
        double radius = Arrays.stream(group)
                .mapToDouble(point -> Vectors.distance(points, point, centroid, 0))
                .max()
                .orElseThrow();
        DoubleSummaryStatistics prices =
                Arrays.stream(group).mapToDouble(point -> given.prices()[point]).summaryStatistics();
        index.within(centroid[0], centroid[1], centroid[2], ChordRule.ROUNDING * (prices.getMax() + radius), site -> {
            double chord = Vectors.distance(sites, site, centroid, 0);
            if (rule.length(chord + radius) <= prices.getMin()) {
                sums[site] += given.isStep() ? weight : priced - weight * rule.length(chord);
            } else {
                sums[site] += pointByPoint(group, site);
            }
        });
    }

    private double pointByPoint(int[] group, int site) {
        double sum = 0;
        for (int point : group) {
            double saving = given.prices()[point] - rule.length(Vectors.distance(sites, site, points, point));
            if (saving >= 0) {
                sum += given.weights()[point] * (given.isStep() ? 1 : saving);
            }
        }
        return sum;
    }
}
