package org.flagstar.placement.internal.continuous.discs;

import java.util.function.Supplier;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;

/** Minimises the share of an area that discs of a given radius leave uncovered, by L-BFGS. Not thread-safe. */
final class CoverageDescent extends DiscFunction implements SearchSpace.Descent {
    /** Keeps the value above 0, so that a relative tolerance can be met. */
    static final double OFFSET = 1e-9;

    // The uncovered share below which a full cover is tried, and the fraction of the radius that the attempt uses.
    private static final double NEARLY_COVERED = 1e-6;
    private static final double SHRINK_FACTOR = 1 - 1e-3;

    private final UncoveredMeasure uncovered;
    private final double radius;
    private double currentRadius;

    CoverageDescent(DiscTask task, double radius) {
        super(task, task.allowed, LONGEST_MOVE * Math.min(radius, task.box.radius() / Math.sqrt(2)));
        this.radius = radius;
        uncovered = task.uncoveredMeasure(false);
    }

    @Override
    public LocalMinimum descend(double[] start, StoppingRule rule) {
        uncovered.reset(0);
        LocalMinimum found = descend(start, radius, rule);
        return rule.isFinal()
                ? finish(
                        task,
                        radius,
                        found,
                        NEARLY_COVERED,
                        () -> descend(found.variables(), SHRINK_FACTOR * radius, rule))
                : found;
    }

    private LocalMinimum descend(double[] start, double discRadius, StoppingRule rule) {
        currentRadius = discRadius;
        double tolerance = Math.max(rule.tolerance(), RadiusDescent.NOISE_SHARE * task.noise());
        LocalMinimum found =
                minimize(start, 0, new StoppingRule(tolerance, rule.valueToBeat(), rule.maxSteps(), rule.watcher()));
        return new LocalMinimum(sitesOf(found), found.value(), found.work(), true);
    }

    /**
     * Gives a minimum its exact uncovered share. A descent shrinks the last uncovered piece for ever without closing
     * it, so if the share is tiny, a descent for slightly smaller discs is tried, which may cover all at the true
     * radius.
     */
    static LocalMinimum finish(
            DiscTask task,
            double radius,
            LocalMinimum found,
            double tinyShare,
            Supplier<LocalMinimum> withSmallerDiscs) {
        double share = task.shareBeyond(found.variables(), radius);
        if (share > 0 && share < tinyShare) {
            double[] sites = withSmallerDiscs.get().variables();
            if (task.shareBeyond(sites, radius) == 0) {
                return new LocalMinimum(sites, 0, 2 * found.work(), true);
            }
        }
        return new LocalMinimum(found.variables(), share, found.work(), true);
    }

    @Override
    double value(double unused, double[] gradient) {
        double area = uncovered.evaluate(xy, currentRadius, xyGradient);
        for (int i = 0; i < coordinates; i++) {
            xyGradient[i] /= task.area();
        }
        return OFFSET + area / task.area();
    }

    @Override
    public double curvature() {
        return 2 / task.area();
    }
}
