package org.flagstar.placement.internal.solve.method.terms;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Estimates the number of free sites that costs least: the one at which a further site saves as much travel as it
 * costs.
 *
 * <p>Travel falls about as a power of the count: the −1/2 in a wide area (Zador, 1963), and the −1 along a thin strip.
 * The saving per site falls by one power more.
 */
public final class CountEstimate {
    // The patches that stand in for an area or a density. More are truer to it, and slower.
    private static final int PATCHES_PER_SITE = 40;
    private static final int MIN_PATCHES = 600;

    /**
     * The greatest count at which the travel is measured, as further descents would take longer than the search itself.
     */
    private static final int MAX_MEASURED = 1024;

    /**
     * An estimate is trusted up to this multiple of the last count that was measured. Less is more exact, and slower.
     */
    private static final double MAX_EXTRAPOLATION = 1.5;

    /** A descent gets one step of the Weber search's budget for so many points. Fewer is more exact, and slower. */
    private static final int POINTS_PER_STEP = 120;

    private CountEstimate() {}

    /**
     * Measures the travel after a short descent with 1, 4, 16 and so on sites. It returns at least 1, and knows no
     * limit.
     */
    public static double of(Problem problem, LeastCost cost, RunContext run) {
        Problem mean = problem.withObjective(new LeastMeanDistance());
        Optional<DensityDemand> density = DensityDemand.of(problem.demand());
        PointDemand points = problem.demand() instanceof PointDemand own
                ? own
                : SpatialDemand.centres(density.orElseThrow(), MIN_PATCHES);
        double breakEven =
                cost.siteCost() / cost.rate() / Arrays.stream(points.weights()).sum();
        double before = Double.NaN;
        for (int count = 1; ; count *= 4) {
            int patches =
                    Math.max(MIN_PATCHES, PATCHES_PER_SITE * (count + Math.min(MAX_MEASURED, problem.fixedCount())));
            if (density.isPresent() && 2 * points.weights().length < patches) {
                points = SpatialDemand.centres(density.get(), patches);
            }
            int size = points.weights().length;
            double now = new WeberRuns(mean, points, count)
                    .roughMean(2 + Math.min(size, 2 * patches) / POINTS_PER_STEP, run);
            // No more sites can pay than the travel that is left would buy.
            double estimate = count + now / breakEven;
            if (count > 1) {
                // The mean saving of the last three quarters of the sites is about that of the site at half the count.
                double saving = Math.max(0, before - now) / (0.75 * count);
                double power = before > 2 * now ? Math.min(1, StrictMath.log(before / now) / StrictMath.log(4)) : 0.5;
                estimate = Math.min(
                        estimate, count * Math.max(0.25, 0.5 * StrictMath.pow(saving / breakEven, 1 / (1 + power))));
            }
            if (estimate < MAX_EXTRAPOLATION * count
                    || count >= (density.isPresent() ? MAX_MEASURED : size)
                    || (count > 1 && run.isStopped())) {
                return density.isPresent() ? estimate : Math.min(size, estimate);
            }
            before = now;
        }
    }

    /**
     * Estimates it again from a good answer. In a wide area, the travel to each new site costs twice what the site does
     * at the best count. The fixed sites count as so many new ones as would have their travel.
     */
    public static double from(RatedAnswer found, LeastCost cost) {
        int count = found.answer().sites().count();
        double[] travel = found.loads().stream().mapToDouble(cost::travelCost).toArray();
        double perSite = Arrays.stream(travel, 0, count).sum() / count;
        double fixed = Arrays.stream(travel, count, travel.length).sum() / perSite;
        return Math.max(1, (count + fixed) * StrictMath.pow(perSite / (2 * cost.siteCost()), 2.0 / 3) - fixed);
    }
}
