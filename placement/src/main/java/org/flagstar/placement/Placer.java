package org.flagstar.placement;

import java.util.List;
import java.util.Objects;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.Tuning;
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
    public static final int MAX_COUNT = Ranges.MAX_COUNT;

    /** The most points for which a bound can be {@linkplain #withProof proven}. */
    public static final int MAX_PROVEN_COUNT = Ranges.MAX_PROVEN_COUNT;

    /** The greatest effort. */
    public static final double MAX_EFFORT = Ranges.MAX_EFFORT;

    /** The most threads. */
    public static final int MAX_THREADS = Ranges.MAX_THREADS;

    /** The most decimal places. */
    public static final int MAX_DECIMALS = Ranges.MAX_DECIMALS;

    private final Demand demand;
    private final Problem problem;
    private final Tuning tuning;

    private Placer(Demand demand, Problem problem, Tuning tuning) {
        this.demand = demand;
        this.problem = problem;
        this.tuning = tuning;
    }

    /** A placer with effort 1 and seed 0, on all cores, whose rounding costs under 1e-9 of the score. */
    public static Placer of(Demand demand) {
        return new Placer(Objects.requireNonNull(demand, "demand"), demand.problem(), Tuning.standard());
    }

    /**
     * Sets the work as a multiple of the default. With the same seed, more effort is never worse before rounding.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most {@link #MAX_EFFORT}
     */
    public Placer withEffort(double effort) {
        return new Placer(demand, problem, tuning.withEffort(effort));
    }

    /**
     * Sets existing sites, inside the region or not, which stay put while the new points fill the gaps. They count in
     * the score, but are not among a placement's points.
     *
     * @throws IllegalArgumentException if a coordinate is not finite, there are over {@link #MAX_COUNT}, or a symmetry
     *     is set
     */
    public Placer withFixed(List<Coordinate> sites) {
        Ranges.whole("number of fixed sites", sites.size(), 0, MAX_COUNT);
        if (problem.allowed() instanceof AllowedSites.Symmetric && !sites.isEmpty()) {
            demand.check(Choice.SYMMETRY, Choice.FIXED);
        }
        return new Placer(demand, problem.withFixed(Sites.at(PointList.interleaved(sites))), tuning);
    }

    /**
     * Finds only arrangements with this symmetry. It is exact in the rounded points, if the decimals can spell the
     * rectangle's centre; by default they do, unless that takes more than twelve digits.
     *
     * @throws IllegalArgumentException unless the demand is uniform over a rectangle, and there are no fixed sites
     */
    public Placer withSymmetry(Symmetry symmetry) {
        if (problem.allowed() instanceof AllowedSites.AtCandidates) {
            demand.check(Choice.SYMMETRY, Choice.CANDIDATES);
        }
        demand.check(
                problem.fixedCount() > 0
                        ? new Choice[] {Choice.SYMMETRY, Choice.FIXED}
                        : new Choice[] {Choice.SYMMETRY});
        AllowedSites symmetric = new AllowedSites.Symmetric(
                problem.allowed().region().orElseThrow(), Objects.requireNonNull(symmetry, "symmetry"));
        return new Placer(demand, problem.withAllowed(symmetric), tuning);
    }

    /**
     * Also spends work on a tight lower bound, which then stands in the placement's score. It takes seconds, and more
     * effort makes it tighter. {@link #place} refuses it for more than {@link #MAX_PROVEN_COUNT} points.
     */
    public Placer withProof() {
        return new Placer(demand, problem, tuning.withProof());
    }

    /**
     * Chooses the new points among these, each at most once and only if the demand's region covers it. A placement then has
     * them in this order, and always has a lower bound. With {@link #withProof} it branches until it is optimal, or its
     * budget ends. {@link #place} refuses more points than there are candidates, and does not round them.
     *
     * @throws IllegalArgumentException if a coordinate is not finite, or a symmetry is set
     */
    public Placer withCandidates(List<Coordinate> candidates) {
        if (problem.allowed() instanceof AllowedSites.Symmetric) {
            demand.check(Choice.SYMMETRY, Choice.CANDIDATES);
        }
        return new Placer(
                demand,
                problem.withAllowed(AllowedSites.AtCandidates.within(
                        Sites.listed(PointList.interleaved(candidates)),
                        problem.allowed().region())),
                tuning);
    }

    /** Picks another sequence of starts and perturbations. */
    public Placer withSeed(long seed) {
        return new Placer(demand, problem, tuning.withSeed(seed));
    }

    /**
     * Sets the number of threads, which changes only the time taken.
     *
     * @throws IllegalArgumentException unless it is from 1 to {@link #MAX_THREADS}
     */
    public Placer withThreads(int threads) {
        return new Placer(demand, problem, tuning.withThreads(threads));
    }

    /**
     * Rounds the points to this many decimal places. They stay inside, but too few places can make two the same, or
     * leave no spot inside near a point, which {@link #place} then refuses.
     *
     * @throws IllegalArgumentException unless it is from 0 to {@link #MAX_DECIMALS}
     */
    public Placer withDecimals(int decimals) {
        return new Placer(demand, problem, tuning.withDecimals(decimals));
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
        Solver.Found found = Solver.place(problem, count, tuning, monitor);
        Score score = found.solution().score();
        // A placement's score is that of all its sites, so here the fixed ones can count as outside too.
        int outside = score.outside() + demand.problem().allowed().countOutside(problem.fixed());
        return new Placement(
                found.solution().sites().xy(),
                found.decimals(),
                Score.of(
                        score.count(),
                        score.weight(),
                        score.meanDistance(),
                        score.maxDistance(),
                        score.lowerBound(),
                        outside),
                found.isComplete());
    }
}
