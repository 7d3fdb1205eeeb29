package org.flagstar.placement;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.search.LocalMinimum;
import org.flagstar.placement.internal.search.Search;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Places points so that the mean distance from a {@link Demand} to the nearest one is as small as can be found.
 *
 * <pre>{@code
 * Placement stars = Placer.of(Demand.rectangle(1.4, 1.0)).withEffort(2).place(50);
 * List<Coordinate> centres = stars.points();
 * double mean = stars.score().meanDistance();
 * }</pre>
 *
 * <p>The same demand, fixed sites, symmetry, count, effort, seed and decimals give the same points on any machine and any number of threads.
 * Immutable, and safe to use from many threads.
 */
public final class Placer {
    /** The most points that can be placed. */
    public static final int MAX_COUNT = 2_000_000;

    /** The greatest effort. */
    public static final double MAX_EFFORT = 10_000;

    /** The most threads. */
    public static final int MAX_THREADS = 1024;

    /** The most decimal places. */
    public static final int MAX_DECIMALS = 40;

    private static final int AUTOMATIC = -1;
    private static final String FIXED_OR_SYMMETRIC = "a symmetry cannot be kept among fixed sites";

    private final Demand demand;
    private final double[] fixed;
    private final @Nullable Symmetry symmetry;
    private final double effort;
    private final long seed;
    private final int threads;
    private final int decimals;

    private Placer(
            Demand demand,
            double[] fixed,
            @Nullable Symmetry symmetry,
            double effort,
            long seed,
            int threads,
            int decimals) {
        this.demand = demand;
        this.fixed = fixed;
        this.symmetry = symmetry;
        this.effort = effort;
        this.seed = seed;
        this.threads = threads;
        this.decimals = decimals;
    }

    /** A placer with effort 1 and seed 0, on all cores, whose rounding costs under 1e-9 of the score. */
    public static Placer of(Demand demand) {
        return new Placer(Objects.requireNonNull(demand, "demand"), new double[0], null, 1, 0, AUTOMATIC, AUTOMATIC);
    }

    /**
     * Sets the work as a multiple of the default. With the same seed, more effort is never worse before rounding.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most {@link #MAX_EFFORT}
     */
    public Placer withEffort(double effort) {
        if (!(effort > 0 && effort <= MAX_EFFORT)) {
            throw new IllegalArgumentException("the effort must be above 0 and at most 10000, not " + effort);
        }
        return new Placer(demand, fixed, symmetry, effort, seed, threads, decimals);
    }

    /**
     * Sets existing sites, inside the region or not, which stay put while the new points fill the gaps. They count in
     * the score, but are not among a placement's points.
     *
     * @throws IllegalArgumentException if a coordinate is not finite, there are over {@link #MAX_COUNT}, or a symmetry
     *     is set
     */
    public Placer withFixed(List<Coordinate> sites) {
        checked("number of fixed sites", sites.size(), 0, MAX_COUNT);
        if (symmetry != null && !sites.isEmpty()) {
            throw new IllegalArgumentException(FIXED_OR_SYMMETRIC);
        }
        return new Placer(demand, PointList.interleaved(sites), symmetry, effort, seed, threads, decimals);
    }

    /**
     * Finds only arrangements with this symmetry. It is exact in the rounded points, if the decimals can spell the
     * rectangle's centre; by default they do, unless that takes more than twelve digits.
     *
     * @throws IllegalArgumentException unless the demand is uniform over a rectangle, and there are no fixed sites
     */
    public Placer withSymmetry(Symmetry symmetry) {
        demand.rectangle("a symmetry");
        if (fixed.length > 0) {
            throw new IllegalArgumentException(FIXED_OR_SYMMETRIC);
        }
        return new Placer(demand, fixed, Objects.requireNonNull(symmetry, "symmetry"), effort, seed, threads, decimals);
    }

    /** Picks another sequence of starts and perturbations. */
    public Placer withSeed(long seed) {
        return new Placer(demand, fixed, symmetry, effort, seed, threads, decimals);
    }

    /**
     * Sets the number of threads, which changes only the time taken.
     *
     * @throws IllegalArgumentException unless it is from 1 to {@link #MAX_THREADS}
     */
    public Placer withThreads(int threads) {
        return new Placer(
                demand, fixed, symmetry, effort, seed, checked("number of threads", threads, 1, MAX_THREADS), decimals);
    }

    /**
     * Rounds the points to this many decimal places. They stay inside, but too few places can make two the same, or
     * leave no spot inside near a point, which {@link #place} then refuses.
     *
     * @throws IllegalArgumentException unless it is from 0 to {@link #MAX_DECIMALS}
     */
    public Placer withDecimals(int decimals) {
        return new Placer(demand, fixed, symmetry, effort, seed, threads, checkedDecimals(decimals));
    }

    /**
     * Finds an arrangement of exactly {@code count} points.
     *
     * @throws IllegalArgumentException unless the count is from 1 to {@link #MAX_COUNT}, or if the decimals are too
     *     few to keep every point in the region
     * @throws TooLargeException if the heap is too small
     */
    public Placement place(int count) {
        return place(count, new Monitor() {});
    }

    /** As {@link #place(int)}, under the eye of a monitor. */
    public Placement place(int count, Monitor monitor) {
        checked("number of points", count, 1, MAX_COUNT);
        Model model = demand.model();
        Model.Task task = symmetry == null
                ? model.task(count, fixed)
                : new SymmetricTask(demand.rectangle("a symmetry"), count, symmetry);
        OptionalDouble bound = model.lowerBound(count + fixed.length / 2);
        TooLargeException.requireHeap("placing " + count + (count == 1 ? " point" : " points"), task.bytes());
        AtomicBoolean stopped = new AtomicBoolean();
        BooleanSupplier stop = () -> {
            if (!stopped.get() && monitor.shouldStop()) {
                stopped.set(true);
            }
            return stopped.get();
        };
        try (Workers workers =
                new Workers(threads == AUTOMATIC ? Runtime.getRuntime().availableProcessors() : threads)) {
            Search.Listener listener = (value, fraction, variables) -> {
                double mean = task.meanDistance(value);
                monitor.onProgress(
                        Progress.of(fraction, mean, Score.gap(mean, bound), () -> new PointList(task.points(variables))));
            };
            LocalMinimum best = new Search(task.problem(), seed, effort, workers, stop, listener).run();
            int places = decimals == AUTOMATIC ? task.decimals(best.variables(), best.value()) : decimals;
            double[] xy = ReadingOrder.sorted(task.rounded(best.variables(), places));
            return new Placement(xy, places, model.score(PointList.joined(xy, fixed), workers), !stopped.get());
        }
    }

    static int checkedDecimals(int decimals) {
        return checked("number of decimals", decimals, 0, MAX_DECIMALS);
    }

    private static int checked(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "the " + name + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
