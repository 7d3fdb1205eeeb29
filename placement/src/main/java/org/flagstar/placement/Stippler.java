package org.flagstar.placement;

import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.flagstar.placement.internal.stipple.Stippling;
import org.flagstar.placement.internal.stipple.Tone;

/**
 * Places equal dots that show an image: any area of it has about the same share of the dots as of the darkness. The
 * dots minimise the mean distance from the image's ink, much as in weighted Voronoi stippling (Secord, 2002).
 *
 * <pre>{@code
 * Stipple dots = Stippler.of(width, darkness).inWalkingOrder().place(20_000);
 * List<Coordinate> centres = dots.points();
 * }</pre>
 *
 * <p>The same image and settings give the same dots on any machine and any number of threads. Immutable, and safe to
 * use from many threads.
 */
public final class Stippler {
    /** The greatest {@linkplain #withGamma gamma}. */
    public static final double MAX_GAMMA = Tone.MAX_GAMMA;

    private final int width;
    private final float[] darkness;
    private final Stippling job;

    private Stippler(int width, float[] darkness, Stippling job) {
        this.width = width;
        this.darkness = darkness;
        this.job = job;
    }

    /**
     * A stippler with gamma 1, effort 1 and seed 0, on all cores.
     *
     * @param darkness each pixel's, from 0 for white to 1 for black, row by row from the top; it is copied
     */
    public static Stippler of(int width, float[] darkness) {
        return new Stippler(
                width, darkness.clone(), new Stippling(Tone.LINEAR, SolverSettings.standard(), Stippling.Order.ROWS));
    }

    /**
     * Raises the darkness to this power. Above 1, more of the dots go to the darkest parts.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most {@link #MAX_GAMMA}
     */
    public Stippler withGamma(double gamma) {
        return with(new Tone(gamma, job.tone().isInverted()), job.tuning());
    }

    /** Makes the dots stand for light, as white ink on black paper does. Any gamma then applies to the light. */
    public Stippler inverted() {
        return with(new Tone(job.tone().gamma(), true), job.tuning());
    }

    /** Puts the dots in the order of a short path through them all, for a pen plotter. */
    public Stippler inWalkingOrder() {
        return new Stippler(width, darkness, new Stippling(job.tone(), job.tuning(), Stippling.Order.WALK));
    }

    /**
     * Puts the dots in the order of a short path that does not cross itself, and has a picture draw that one line in
     * their place. A line's darkness grows only as the square root of the dots' density, so a {@linkplain #withGamma
     * gamma} of 2 gives it the image's tones.
     */
    public Stippler asLine() {
        return new Stippler(width, darkness, new Stippling(job.tone(), job.tuning(), Stippling.Order.LINE));
    }

    /** As {@link Placer#withEffort}. */
    public Stippler withEffort(double effort) {
        return with(job.tone(), job.tuning().withEffort(effort));
    }

    /** As {@link Placer#withSeed}. */
    public Stippler withSeed(long seed) {
        return with(job.tone(), job.tuning().withSeed(seed));
    }

    /** As {@link Placer#withThreads}. */
    public Stippler withThreads(int threads) {
        return with(job.tone(), job.tuning().withThreads(threads));
    }

    private Stippler with(Tone tone, SolverSettings tuning) {
        return new Stippler(width, darkness, new Stippling(tone, tuning, job.order()));
    }

    /**
     * Places exactly {@code count} dots, none of them on a pixel without ink.
     *
     * @throws IllegalArgumentException unless the count is from 1 to {@link Placer#MAX_COUNT}, the pixels fill whole
     *     rows, each darkness is from 0 to 1, and there is some ink; or for more than about 67 million pixels
     * @throws TooLargeException if the heap is too small
     */
    public Stipple place(int count) {
        return place(count, new Monitor() {});
    }

    /** As {@link #place(int)}, reporting to a monitor, which may stop the search. */
    public Stipple place(int count, Monitor monitor) {
        Stippling.Dots dots = job.place(count, width, darkness, monitor);
        return new Stipple(
                dots, width, darkness.length / width, job.tone().isInverted(), job.order() == Stippling.Order.LINE);
    }
}
