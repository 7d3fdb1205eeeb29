package org.flagstar.placement.internal.stipple;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.route.ShortRoute;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.method.Tuning;

/**
 * Poses an image as a problem, and solves it. The least mean distance spreads sites as the demand to the power 2/3, so the
 * demand is the ink to the power 3/2, and the dots then follow the ink.
 *
 * @param walks whether the dots are put in the order of a short path
 */
public record Stippling(Tone tone, Tuning tuning, boolean walks) {
    /** The most cells, with a margin, that the engine takes as a plain grid. */
    private static final int MOST_PIXELS = 1 << 26;

    /** The darkness, the demand, and the engine's tables of it. */
    private static final long BYTES_PER_PIXEL = 24;

    /** The last decimal is at most this share of a dot. It is also well within the margin that keeps a dot off white. */
    private static final double ROUNDING = 0.01;

    /**
     * Dots in pixel coordinates.
     *
     * @param xy interleaved, and rounded to the decimals
     * @param size the diameter at which the dots together have the area of the ink
     * @param meanDistance what the search made least
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and dots are never compared.
    public record Dots(double[] xy, int decimals, double size, double meanDistance, boolean isComplete) {
        /** From the first dot to the last, in their order. */
        public double pathLength() {
            return ShortRoute.length(xy, IntStream.range(0, xy.length / 2).toArray(), false);
        }
    }

    /** Takes the darkness row by row. */
    public Dots place(int count, int width, float[] darkness, Monitor monitor) {
        Ranges.whole("number of dots", count, 1, Ranges.MAX_COUNT);
        if (width < 1 || darkness.length == 0 || darkness.length % width != 0) {
            throw NoteCode.OUT_OF_RANGE.refusal("{} pixels cannot fill rows of {}", darkness.length, width);
        }
        int height = darkness.length / width;
        if ((width + 2L) * (height + 2L) > MOST_PIXELS) {
            throw NoteCode.OVER_LIMIT.refusal("an image of {} by {} pixels is too large; scale it down", width, height);
        }
        TooLargeException.requireHeap(
                "stippling " + width + " by " + height + " pixels", BYTES_PER_PIXEL * darkness.length);
        float[] demand = tone.inkOf(darkness);
        double ink = 0;
        float most = 0;
        for (float share : demand) {
            ink += share;
            most = Math.max(most, share);
        }
        if (ink == 0) {
            throw NoteCode.EMPTY.refusal(
                    "the image is all {}, so there is nothing to draw", tone.isInverted() ? "black" : "white");
        }
        for (int pixel = 0; pixel < demand.length; pixel++) {
            double share = demand[pixel] / most;
            demand[pixel] = (float) (share * Math.sqrt(share));
        }
        double size = Math.sqrt(4 / Math.PI * ink / count);
        int decimals = (int) Math.ceil(-StrictMath.log10(ROUNDING * Math.min(1, size / Math.sqrt(most))));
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
        if (walks) {
            BooleanSupplier stop = () -> isStopped.get() || (monitor.shouldStop() && !isStopped.getAndSet(true));
            dots = dots.select(new ShortRoute(tuning.seed(), tuning.effort(), stop).open(dots.xy()));
        }
        return new Dots(dots.xy(), decimals, size, found.solution().score().meanDistance(), !isStopped.get());
    }
}
