package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * Moves sites for a shorter mean, as far as the objective leaves them slack. It descends on the mean with a rising penalty for what
 * is out of reach, and keeps only sites that are exactly as good for the objective. Not thread-safe.
 */
public final class SlackDescent extends CoverFunction {
    private static final int STAGES = 9;

    /** Where an evaluation of a density costs more, only the stage without a penalty is run. */
    private static final double MOST_COST = 4000;

    private final DiscTask task;
    private final DiscTask.MeanIntegral mean;
    private final Uncovered uncovered;
    private final double[] penaltyGradient;
    private double reach;
    private double multiple;

    private SlackDescent(DiscTask task, boolean coversAll) {
        super(task, task.allowed, 0.5 * task.hexagonRadius());
        this.task = task;
        mean = task.meanIntegral();
        uncovered = task.uncovered(coversAll);
        penaltyGradient = new double[xy.length];
    }

    /** From sites that leave no more than a share of the weight beyond a radius, to other such sites. */
    public static double[] of(DiscTask task, double[] sites, double radius, double share, BooleanSupplier stop) {
        return new SlackDescent(task, share == 0).run(sites, radius, share, stop);
    }

    private double[] run(double[] start, double radius, double share, BooleanSupplier stop) {
        int steps = (int) Math.max(10, Math.min(150, (task instanceof DensityTask ? 2e4 : 1e5) / task.cost()));
        StoppingRule rule =
                new StoppingRule(1e-11, Double.POSITIVE_INFINITY, steps, (work, value) -> stop.getAsBoolean());
        uncovered.begin((share == 0 ? 0.05 : 0.2) * radius);
        double[] best = start;
        double least = integral(start);
        int stages = task instanceof DensityTask && task.cost() > MOST_COST ? 1 : STAGES;
        for (int stage = 0; stage < stages && !stop.getAsBoolean(); stage++) {
            // Each stage starts anew, as a weak penalty may lead where the objective cannot be won back.
            multiple = stage == 0 ? 0 : radius * Math.scalb(0.125, (share == 0 ? 2 : 1) * stage);
            reach = share == 0 ? radius * (1 - Math.scalb(0.03, -stage)) : radius;
            double[] tried = sitesOf(minimize(start, 0, rule));
            for (double part = 1; part > 0.1; part /= 2) {
                double[] blend = blended(start, tried, part);
                double value = integral(blend);
                if (value < least * (1 - 1e-9) && task.shareBeyond(blend, radius) <= share) {
                    least = value;
                    best = blend;
                    break;
                }
            }
            if (stage == 0 && Arrays.equals(best, tried)) {
                break;
            }
        }
        return best;
    }

    private double[] blended(double[] from, double[] to, double part) {
        double[] blend = to.clone();
        if (part < 1) {
            Arrays.setAll(blend, at -> from[at] + part * (to[at] - from[at]));
            project(blend, 0, blend.length);
        }
        return blend;
    }

    private double integral(double[] sites) {
        return mean.applyAsDouble(task.sites.withFixed(sites), fullGradient);
    }

    @Override
    double measure(double unused, double[] gradient) {
        double value = mean.applyAsDouble(xy, fullGradient) + multiple * uncovered.evaluate(xy, reach, penaltyGradient);
        for (int i = 0; i < length; i++) {
            fullGradient[i] += multiple * penaltyGradient[i];
        }
        return Double.isFinite(value) ? value : Double.POSITIVE_INFINITY;
    }

    @Override
    public double curvature() {
        return 2 * task.hexagonRadius() + multiple;
    }
}
