package org.flagstar.placement.internal.continuous.discs;

import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Quick bounds for covering with discs, from two arguments. Points of the demand that are more than a diameter apart
 * need a disc each. And if the demand is even, the discs' total area limits what they can cover.
 */
public final class DiscBounds {
    /** Keeps a bound valid despite rounding. */
    private static final double SAFETY = 1 - 1e-12;

    private DiscBounds() {}

    /**
     * Bounds the radius from below. If the fixed sites cover none of count + 1 points, some new disc holds two of them,
     * and its radius is at least half their distance.
     */
    public static double minRadius(DiscTask task) {
        double[] gaps = new DemandSample(task, task.sites.total())
                .farthestFirst(task.count + 1, 2, 0, new Rng(0, 0))
                .gaps();
        double byPoints = gaps.length > task.count ? gaps[task.count] / (2 * task.maxStretch()) : 0;
        double byArea = Math.sqrt(evenArea(task) / (task.sites.total() * usefulArea(task, 1)));
        return SAFETY * Math.max(byPoints, byArea);
    }

    /** Bounds the share within a radius from above. For a density it is 1, as {@link #evenArea} is 0. */
    public static double maxShare(DiscTask task, double radius) {
        return Math.min(1, 1 - task.shareBeyondFixed(radius) + task.count * Math.PI * radius * radius / evenArea(task));
    }

    /**
     * Bounds from above, for each count, the share of an even demand that is within the radius of several sites. Each
     * part of it takes the area of that many discs, of which the fixed ones supply no more than they have, or than they
     * reach.
     */
    public static IntToDoubleFunction maxShares(DiscTask task, double radius, int times) {
        double disc = Math.PI * radius * radius / evenArea(task);
        double ofFixed = Math.min(times * (1 - task.shareBeyondFixed(radius)), disc * task.sites.fixed().length / 2);
        return count -> Math.min(1, (ofFixed + count * disc) / times);
    }

    /** Bounds from below the number of new sites that it takes to have a share within a radius. */
    public static double minCount(DiscTask task, double radius, double share) {
        double beyond = task.shareBeyondFixed(radius);
        boolean needsAny = beyond > 1 - share + 1e-12 || (share == 1 && beyond > 0);
        double discs = (beyond - (1 - share)) * evenArea(task) / (Math.PI * radius * radius);
        double byArea = Math.max(needsAny ? 1 : 0, Math.ceil(SAFETY * discs - 1e-9));
        if (share < 1 || byArea > Ranges.MAX_COUNT) {
            return byArea;
        }
        double byCells =
                Math.ceil(SAFETY * (evenArea(task) / usefulArea(task, radius))) - task.sites.fixed().length / 2.0;
        int byPoints = new DemandSample(task, (int) (task.area() / usefulArea(task, radius)))
                .farthestFirst(Integer.MAX_VALUE, 2, 2 * radius * task.maxStretch() / SAFETY, new Rng(0, 0))
                .gaps()
                .length;
        return Math.max(byArea, Math.max(byPoints, byCells));
    }

    /**
     * Returns the most area that the discs of a complete cover serve on average. In a convex polygon of at most six
     * sides, that is their inscribed hexagon (L. Fejes Tóth, 1950).
     */
    private static double usefulArea(DiscTask task, double radius) {
        return radius * radius * (task.isHexagonal() ? DiscTask.HEXAGON_AREA : Math.PI);
    }

    /** Returns 0 for an uneven demand, of which any share may lie in as small an area as one likes. */
    private static double evenArea(DiscTask task) {
        return task.isEven() ? task.area() : 0;
    }
}
