package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * The way down to a locally least covering radius, by a penalty method: it minimises the radius plus a multiple of what the
 * radius leaves out of reach, and raises the multiple in stages. Not thread-safe.
 *
 * <p>A stage's softness is about the share by which distances may exceed the radius. Its least value and that value's
 * penalty add up to an estimate of the true radius that errs on the low side, so a poor trial ends after its first stage.
 * Nurmela and Östergård (2000) found their coverings of a square from the uncovered area too.
 */
final class RadiusDescent implements SearchSpace.Descent {
    private static final double HARDENING = 5;
    private static final double FIRST_SOFTNESS = 0.03;

    /** A stage ends when a step promises less than this share of its softness. */
    private static final double TOLERANCE = 1e-3;

    /** A trial ends when its estimate is this near to its radius, and a final descent at the second. */
    private static final double TRIAL_GAP = 3e-4;

    private static final double FINAL_GAP = 1e-11;
    private static final int MOST_STAGES = 20;

    /** The detail of a density that a trial sees, as a share of the radius. */
    static final double TRIAL_RESOLUTION = 0.1;

    private final DiscTask task;
    private final double usualRadius;
    private final double enough;
    private final Uncovered overreach;
    private final Penalised confined;
    private final Penalised adrift;

    /** The radius moves every corner, so in this unit its curvature is like that of one site. */
    private final double radiusUnit;

    private double softness;
    private double radius;
    private double[] sites = {};
    private double[] sitesBefore = {};
    private double estimate;
    private int work;

    /** A final descent ends once its radius is no more than {@code enough}. */
    RadiusDescent(DiscTask task, double usualRadius, double enough) {
        this.task = task;
        this.usualRadius = usualRadius;
        this.enough = enough;
        overreach = task.uncovered(true);
        radiusUnit = 0.7 / Math.sqrt(task.sites.total());
        confined = new Penalised(task.allowed);
        adrift = new Penalised(task.box);
    }

    @Override
    public LocalMinimum descend(double[] start, StoppingRule rule) {
        overreach.begin(rule.isFinal() ? 0 : TRIAL_RESOLUTION * usualRadius);
        sites = start;
        sitesBefore = new double[0];
        work = 0;
        return rule.isFinal() ? finish(rule) : attempt(rule);
    }

    private LocalMinimum attempt(StoppingRule rule) {
        Rng rng = new Rng(Arrays.hashCode(sites), 0);
        softness = FIRST_SOFTNESS * rng.between(0.5, 1.5);
        radius = usualRadius;
        if (task.allowed.rings().size() > 1 && rng.chance(0.5)) {
            // No descent carries a site far over water, so it first finds where it would like to be.
            runStage(adrift, rule);
        }
        for (int stage = 0; stage < MOST_STAGES; stage++) {
            runStage(confined, rule);
            if (estimate > rule.valueToBeat()
                    || estimate - radius < TRIAL_GAP * radius
                    || rule.watcher().shouldStop(work, estimate)) {
                break;
            }
            harden();
        }
        return new LocalMinimum(sites, estimate, work, true);
    }

    private LocalMinimum finish(StoppingRule rule) {
        double[] best = sites;
        double least = task.farthest(best);
        softness = TRIAL_GAP;
        radius = least * (1 - softness);
        for (int stage = 0;
                stage < MOST_STAGES && least > enough && !rule.watcher().shouldStop(work, least);
                stage++) {
            runStage(confined, rule);
            double reached = task.farthest(sites);
            if (reached < least) {
                least = reached;
                best = sites;
            }
            // Once the steps no longer keep up with the penalty, a harder one gains little.
            if (!(estimate - radius
                    > Math.max(Math.max(FINAL_GAP, rule.tolerance()) * radius, (least - radius) / 300))) {
                break;
            }
            harden();
        }
        return new LocalMinimum(best, least, work, true);
    }

    private void runStage(Penalised function, StoppingRule rule) {
        LocalMinimum found = function.minimize(
                sites,
                radius / radiusUnit,
                new StoppingRule(
                        (rule.isFinal() ? 1e-2 * TOLERANCE : TOLERANCE) * softness,
                        rule.valueToBeat(),
                        rule.maxSteps(),
                        (steps, value) -> rule.watcher().shouldStop(work + steps, Double.POSITIVE_INFINITY)));
        work += found.work();
        sites = function.sitesOf(found);
        radius = found.variables()[sites.length] * radiusUnit;
        estimate = 2 * found.value() - radius;
    }

    /** Near the end the minima lie on a line, so the last two foretell the next. */
    private void harden() {
        softness /= HARDENING;
        radius = estimate - (estimate - radius) / HARDENING;
        double[] next = sites.clone();
        for (int i = 0; i < sitesBefore.length; i++) {
            next[i] += (sites[i] - sitesBefore[i]) / HARDENING;
        }
        sitesBefore = sites;
        sites = next;
    }

    private final class Penalised extends CoverFunction {
        Penalised(Outline allowed) {
            super(task, allowed, 0.7 * usualRadius);
        }

        @Override
        double measure(double radiusVariable, double[] gradient) {
            double reach = radiusVariable * radiusUnit;
            if (!(reach > 0)) {
                return Double.POSITIVE_INFINITY;
            }
            double multiple = curvature() / 2;
            double value = reach + multiple * overreach.evaluate(xy, reach, fullGradient);
            for (int i = 0; i < length; i++) {
                fullGradient[i] *= multiple;
            }
            gradient[length] = (1 + multiple * overreach.slope()) * radiusUnit;
            return value;
        }

        @Override
        public double curvature() {
            return 1 / (softness * usualRadius * task.sites.total());
        }
    }
}
