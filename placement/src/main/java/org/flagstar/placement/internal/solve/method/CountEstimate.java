package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;

/**
 * Estimates the number of free sites that costs least: the one at which a further site saves as much travel as it costs.
 *
 * <p>It doubles the count, and measures the travel after a short descent. The saving per site is close to a power of the
 * count, the −3/2 for a wide area and the −2 for a thin strip, so the last two doublings give the count by interpolation.
 */
final class CountEstimate {
    // The patches that stand in for an area or a density. More are truer to it, and slower.
    private static final int PATCHES_PER_SITE = 40;
    private static final int MIN_PATCHES = 1500;

    /** Beyond this count the power is extrapolated, as descents on patches would take longer than the search itself. */
    private static final int MAX_MEASURED = 1024;

    /** The power for a wide area, and the range in which a measured one is believed. */
    private static final double USUAL_POWER = 1.5;

    private static final double MIN_POWER = 1.2;
    private static final double MAX_POWER = 2.2;

    /** A descent gets one step of the Weber search's budget for so many points. Fewer is more exact, and slower. */
    private static final int POINTS_PER_STEP = 120;

    private CountEstimate() {}

    /** Returns at least 1, and perhaps more than any limit on the count. */
    static double of(Problem problem, LeastCost cost, RunContext run) {
        Problem mean = problem.withObjective(new LeastMeanDistance());
        Optional<DensityDemand> density = DensityDemand.of(problem.demand());
        double weight = density.map(DensityDemand::weight)
                .orElseGet(() -> Arrays.stream(((PointDemand) problem.demand()).weights())
                        .sum());
        double breakEven = cost.siteCost() / cost.rate() / weight;
        double before = Double.NaN;
        double lastSaving = Double.NaN;
        for (int count = 1; ; count *= 2) {
            int patches =
                    Math.max(MIN_PATCHES, PATCHES_PER_SITE * (count + Math.min(MAX_MEASURED, problem.fixedCount())));
            PointDemand points = density.map(spread -> SpatialDemand.centres(spread, patches))
                    .orElseGet(() -> (PointDemand) problem.demand());
            int size = points.weights().length;
            double now = new WeberRuns(mean, points, count)
                    .roughMean(2 + Math.min(size, 2 * patches) / POINTS_PER_STEP, run);
            // This is the mean saving of the sites from count / 2 to count, which is about that of the site at count /
            // √2.
            double saving = 2 * (before - now) / count;
            double power = Double.isNaN(lastSaving)
                    ? USUAL_POWER
                    : Math.max(MIN_POWER, Math.min(MAX_POWER, StrictMath.log(lastSaving / saving) / StrictMath.log(2)));
            double estimate =
                    saving > 0 ? count * Math.sqrt(0.5) * StrictMath.pow(saving / breakEven, 1 / power) : count / 2.0;
            // No more sites can pay than the travel that is left would buy.
            estimate = Math.min(count == 1 ? Double.POSITIVE_INFINITY : estimate, count + now / breakEven);
            if (estimate < 1.2 * count
                    || count >= (density.isPresent() ? MAX_MEASURED : size)
                    || (count > 1 && run.isStopped())) {
                return Math.max(1, density.isPresent() ? estimate : Math.min(size, estimate));
            }
            before = now;
            lastSaving = saving;
        }
    }
}
