package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleBiFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * Reduces the mean distance of sites without harming what they cover. Each stage descends on the distance integral plus
 * a penalty on the {@link UncoveredMeasure}, which is 0 at first and then rises. A stage's result, or a point on the
 * way to it, is kept only if an exact score shows that it still covers enough. Not thread-safe.
 */
public final class MeanDescent extends DiscFunction {
    /** More stages go on to higher penalties, and each costs a descent. */
    private static final int STAGES = 9;

    /** Where one evaluation of a density costs more than this, only the stage without a penalty is run. */
    private static final double MAX_EVALUATION_COST = 4000;

    private final ToDoubleBiFunction<double[], double[]> distanceIntegral;
    private final UncoveredMeasure uncovered;
    private final double[] penaltyGradient;
    private double penaltyRadius;
    private double penalty;

    private MeanDescent(DiscTask task, boolean isForFullCover) {
        super(task, task.allowed, 0.5 * task.hexagonRadius());
        distanceIntegral = task.distanceIntegral();
        uncovered = task.uncoveredMeasure(isForFullCover);
        penaltyGradient = new double[xy.length];
    }

    /** Returns the given sites, or better ones that leave at most a share of the weight beyond the radius. */
    public static double[] improve(
            DiscTask task, double[] sites, double radius, double maxUncovered, BooleanSupplier stop) {
        return new MeanDescent(task, maxUncovered == 0).run(sites, radius, maxUncovered, stop);
    }

    private double[] run(double[] start, double radius, double maxUncovered, BooleanSupplier stop) {
        boolean isDensity = !task.isEven();
        boolean isForFullCover = maxUncovered == 0;
        int steps = (int) Math.max(10, Math.min(150, (isDensity ? 2e4 : 1e5) / task.evaluationCost()));
        int stages = isDensity && task.evaluationCost() > MAX_EVALUATION_COST ? 1 : STAGES;
        StoppingRule rule =
                new StoppingRule(1e-11, Double.POSITIVE_INFINITY, steps, (work, value) -> stop.getAsBoolean());
        uncovered.reset((isForFullCover ? 0.05 : 0.2) * radius);
        double[] best = start;
        double bestValue = integral(start);
        for (int stage = 0; stage < stages && !stop.getAsBoolean(); stage++) {
            // From stage 1 on, the penalty doubles each time, or quadruples for a full cover.
            penalty = stage == 0 ? 0 : radius * Math.scalb(0.125, (isForFullCover ? 2 : 1) * stage);
            // A finite penalty always leaves a little uncovered, so for a full cover it begins inside the radius.
            penaltyRadius = isForFullCover ? radius * (1 - Math.scalb(0.03, -stage)) : radius;
            // Each stage starts anew, as a weak penalty may lead to where the coverage cannot be won back.
            double[] found = sitesOf(minimize(start, 0, rule));
            for (double fraction = 1; fraction > 0.1; fraction /= 2) {
                double[] tried = interpolated(start, found, fraction);
                double value = integral(tried);
                if (value < bestValue * (1 - 1e-9) && task.shareBeyond(tried, radius) <= maxUncovered) {
                    bestValue = value;
                    best = tried;
                    break;
                }
            }
            // The minimum without a penalty covers enough, so no penalty is needed.
            if (stage == 0 && Arrays.equals(best, found)) {
                break;
            }
        }
        return best;
    }

    private double[] interpolated(double[] from, double[] to, double fraction) {
        double[] sites = to.clone();
        if (fraction < 1) {
            Arrays.setAll(sites, at -> from[at] + fraction * (to[at] - from[at]));
            project(sites, 0, sites.length);
        }
        return sites;
    }

    private double integral(double[] sites) {
        return distanceIntegral.applyAsDouble(task.sites.withFixed(sites), xyGradient);
    }

    @Override
    double value(double unused, double[] gradient) {
        double value = distanceIntegral.applyAsDouble(xy, xyGradient)
                + penalty * uncovered.evaluate(xy, penaltyRadius, penaltyGradient);
        for (int i = 0; i < coordinates; i++) {
            xyGradient[i] += penalty * penaltyGradient[i];
        }
        return Double.isFinite(value) ? value : Double.POSITIVE_INFINITY;
    }

    @Override
    public double curvature() {
        return 2 * task.hexagonRadius() + penalty;
    }
}
