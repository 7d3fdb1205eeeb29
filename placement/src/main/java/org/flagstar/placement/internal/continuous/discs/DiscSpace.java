package org.flagstar.placement.internal.continuous.discs;

import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** Sites whose discs are to cover an area, or all of a density. The variables are their coordinates, and the value is a radius or an uncovered share. */
public final class DiscSpace implements SearchSpace {

    private final DiscTask task;
    private final DiscTask.EvenSpread spread;
    private final Witnesses witnesses;
    private final double enough;

    /** The radius of the discs; 0 if that is what is to be least. */
    private final double radius;

    DiscSpace(DiscTask task, double radius, double enough) {
        this.task = task;
        this.radius = radius;
        this.enough = enough;
        witnesses = new Witnesses(task, task.sites.total());
        spread = task.evenSpread(witnesses);
    }

    /** The least farthest distance. The search ends once that is no more than {@code enough}. */
    public static DiscSpace farthest(DiscTask task, double enough) {
        return new DiscSpace(task, 0, enough);
    }

    @Override
    public Schedule schedule() {
        return task.schedule((radius == 0 ? 0.1 : 0.3) / task.sites.total());
    }

    @Override
    public double floor() {
        return enough;
    }

    /** In an uneven region, an even spread may leave some positions much farther off than the rest. */
    @Override
    public double[] start(int number, Rng rng) {
        boolean isUneven = radius == 0 && !task.isHexagonal();
        if (isUneven && number % 2 == 1) {
            double[] xy = witnesses.traverse(task.count, 1, 0, rng).xy();
            if (xy.length == 2 * task.count) {
                return task.confined(HilbertOrder.sorted(xy), rng);
            }
        }
        return task.confined(spread.start().apply(isUneven ? number / 2 : number, rng), rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return task.confined(
                rng.chance(0.4) ? relocated(variables, rng) : spread.perturb().apply(variables, rng), rng);
    }

    /** Moves a site that the others could nearly stand in for to a position that is among the farthest. */
    private double[] relocated(double[] variables, Rng rng) {
        SiteIndex index = new SiteIndex(task.sites.withFixed(variables), 2);
        double[] without = new double[task.sites.total()];
        double worst = -1;
        int target = 0;
        for (int at = 0; at < witnesses.xy.length; at += 2) {
            int site = index.nearest(witnesses.xy[at], witnesses.xy[at + 1], 0);
            double need = radius == 0
                    ? index.distance() * rng.between(0.8, 1)
                    : Math.min(2 * radius, index.distance()) * rng.between(0.5, 1);
            if (need > worst) {
                worst = need;
                target = at;
            }
            without[site] =
                    Math.max(without[site], index.distanceToOther(witnesses.xy[at], witnesses.xy[at + 1], 0, site));
        }
        int moved = rng.below(task.count);
        for (int draws = radius == 0 ? rng.below(1 + task.count) : 0; draws > 0; draws--) {
            int site = rng.below(task.count);
            moved = without[site] < without[moved] ? site : moved;
        }
        double[] xy = variables.clone();
        System.arraycopy(witnesses.xy, target, xy, 2 * moved, 2);
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        if (radius > 0) {
            return new CoverageDescent(task, radius);
        }
        double[] gaps = witnesses.traverse(task.count + 1, 1, 0, new Rng(0, 0)).gaps();
        return new RadiusDescent(
                task, Math.max(task.hexagonRadius(), gaps.length > task.count ? 0.7 * gaps[task.count] : 0), enough);
    }
}
