package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.aggregate.Partition;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.jspecify.annotations.Nullable;

/**
 * The Lagrangian relaxation on one partition of the demand: it turns multipliers, and an upper bound on the reduced
 * profit, into a lower bound on the total distance. Immutable.
 */
final class Relaxation {
    final BoundTask task;
    final Patch[] patches;

    /** The distance from each centroid to the nearest fixed site; infinite if there is none. */
    final double[] toFixed;

    private final boolean isExact;
    private final ChordRule rule;
    private final PatchTree tree;
    private final double[] fixed;
    private final @Nullable SiteIndex fixedIndex;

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

    /** Whether every patch is a single point. */
    boolean isExact() {
        return isExact;
    }

    /** The bound ∫ w λ − N × {@code maxProfit}, with the constraints' terms, less all that rounding can have added. */
    double bound(Multipliers multipliers, double maxProfit) {
        return bound(multipliers, maxProfit, task.count());
    }

    /** The same for any N. It is concave in N, and linear but for the allowance for rounding. */
    double bound(Multipliers multipliers, double maxProfit, int count) {
        // No site is allowed anywhere, so this node has no solution.
        if (maxProfit == Double.NEGATIVE_INFINITY) {
            return Double.POSITIVE_INFINITY;
        }
        double linearTerm = 0;
        double magnitude = 0;
        for (int i = 0; i < patches.length; i++) {
            double multiplier = Math.min(task.cap, multipliers.ofPatches()[i]);
            linearTerm += patches[i].weight()
                    * (fixedIndex == null ? multiplier : cappedMultiplier(patches[i], multiplier, fixedIndex));
            magnitude += patches[i].weight() * multiplier;
        }
        magnitude += count
                * (Math.abs(maxProfit)
                        + 2 * Arrays.stream(multipliers.ofConstraints()).sum());
        double rounding = (isExact ? 0 : 1e-9) + 4 * (patches.length + count + 100) * Math.ulp(1.0);
        return linearTerm
                + multipliers.constraintConstant()
                - count * maxProfit
                - rounding * magnitude
                - task.roundingError * (1 + count)
                - task.offset;
    }

    /** A lower bound on the mean over a patch of min(multiplier, distance to the nearest fixed site). */
    private double cappedMultiplier(Patch patch, double multiplier, SiteIndex index) {
        index.nearest(patch.x(), patch.y(), patch.z());
        double nearest = index.distance();
        // By the triangle inequality, a position is nearer to a fixed site than the centroid is by at most its own
        // distance from the centroid. The mean of that is at most √(dimensions × the greatest variance).
        double byTriangle = Math.min(multiplier, rule.length(nearest))
                - rule.slope(nearest) * Math.sqrt(2 * patch.maxVariance() + (rule.isFlat() ? 0 : patch.maxVariance()));
        if (patch.radius() == 0) {
            return byTriangle;
        }
        // A second bound subtracts each fixed site's reduced profit. Lowering the multiplier first keeps it valid.
        double capped = Math.min(multiplier, nearest + patch.radius());
        double[] remainder = {capped};
        index.within(patch.x(), patch.y(), patch.z(), capped + patch.radius(), site -> {
            double dx = fixed[3 * site] - patch.x();
            double dy = fixed[3 * site + 1] - patch.y();
            double dz = fixed[3 * site + 2] - patch.z();
            double chord = Math.sqrt(dx * dx + dy * dy + dz * dz);
            double slope = rule.slope(chord);
            remainder[0] -= Patch.meanExcess(
                    capped - rule.length(chord), slope * slope * patch.maxVariance(), slope * patch.radius());
        });
        return Math.max(byTriangle, remainder[0]);
    }

    /** The tree of the patches, with the given range for each. */
    PatchTree tree(IntToDoubleFunction range) {
        return new PatchTree(tree, range);
    }
}
