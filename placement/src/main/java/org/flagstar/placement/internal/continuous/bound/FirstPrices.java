package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;

/** Prices that make good sites look as good as each other. */
final class FirstPrices {
    private static final int HALVINGS = 40;

    private FirstPrices() {}

    /**
     * A price lies between the distances to the nearest site and to the next. Within that, each cell has one level, at
     * which its site saves what one more site is worth. For even demand that is half of what a cell costs.
     */
    static double[] of(BoundTask task, Patch[] patches) {
        int count = task.count();
        ChordRule rule = task.rule;
        double worth = task.total / (2 * (count + task.fixed.length / 3.0));
        double[] sites = PointList.joined(
                task.sites.stream()
                        .flatMapToDouble(site -> Arrays.stream(site.position()))
                        .toArray(),
                task.fixed);
        SiteIndex index = new SiteIndex(sites, 3);
        int[] owners = new int[patches.length];
        double[] nearest = new double[patches.length];
        double[] next = new double[patches.length];
        double[] low = new double[count];
        double[] high = new double[count];
        for (int i = 0; i < patches.length; i++) {
            Patch patch = patches[i];
            owners[i] = index.nearest(patch.x(), patch.y(), patch.z());
            nearest[i] = rule.length(index.distance());
            next[i] = rule.length(index.distanceToOther(patch.x(), patch.y(), patch.z(), owners[i]));
            if (owners[i] < count) {
                high[owners[i]] = Math.max(high[owners[i]], Math.min(next[i], nearest[i] + worth / patch.weight()));
            }
        }
        double[] prices = nearest.clone();
        for (int halving = 0; halving < HALVINGS; halving++) {
            double[] savings = new double[count];
            for (int i = 0; i < patches.length; i++) {
                if (owners[i] < count) {
                    prices[i] = Math.max(nearest[i], Math.min(next[i], (low[owners[i]] + high[owners[i]]) / 2));
                    savings[owners[i]] += patches[i].weight() * (prices[i] - nearest[i]);
                }
            }
            for (int site = 0; site < count; site++) {
                (savings[site] < worth ? low : high)[site] = (low[site] + high[site]) / 2;
            }
        }
        return prices;
    }
}
