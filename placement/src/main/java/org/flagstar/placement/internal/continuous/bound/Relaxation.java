package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.aggregate.Partition;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.jspecify.annotations.Nullable;

/** The bound that given prices prove for one partition of the demand. Immutable. */
final class Relaxation {
    private final BoundTask task;
    private final boolean isExact;
    private final Patch[] patches;
    private final ChordRule rule;
    private final PatchTree tree;
    private final double[] fixed;
    private final @Nullable SiteIndex fixedIndex;

    /** From each centroid to the nearest fixed site; infinite without any. */
    private final double[] toFixed;

    Relaxation(BoundTask task, Partition partition) {
        this.task = task;
        fixed = task.fixed;
        rule = task.rule;
        isExact = !partition.canBeRefined();
        patches = partition.patches();
        tree = new PatchTree(patches);
        fixedIndex = fixed.length == 0 ? null : new SiteIndex(fixed, 3);
        toFixed = new double[patches.length];
        Arrays.fill(toFixed, Double.POSITIVE_INFINITY);
        for (int i = 0; fixedIndex != null && i < patches.length; i++) {
            fixedIndex.nearest(patches[i].x(), patches[i].y(), patches[i].z());
            toFixed[i] = rule.length(fixedIndex.distance());
        }
    }

    Patch[] patches() {
        return patches;
    }

    double[] toFixed() {
        return toFixed;
    }

    /** Whether every patch is a single point. */
    boolean isExact() {
        return isExact;
    }

    /** The bound that prices prove if no site saves more than this, less all that rounding can have added. */
    double bound(Prices prices, double mostSaving) {
        // No site at all can keep limits that leave it no place.
        if (mostSaving == Double.NEGATIVE_INFINITY) {
            return Double.POSITIVE_INFINITY;
        }
        double revenue = 0;
        double size = 0;
        for (int i = 0; i < patches.length; i++) {
            double price = prices.ofPatches()[i];
            revenue += patches[i].weight() * (fixedIndex == null ? price : paid(patches[i], price, fixedIndex));
            size += patches[i].weight() * price;
        }
        size += task.count()
                * (Math.abs(mostSaving) + 2 * Arrays.stream(prices.ofLimits()).sum());
        double rounding = (isExact ? 0 : 1e-9) + 4 * (patches.length + task.count() + 100) * Math.ulp(1.0);
        return revenue
                + prices.limitRevenue()
                - task.count() * mostSaving
                - rounding * size
                - task.blur * (1 + task.count());
    }

    /** At most the mean, over a patch, of the price or of the distance to a fixed site, whichever is less. */
    private double paid(Patch patch, double price, SiteIndex index) {
        index.nearest(patch.x(), patch.y(), patch.z());
        double nearest = index.distance();
        // No position is nearer to a fixed site than the centroid is, less its own distance from the centroid.
        double plain = Math.min(price, rule.length(nearest))
                - rule.slope(nearest)
                        * Math.sqrt(2 * patch.mostVariance() + (rule.isFlat() ? 0 : patch.mostVariance()));
        if (patch.radius() == 0) {
            return plain;
        }
        // Or each fixed site takes away its saving, as a new one does. A lower price can only give less.
        double capped = Math.min(price, nearest + patch.radius());
        double[] left = {capped};
        index.within(patch.x(), patch.y(), patch.z(), capped + patch.radius(), site -> {
            double dx = fixed[3 * site] - patch.x();
            double dy = fixed[3 * site + 1] - patch.y();
            double dz = fixed[3 * site + 2] - patch.z();
            double chord = Math.sqrt(dx * dx + dy * dy + dz * dz);
            double slope = rule.slope(chord);
            left[0] -= Patch.meanExcess(
                    capped - rule.length(chord), slope * slope * patch.mostVariance(), slope * patch.radius());
        });
        return Math.max(plain, left[0]);
    }

    ChordRule rule() {
        return rule;
    }

    double weight() {
        return Arrays.stream(patches).mapToDouble(Patch::weight).sum();
    }

    PatchTree tree(IntToDoubleFunction reach) {
        return tree.withReaches(reach);
    }
}
