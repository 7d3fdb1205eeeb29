package org.flagstar.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Series;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.method.Tuning;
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
    private final Objective objective;
    private final OptionalDouble reach;
    private final AssignmentRule sharing;

    private Placer(
            Demand demand,
            Problem problem,
            Tuning tuning,
            Objective objective,
            OptionalDouble reach,
            AssignmentRule sharing) {
        this.sharing = sharing;
        this.objective = objective;
        this.reach = reach;
        this.demand = demand;
        this.problem = problem;
        this.tuning = tuning;
    }

    /** A placer with effort 1 and seed 0, on all cores, whose rounding costs under 1e-9 of the score. */
    public static Placer of(Demand demand) {
        return new Placer(
                Objects.requireNonNull(demand, "demand"),
                demand.problem(),
                Tuning.standard(),
                Objective.MEAN,
                OptionalDouble.empty(),
                AssignmentRule.NEAREST);
    }

    /**
     * Sets the work as a multiple of the default. With the same seed, more effort is never worse before rounding.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most {@link #MAX_EFFORT}
     */
    public Placer withEffort(double effort) {
        return with(problem, tuning.withEffort(effort));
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
        return with(problem.withFixed(Sites.at(PointList.interleaved(sites))), tuning);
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
        return with(problem.withAllowed(symmetric), tuning);
    }

    /**
     * Also spends work on a tight lower bound, which then stands in the placement's score. It takes seconds, and more
     * effort makes it tighter. {@link #place} refuses it for more than {@link #MAX_PROVEN_COUNT} points.
     */
    public Placer withProof() {
        return with(problem, tuning.withProof());
    }

    /**
     * Chooses the new points among these, each at most once and only if the demand's region covers it. A placement then has
     * them in this order, and always has a lower bound. With {@link #withProof} it branches until it is optimal, or its
     * budget ends. {@link #place} refuses more points than there are candidates, and does not round them.
     *
     * @throws IllegalArgumentException if a coordinate is not finite, or a symmetry is set
     */
    public Placer withCandidates(List<Coordinate> candidates) {
        return among(Sites.listed(PointList.interleaved(candidates)));
    }

    private Placer among(Sites candidates) {
        if (problem.allowed() instanceof AllowedSites.Symmetric) {
            demand.check(Choice.SYMMETRY, Choice.CANDIDATES);
        }
        return with(
                problem.withAllowed(AllowedSites.AtCandidates.within(
                        candidates, problem.allowed().region())),
                tuning);
    }

    /**
     * As {@link #withCandidates(List)}, and none serves more weight than its own capacity.
     *
     * @param capacities one for each, from 0 up; NaN for that of {@link #withCapacity} or, without one, no limit
     */
    public Placer withCandidates(List<Coordinate> candidates, double[] capacities) {
        return among(limited(Sites.listed(PointList.interleaved(candidates)), capacities));
    }

    /** As {@link #withFixed(List)}, with capacities as {@linkplain #withCandidates(List, double[]) candidates} have them. */
    public Placer withFixed(List<Coordinate> sites, double[] capacities) {
        Problem posed = withFixed(sites).problem;
        return with(posed.withFixed(limited(posed.fixed(), capacities)), tuning);
    }

    private static Sites limited(Sites sites, double[] capacities) {
        if (capacities.length != sites.count() || Arrays.stream(capacities).anyMatch(capacity -> capacity < 0)) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "each of the {} sites must have one capacity, from 0 up", sites.count());
        }
        return sites.withCapacities(capacities.clone());
    }

    /**
     * Lets no site take more load than this, unless it has a capacity of its own. A point's load is its weight, or what {@link
     * Demand#withLoads} says. Each point goes wholly to one site, which need not be its nearest. With {@link Objective#COVERAGE}
     * or {@link #withMaxDistance}, what does not fit is unserved; otherwise {@link #place} refuses it. Demand that is not points
     * is refused if the limit binds.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public Placer withCapacity(double weight) {
        return new Placer(demand, problem, tuning, objective, reach, sharing.withCapacity(Ranges.capacity(weight)));
    }

    /**
     * Lets no site, new or fixed, take less load than this. It goes with all that {@link #withCapacity} does.
     *
     * @throws IllegalArgumentException unless it is finite and from 0 up
     */
    public Placer withMinLoad(double load) {
        return new Placer(demand, problem, tuning, objective, reach, sharing.withMinLoad(Ranges.minLoad(load)));
    }

    /**
     * Serves no point from farther than this. The sites first serve as much weight as they can, and the rest is unserved.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public Placer withMaxDistance(double distance) {
        return new Placer(
                demand, problem, tuning, objective, reach, sharing.withMaxDistance(Ranges.maxDistance(distance)));
    }

    /**
     * Gives every site, new or fixed, the same area or weight. A point goes wholly to one site, so a load may differ from the equal
     * share by up to the largest weight. {@link #place} refuses it with capacities, a symmetry or another objective than the mean.
     */
    public Placer withEqualShares() {
        return new Placer(demand, problem, tuning, objective, reach, sharing.withEqualShares());
    }

    /** Sets what is to be best. {@link Objective#COVERAGE} also needs {@linkplain #withReach a reach}. */
    public Placer withObjective(Objective wanted) {
        return new Placer(demand, problem, tuning, Objects.requireNonNull(wanted, "objective"), reach, sharing);
    }

    /**
     * Sets the distance within which demand counts as {@linkplain Placement#covered covered}.
     *
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public Placer withReach(double distance) {
        return new Placer(demand, problem, tuning, objective, OptionalDouble.of(Ranges.reach(distance)), sharing);
    }

    /** Picks another sequence of starts and perturbations. */
    public Placer withSeed(long seed) {
        return with(problem, tuning.withSeed(seed));
    }

    /**
     * Sets the number of threads, which changes only the time taken.
     *
     * @throws IllegalArgumentException unless it is from 1 to {@link #MAX_THREADS}
     */
    public Placer withThreads(int threads) {
        return with(problem, tuning.withThreads(threads));
    }

    /**
     * Rounds the points to this many decimal places. They stay inside, but too few places can make two the same, or
     * leave no spot inside near a point, which {@link #place} then refuses.
     *
     * @throws IllegalArgumentException unless it is from 0 to {@link #MAX_DECIMALS}
     */
    public Placer withDecimals(int decimals) {
        return with(problem, tuning.withDecimals(decimals));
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
        return placementOf(Solver.place(posed(), count, tuning, monitor));
    }

    /**
     * Finds an arrangement for each count from one to another, none worse for the objective than the one before it.
     *
     * @throws IllegalArgumentException as {@link #place(int)} does, for over 1,000 counts, or if a symmetry is set
     */
    public List<Placement> placeEach(int from, int to) {
        return placeEach(from, to, new Monitor() {});
    }

    /** As {@link #placeEach(int, int)}, under the eye of a monitor. */
    public List<Placement> placeEach(int from, int to, Monitor monitor) {
        List<Placement> all = new ArrayList<>();
        Series.place(
                posed(Choice.RANGE),
                from,
                Ranges.runs(from, to),
                tuning,
                monitor,
                found -> all.add(placementOf(found)));
        return List.copyOf(all);
    }

    /**
     * Finds as few new points as it can that bring a share of the demand {@linkplain #withReach within reach}. If no points
     * can, they cover as much as can be covered, so look at {@link Placement#covered}.
     *
     * @throws IllegalArgumentException unless the share is above 0 and at most 1, and a reach is set; or if a symmetry or
     *     another objective than the mean is set
     */
    public Placement cover(double share) {
        return cover(share, new Monitor() {});
    }

    /** As {@link #cover(double)}, under the eye of a monitor. */
    public Placement cover(double share, Monitor monitor) {
        Problem fewest = posed(Choice.COVER).withObjective(new FewestSites(reach.orElseThrow(), Ranges.share(share)));
        return placementOf(Solver.place(fewest, tuning.mostSites(), tuning, monitor));
    }

    private Placer with(Problem other, Tuning search) {
        return new Placer(demand, other, search, objective, reach, sharing);
    }

    private Problem posed(Choice... count) {
        Set<Choice> chosen = ObjectiveFunction.choices(objective, reach.isPresent());
        chosen.addAll(List.of(count));
        if (problem.allowed() instanceof AllowedSites.Symmetric) {
            chosen.add(Choice.SYMMETRY);
        }
        if (!(problem.demand() instanceof AreaDemand)) {
            chosen.add(Choice.DEMAND);
        }
        boolean hasOwn = problem.fixed().capacities().length > 0
                || (problem.allowed() instanceof AllowedSites.AtCandidates listed
                        && listed.candidates().capacities().length > 0);
        AssignmentRule asked = hasOwn ? sharing.withOwnCapacities() : sharing;
        chosen.addAll(asked.choices());
        Rules.check(chosen);
        return problem.withObjective(ObjectiveFunction.of(objective, reach)).withRule(asked);
    }

    private Placement placementOf(Solver.Found found) {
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
                Evaluation.of(found.solution(), reach),
                found.solution(),
                found.isComplete());
    }
}
