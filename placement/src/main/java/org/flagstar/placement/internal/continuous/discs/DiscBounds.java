package org.flagstar.placement.internal.continuous.discs;

import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Lower bounds from points of the demand that no one disc can hold two of and, if the demand is even, from the area of the discs.
 */
public final class DiscBounds {
    /** Against rounding. */
    private static final double SAFE = 1 - 1e-12;

    private DiscBounds() {}

    /** Of any count + 1 positions that the fixed sites leave out, two share a disc. */
    public static double farthest(DiscTask task) {
        double[] gaps = new Witnesses(task, task.sites.total())
                .traverse(task.count + 1, 2, 0, new Rng(0, 0))
                .gaps();
        return SAFE
                * Math.max(
                        gaps.length > task.count ? gaps[task.count] / 2 : 0,
                        Math.sqrt(evenArea(task) / (task.sites.total() * usefulArea(task, 1))));
    }

    /** The greatest share within a radius. */
    public static double share(DiscTask task, double radius) {
        return Math.min(
                1,
                1
                        - task.withCount(0).shareBeyond(new double[0], radius)
                        + task.count * Math.PI * radius * radius / evenArea(task));
    }

    /** The least number of new sites that have a share within a radius. */
    public static double count(DiscTask task, double radius, double share) {
        double beyond = task.withCount(0).shareBeyond(new double[0], radius);
        double discs = (beyond - (1 - share)) * evenArea(task) / (Math.PI * radius * radius);
        double least = Math.max(
                beyond > 1 - share + 1e-12 || (share == 1 && beyond > 0) ? 1 : 0, Math.ceil(SAFE * discs - 1e-9));
        if (share < 1 || least > Ranges.MAX_COUNT) {
            return least;
        }
        double cells = evenArea(task) / usefulArea(task, radius);
        int apart = new Witnesses(task, (int) (task.area() / usefulArea(task, radius)))
                .traverse(Integer.MAX_VALUE, 2, 2 * radius / SAFE, new Rng(0, 0))
                .gaps()
                .length;
        return Math.max(least, Math.max(apart, Math.ceil(SAFE * cells) - task.sites.fixed().length / 2.0));
    }

    /** Discs that cover a convex polygon of at most six sides each serve no more than their hexagon, on average (L. Fejes Tóth, 1950). */
    private static double usefulArea(DiscTask task, double radius) {
        return radius * radius * (task.isHexagonal() ? 1.5 * Math.sqrt(3) : Math.PI);
    }

    /** Of an uneven demand, any share may lie in as small an area as one likes. */
    private static double evenArea(DiscTask task) {
        return task instanceof AreaTask ? task.area() : 0;
    }
}
