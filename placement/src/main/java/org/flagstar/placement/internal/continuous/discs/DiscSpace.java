package org.flagstar.placement.internal.continuous.discs;

import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The search space for the least covering radius of an area or a density, or for the least uncovered share of an area.
 * Starts and perturbations mostly spread the sites evenly, and some aim at the demand that is farthest from any site.
 */
public final class DiscSpace implements SearchSpace {
    /** The probability that a perturbation moves one site to far demand. Otherwise it is one of the even spread. */
    private static final double RELOCATION_CHANCE = 0.4;

    private final DiscTask task;
    private final DiscTask.EvenSpread spread;
    private final DemandSample sample;
    private final double target;

    /** The radius of the discs; 0 if the radius is what is minimised. */
    private final double radius;

    DiscSpace(DiscTask task, double radius, double target) {
        this.task = task;
        this.radius = radius;
        this.target = target;
        sample = new DemandSample(task, task.sites.total());
        spread = task.evenSpread(sample);
    }

    /** Returns the space for the least radius. Its search ends once the radius is no more than the target. */
    public static SearchSpace forRadius(DiscTask task, double target) {
        DiscSpace trials = new DiscSpace(task.forTrials(), 0, target);
        return task.forTrials() == task
                ? trials
                : new FinishedSpace(trials, () -> new RadiusDescent(task, trials.likelyRadius(), target));
    }

    @Override
    public Schedule schedule() {
        return task.schedule((radius == 0 ? 0.1 : 0.3) / task.sites.total());
    }

    @Override
    public double targetValue() {
        return target;
    }

    /** In an irregular shape an even spread may leave some corners far off, so every other start is farthest-first. */
    @Override
    public double[] start(int number, Rng rng) {
        boolean alternates = radius == 0 && !task.isHexagonal();
        if (alternates && number % 2 == 1) {
            double[] xy = sample.farthestFirst(task.count, 1, 0, rng).xy();
            if (xy.length == 2 * task.count) {
                return task.confined(HilbertOrder.sorted(xy), rng);
            }
        }
        return task.confined(spread.start().apply(alternates ? number / 2 : number, rng), rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return task.confined(
                rng.chance(RELOCATION_CHANCE)
                        ? relocated(variables, rng)
                        : spread.perturb().apply(variables, rng),
                rng);
    }

    /**
     * Moves a site to one of the farthest sample points. For coverage it is any site. For the radius, a tournament
     * favours one whose points have another site near them.
     */
    private double[] relocated(double[] variables, Rng rng) {
        SiteIndex index = new SiteIndex(task.sites.withFixed(variables), 2);
        double[] radiusWithout = new double[task.sites.total()];
        double[] points = sample.xy;
        double farthest = -1;
        int destination = 0;
        for (int at = 0; at < points.length; at += 2) {
            int site = index.nearest(points[at], points[at + 1], 0);
            double noisyDistance = radius == 0
                    ? index.distance() * rng.uniform(0.8, 1)
                    : Math.min(2 * radius, index.distance()) * rng.uniform(0.5, 1);
            if (noisyDistance > farthest) {
                farthest = noisyDistance;
                destination = at;
            }
            radiusWithout[site] =
                    Math.max(radiusWithout[site], index.distanceToOther(points[at], points[at + 1], 0, site));
        }
        int moved = rng.nextInt(task.count);
        for (int rivals = radius == 0 ? rng.nextInt(1 + task.count) : 0; rivals > 0; rivals--) {
            int site = rng.nextInt(task.count);
            moved = radiusWithout[site] < radiusWithout[moved] ? site : moved;
        }
        double[] xy = variables.clone();
        System.arraycopy(points, destination, xy, 2 * moved, 2);
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        return radius > 0 ? new CoverageDescent(task, radius) : new RadiusDescent(task, likelyRadius(), target);
    }

    private double likelyRadius() {
        double[] gaps =
                sample.farthestFirst(task.count + 1, 1, 0, new Rng(0, 0)).gaps();
        // The next gap of a farthest-first traversal is between one and two times the least radius for the sample.
        return Math.max(task.hexagonRadius(), gaps.length > task.count ? 0.7 * gaps[task.count] : 0);
    }
}
