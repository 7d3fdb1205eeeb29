package org.flagstar.placement.internal.continuous.discs;

import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;

/** The way down to a locally least uncovered share. Not thread-safe. */
final class CoverageDescent extends CoverFunction implements SearchSpace.Descent {
    /** Keeps the value above 0, so that a relative tolerance can be met. */
    static final double PEDESTAL = 1e-9;

    /** A full cover is found for discs that are this much smaller, as the last speck would only shrink for ever. */
    private static final double SHRUNK = 1 - 1e-3;

    private final DiscTask task;
    private final Uncovered uncovered;
    private final double radius;
    private double reach;

    CoverageDescent(DiscTask task, double radius) {
        super(task, task.allowed, 0.7 * Math.min(radius, task.box.radius() / Math.sqrt(2)));
        this.task = task;
        this.radius = radius;
        uncovered = task.uncovered(false);
    }

    @Override
    public LocalMinimum descend(double[] start, StoppingRule rule) {
        uncovered.begin(0);
        reach = radius;
        LocalMinimum found = minimize(start, 0, rule);
        double[] sites = sitesOf(found);
        if (!rule.isFinal()) {
            return new LocalMinimum(sites, found.value(), found.work(), true);
        }
        double share = task.shareBeyond(sites, radius);
        if (share > 0 && share < 1e-6) {
            reach = SHRUNK * radius;
            double[] tighter = sitesOf(minimize(sites, 0, rule));
            if (task.shareBeyond(tighter, radius) == 0) {
                return new LocalMinimum(tighter, 0, 2 * found.work(), true);
            }
        }
        return new LocalMinimum(sites, share, found.work(), true);
    }

    @Override
    double measure(double unused, double[] gradient) {
        double area = uncovered.evaluate(xy, reach, fullGradient);
        for (int i = 0; i < length; i++) {
            fullGradient[i] /= task.area();
        }
        return PEDESTAL + area / task.area();
    }

    @Override
    public double curvature() {
        return 2 / task.area();
    }
}
