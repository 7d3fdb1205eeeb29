package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;

/**
 * Initial multipliers, at which all the incumbent's sites have about the same reduced profit, as they would at an
 * optimum.
 */
final class InitialMultipliers {
    private static final int BISECTIONS = 40;

    private InitialMultipliers() {}

    /**
     * Each multiplier lies between the patch's distances to its nearest and second-nearest site. Within those limits a
     * cell has one common value, found by bisection so that its site's reduced profit is what one more site would gain.
     */
    static double[] of(BoundTask task, Patch[] patches) {
        int count = task.incumbent.size();
        ChordRule rule = task.rule;
        double targetProfit = task.marginalGain;
        double[] sites = PointList.joined(
                task.incumbent.stream()
                        .flatMapToDouble(site -> Arrays.stream(site.position()))
                        .toArray(),
                task.fixed);
        SiteIndex index = new SiteIndex(sites, 3);
        int[] owners = new int[patches.length];
        double[] nearest = new double[patches.length];
        double[] second = new double[patches.length];
        double[] low = new double[count];
        double[] high = new double[count];
        for (int i = 0; i < patches.length; i++) {
            Patch patch = patches[i];
            owners[i] = index.nearest(patch.x(), patch.y(), patch.z());
            nearest[i] = Math.min(task.cap, rule.length(index.distance()));
            second[i] =
                    Math.min(task.cap, rule.length(index.distanceToOther(patch.x(), patch.y(), patch.z(), owners[i])));
            if (owners[i] < count) {
                high[owners[i]] =
                        Math.max(high[owners[i]], Math.min(second[i], nearest[i] + targetProfit / patch.weight()));
            }
        }
        double[] multipliers = nearest.clone();
        for (int step = 0; step < BISECTIONS; step++) {
            double[] profits = new double[count];
            for (int i = 0; i < patches.length; i++) {
                if (owners[i] < count) {
                    multipliers[i] = Math.max(nearest[i], Math.min(second[i], (low[owners[i]] + high[owners[i]]) / 2));
                    profits[owners[i]] += patches[i].weight() * (multipliers[i] - nearest[i]);
                }
            }
            for (int site = 0; site < count; site++) {
                (profits[site] < targetProfit ? low : high)[site] = (low[site] + high[site]) / 2;
            }
        }
        return multipliers;
    }
}
