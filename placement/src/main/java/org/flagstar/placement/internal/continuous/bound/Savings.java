package org.flagstar.placement.internal.continuous.bound;

import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Upper limits on what a site saves at given prices. Immutable.
 *
 * <p>A distance is never less than its length along one direction. With that direction fixed for each patch, the saving is
 * convex in the site, and so is greatest at a corner of any box.
 */
final class Savings {
    private static final int STRIDE = 8;

    private final ChordRule rule;
    private final PatchTree tree;

    /** For each patch: x, y, z, price, radius, weight, and the least and the most variance, or −1 for a square. */
    private final double[] data;

    /** The limits for a box and for its centre, and the work that they took. */
    record Limit(double inBox, double atCentre, int work) {}

    Savings(Relaxation relaxation, double[] prices) {
        Patch[] patches = relaxation.patches();
        rule = relaxation.rule();
        data = new double[STRIDE * patches.length];
        for (int i = 0; i < patches.length; i++) {
            Patch patch = patches[i];
            double[] row = {
                patch.x(),
                patch.y(),
                patch.z(),
                prices[i],
                patch.radius(),
                patch.weight(),
                patch.leastVariance(),
                patch.isSquare() ? -1 : patch.mostVariance()
            };
            System.arraycopy(row, 0, data, STRIDE * i, STRIDE);
        }
        tree = relaxation.tree(i -> prices[i] + patches[i].radius());
    }

    /** For all sites within a bulge of the convex hull of some corners, which are given as offsets from a centre. */
    Limit of(double[] centre, double[] corners, double bulge, IntList runs) {
        double size = 0;
        for (int k = 0; k < corners.length; k += 3) {
            size = Math.max(
                    size,
                    Math.sqrt(corners[k] * corners[k]
                            + corners[k + 1] * corners[k + 1]
                            + corners[k + 2] * corners[k + 2]));
        }
        int work = tree.find(centre, size + bulge, runs);
        boolean isFlat = rule.isFlat();
        // The patches that every site of the box reaches in full add up to one linear function.
        double level = 0;
        double pullX = 0;
        double pullY = 0;
        double pullZ = 0;
        double atCentre = 0;
        double[] atCorners = new double[corners.length / 3];
        for (int run = 0; run < runs.size(); run += 2) {
            for (int at = STRIDE * runs.get(run); at < STRIDE * runs.get(run + 1); at += STRIDE) {
                double dx = data[at] - centre[0];
                double dy = data[at + 1] - centre[1];
                double dz = data[at + 2] - centre[2];
                double price = data[at + 3];
                double spread = data[at + 4] + size;
                double squared = dx * dx + dy * dy + dz * dz;
                if (squared >= (price + spread + bulge) * (price + spread + bulge)) {
                    continue;
                }
                double weight = data[at + 5];
                double chord = Math.sqrt(squared);
                if (2 * chord <= size) {
                    // So near, it is better to know only that a distance is not negative.
                    level += weight * price;
                    atCentre -= weight * Math.min(price, chord);
                    continue;
                }
                double slope = isFlat ? 1 : rule.slope(chord);
                double excess = price - (isFlat ? chord : rule.length(chord)) + slope * bulge;
                double scale = slope / chord;
                if (excess >= slope * spread) {
                    // Spread across the direction lengthens the way by at least its square over twice the longest way.
                    double s = spread * scale;
                    double across = isFlat && s < 1 ? 0.5 * data[at + 6] * scale * (1 - s) * (1 + s * s) : 0;
                    level += weight * (excess - across);
                    pullX += weight * scale * dx;
                    pullY += weight * scale * dy;
                    pullZ += weight * scale * dz;
                } else {
                    double variance = slope * slope * data[at + 7];
                    double radius = slope * data[at + 4];
                    atCentre += weight * meanExcess(excess, variance, radius);
                    for (int k = 0; k < atCorners.length; k++) {
                        double nearer =
                                scale * (dx * corners[3 * k] + dy * corners[3 * k + 1] + dz * corners[3 * k + 2]);
                        atCorners[k] += weight * meanExcess(excess + nearer, variance, radius);
                    }
                    work += atCorners.length;
                }
            }
        }
        double most = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < atCorners.length; k++) {
            most = Math.max(
                    most,
                    atCorners[k] + pullX * corners[3 * k] + pullY * corners[3 * k + 1] + pullZ * corners[3 * k + 2]);
        }
        return new Limit(level + most, level + atCentre, 2 * work);
    }

    private static double meanExcess(double t, double variance, double radius) {
        return variance < 0 ? Patch.meanExcessInSquare(t, radius) : Patch.meanExcess(t, variance, radius);
    }
}
