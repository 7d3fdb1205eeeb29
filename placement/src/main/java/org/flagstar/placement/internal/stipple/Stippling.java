package org.flagstar.placement.internal.stipple;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.density.RegularGrid;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.route.ShortRoute;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;

/**
 * Stipples an image by solving the p-median problem for a density. Sites with the local density λ cost about demand /
 * √λ per unit area, so for many sites the optimal λ is proportional to the demand to the power 2/3. The demand is
 * therefore the ink to the power 3/2, which spreads the dots in proportion to the ink.
 */
public record Stippling(Tone tone, SolverSettings tuning, Order order) {
    /** The order of the dots. */
    public enum Order {
        ROWS,
        /** Along a short path. */
        WALK,
        /** Along a short path that does not cross itself. */
        LINE
    }

    /** The memory for a pixel's darkness, its demand and the solver's tables. */
    private static final long BYTES_PER_PIXEL = 24;

    /**
     * The last decimal is at most this fraction of a pixel, and of the dots' spacing where the image is darkest. Less
     * moves the dots less, but gives longer coordinates.
     */
    private static final double ROUNDING = 0.01;

    /**
     * Dots in pixel coordinates.
     *
     * @param xy interleaved, and rounded to {@code decimals}
     * @param size the diameter at which the dots together have the area of the ink
     * @param meanDistance the objective's value
     * @param isComplete false if the search was stopped early
     */
    public record Dots(double[] xy, int decimals, double size, double meanDistance, boolean isComplete) {
        /** The length of the path through the dots in their order. */
        public double pathLength() {
            return ShortRoute.length(xy);
        }
    }

    /** Places {@code count} dots for an image whose darkness, from 0 to 1, is given row by row. */
    public Dots place(int count, int width, float[] darkness, Monitor monitor) {
        Ranges.whole("number of dots", count, 1, Ranges.MAX_COUNT);
        if (width < 1 || darkness.length == 0 || darkness.length % width != 0) {
            throw NoteCode.OUT_OF_RANGE.refusal("{} pixels cannot fill rows of {}", darkness.length, width);
        }
        int height = darkness.length / width;
        if (!RegularGrid.canHold(width, height)) {
            throw NoteCode.OVER_LIMIT.refusal("an image of {} by {} pixels is too large; scale it down", width, height);
        }
        TooLargeException.requireHeap(
                "stippling " + width + " by " + height + " pixels", BYTES_PER_PIXEL * darkness.length);
        float[] demand = tone.inkOf(darkness);
        double ink = 0;
        float maxInk = 0;
        for (float share : demand) {
            ink += share;
            maxInk = Math.max(maxInk, share);
        }
        if (ink == 0) {
            throw NoteCode.EMPTY.refusal(
                    "the image is all {}, so there is nothing to draw", tone.isInverted() ? "black" : "white");
        }
        for (int pixel = 0; pixel < demand.length; pixel++) {
            double share = demand[pixel] / maxInk;
            demand[pixel] = (float) (share * Math.sqrt(share));
        }
        double size = Math.sqrt(4 / Math.PI * ink / count);
        double leastSpacing = size / Math.sqrt(maxInk);
        int decimals = (int) Math.ceil(-StrictMath.log10(ROUNDING * Math.min(1, leastSpacing)));
        Problem problem = new Problem(
                DensityDemand.ofPixels(width, height, demand),
                new AllowedSites.OnWeight(),
                PlaneDistance.INSTANCE,
                new LeastMeanDistance(),
                AssignmentRule.NEAREST,
                Sites.NONE);
        Solver.Found found = Solver.place(problem, count, tuning.withDecimals(decimals), monitor);
        Sites dots = found.solution().sites();
        AtomicBoolean isStopped = new AtomicBoolean(!found.isComplete());
        if (order != Order.ROWS) {
            BooleanSupplier stop = () -> isStopped.get() || (monitor.shouldStop() && !isStopped.getAndSet(true));
            ShortRoute route = new ShortRoute(tuning.seed(), tuning.effort(), stop);
            dots = dots.select(order == Order.LINE ? route.orderWithoutCrossings(dots.xy()) : route.order(dots.xy()));
        }
        return new Dots(dots.xy(), decimals, size, found.solution().score().meanDistance(), !isStopped.get());
    }
}
