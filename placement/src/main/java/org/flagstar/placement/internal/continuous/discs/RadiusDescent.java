package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;

/**
 * Finds a local minimum of the covering radius by a penalty method. Each stage minimises r + μ U(x, r) over the sites x
 * and the radius r, where U is the {@link UncoveredMeasure}, and the next stage raises μ. Nurmela and Östergård (2000)
 * also found their coverings of a square from the uncovered area. Not thread-safe.
 *
 * <p>For n sites, μ = 1 / (2 n × softness × likely radius). The <em>softness</em> is then about the fraction by which
 * the covering radius R exceeds r at a stage's minimum. If U = c (R − r)², that minimum has 2μc (R − r) = 1, so r + 2μU
 * is an <em>estimate</em> of R. It errs on the low side, so a poor trial can be dropped after its first stage.
 */
final class RadiusDescent implements SearchSpace.Descent {
    /** A softer first stage lets the sites rearrange more, and needs more stages after it. */
    private static final double FIRST_SOFTNESS = 0.03;

    /** The factor on μ from stage to stage. More needs fewer stages, each of which is worse conditioned. */
    private static final double PENALTY_GROWTH = 5;

    /** A trial's stage ends when a step promises a relative gain of less than this times the softness. */
    private static final double TOLERANCE = 1e-3;

    // A trial, or a final descent, ends when the estimate is within this fraction of r.
    private static final double TRIAL_GAP = 3e-4;
    private static final double FINAL_GAP = 1e-11;

    /** A stage also ends when a step promises less than this share of the task's noise, as that is mostly smooth. */
    static final double NOISE_SHARE = 0.01;

    private static final int MAX_STAGES = 20;

    /** The detail of a density that a trial may blur, as a fraction of the radius. Less is more accurate and slower. */
    private static final double TRIAL_RESOLUTION = 0.1;

    /**
     * A final descent ends once the exact radius exceeds r by so many times what the estimate does, as a higher penalty
     * then gains little. More goes on for more stages.
     */
    private static final double MAX_LAG = 300;

    private final DiscTask task;
    private final double likelyRadius;
    private final double target;
    private final UncoveredMeasure uncovered;
    private final Penalised confined;
    private final Penalised unconfined;

    /** The radius affects every cell, so it is scaled by this to have about the curvature of one site's coordinate. */
    private final double radiusUnit;

    private double softness;
    private double radius;
    private double[] sites = {};
    private double[] previousSites = {};
    private double estimate;
    private int work;

    /**
     * Prepares descents.
     *
     * @param likelyRadius a guess at the result, which scales the penalty and the steps
     * @param target a final descent ends as soon as its radius is no more than this
     */
    RadiusDescent(DiscTask task, double likelyRadius, double target) {
        this.task = task;
        this.likelyRadius = likelyRadius;
        this.target = target;
        uncovered = task.uncoveredMeasure(true);
        radiusUnit = 0.7 / Math.sqrt(task.sites.total());
        confined = new Penalised(task, task.allowed);
        unconfined = new Penalised(task, task.box);
    }

    @Override
    public LocalMinimum descend(double[] start, StoppingRule rule) {
        uncovered.reset(rule.isFinal() ? 0 : TRIAL_RESOLUTION * likelyRadius);
        sites = start;
        previousSites = new double[0];
        work = 0;
        return rule.isFinal() ? finalDescent(rule) : trial(rule);
    }

    /** Returns the estimate as its value. */
    private LocalMinimum trial(StoppingRule rule) {
        Rng rng = new Rng(Arrays.hashCode(sites), 0);
        softness = FIRST_SOFTNESS * rng.uniform(0.5, 1.5);
        radius = likelyRadius;
        if (task.allowed.rings().size() > 1 && rng.chance(0.5)) {
            // A confined site cannot cross a hole or go to another island, so one stage ignores the allowed area.
            runStage(unconfined, rule);
        }
        for (int stage = 0; stage < MAX_STAGES; stage++) {
            runStage(confined, rule);
            if (estimate > rule.valueToBeat()
                    || estimate - radius < TRIAL_GAP * radius
                    || rule.watcher().shouldStop(work, estimate)) {
                break;
            }
            raisePenalty();
        }
        return new LocalMinimum(sites, estimate, work, true);
    }

    /** Returns the exact covering radius as its value. */
    private LocalMinimum finalDescent(StoppingRule rule) {
        double[] best = sites;
        double bestRadius = task.farthest(best);
        softness = Math.max(TRIAL_GAP, task.trialError());
        radius = bestRadius * (1 - softness);
        for (int stage = 0;
                stage < MAX_STAGES && bestRadius > target && !rule.watcher().shouldStop(work, bestRadius);
                stage++) {
            runStage(confined, rule);
            double farthest = task.farthest(sites);
            if (farthest < bestRadius) {
                bestRadius = farthest;
                best = sites;
            }
            double leastGap = Math.max(
                    Math.max(FINAL_GAP + task.noise(), rule.tolerance()) * radius, (bestRadius - radius) / MAX_LAG);
            if (!(estimate - radius > leastGap)) {
                break;
            }
            raisePenalty();
        }
        return new LocalMinimum(best, bestRadius, work, true);
    }

    private void runStage(Penalised function, StoppingRule rule) {
        StoppingRule stageRule = new StoppingRule(
                (rule.isFinal() ? 1e-2 * TOLERANCE : TOLERANCE) * softness + NOISE_SHARE * task.noise(),
                rule.valueToBeat(),
                rule.maxSteps(),
                (steps, value) -> rule.watcher().shouldStop(work + steps, Double.POSITIVE_INFINITY));
        LocalMinimum found = function.minimize(sites, radius / radiusUnit, stageRule);
        work += found.work();
        sites = function.sitesOf(found);
        radius = found.variables()[sites.length] * radiusUnit;
        estimate = 2 * found.value() - radius;
    }

    /** Near the end, the stages' minima move linearly with the softness, so the next start is extrapolated. */
    private void raisePenalty() {
        softness /= PENALTY_GROWTH;
        radius = estimate - (estimate - radius) / PENALTY_GROWTH;
        double[] next = sites.clone();
        for (int i = 0; i < previousSites.length; i++) {
            next[i] += (sites[i] - previousSites[i]) / PENALTY_GROWTH;
        }
        previousSites = sites;
        sites = next;
    }

    private final class Penalised extends DiscFunction {
        Penalised(DiscTask task, Outline allowed) {
            super(task, allowed, LONGEST_MOVE * likelyRadius);
        }

        @Override
        double value(double radiusVariable, double[] gradient) {
            double r = radiusVariable * radiusUnit;
            if (!(r > 0)) {
                return Double.POSITIVE_INFINITY;
            }
            double mu = curvature() / 2;
            double value = r + mu * uncovered.evaluate(xy, r, xyGradient);
            for (int i = 0; i < coordinates; i++) {
                xyGradient[i] *= mu;
            }
            gradient[coordinates] = (1 + mu * uncovered.radiusDerivative()) * radiusUnit;
            return value;
        }

        @Override
        public double curvature() {
            return 1 / (softness * likelyRadius * task.sites.total());
        }
    }
}
