package org.flagstar.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.ProgressReport;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Goal;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.RangeSolver;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.Today;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Finds the best sites for a {@link Demand}, or scores given ones. By default the sites may go anywhere, and minimise
 * the mean distance from the demand to the nearest one: the p-median, or multi-source Weber, problem.
 *
 * <pre>{@code
 * Placement stars = Placer.of(Demand.rectangle(1.4, 1.0)).withEffort(2).place(50);
 * List<Coordinate> centres = stars.points();
 * double mean = stars.score().meanDistance();
 * }</pre>
 *
 * <p>Settings may be given in any order. A value that is out of range is refused at once, and settings that do not go
 * together are refused by {@code place}, {@code cover} and {@code score}; both with a {@link RefusalException}, which
 * is an {@link IllegalArgumentException}.
 *
 * <p>The same settings give the same points on any machine and any number of threads. Immutable, and safe to use from
 * many threads.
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

    private static final Monitor UNWATCHED = new Monitor() {};

    private final Demand demand;
    private final SiteSettings sites;
    private final Goal goal;
    private final OptionalDouble reach;
    private final AssignmentRule rule;
    private final SolverSettings tuning;

    private Placer(
            Demand demand,
            SiteSettings sites,
            Goal goal,
            OptionalDouble reach,
            AssignmentRule rule,
            SolverSettings tuning) {
        this.demand = demand;
        this.sites = sites;
        this.goal = goal;
        this.reach = reach;
        this.rule = rule;
        this.tuning = tuning;
    }

    /** A placer with effort 1 and seed 0, on all cores, whose rounding costs under 1e-9 of the score. */
    public static Placer of(Demand demand) {
        return new Placer(
                demand,
                SiteSettings.of(demand.problem().allowed()),
                Goal.LEAST_MEAN,
                OptionalDouble.empty(),
                AssignmentRule.NEAREST,
                SolverSettings.standard());
    }

    /**
     * Sets existing sites, which serve too but stay put, and need not be in the region. They are not among a
     * placement's points.
     */
    public Placer withFixed(List<Coordinate> points) {
        return with(sites.withFixed(fixedAt(points)));
    }

    /**
     * As {@link #withFixed(List)}, with a capacity for each.
     *
     * @param capacities from 0 up; NaN for that of {@link #withCapacity} or, without one, no limit
     */
    public Placer withFixed(List<Coordinate> points, double[] capacities) {
        return with(sites.withFixed(SiteSettings.having(fixedAt(points), SiteAttribute.CAPACITY, capacities)));
    }

    /**
     * Chooses the new sites among these points, each at most once and only if it is in the demand's region. A placement
     * then always has a lower bound, and with {@link #withProof} the search branches until it is proven optimal or its
     * budget ends. Chosen candidates are not rounded.
     */
    public Placer withCandidates(List<Coordinate> candidates) {
        return with(sites.withCandidates(Sites.listed(coordinatesOf(candidates))));
    }

    /** As {@link #withCandidates(List)} with {@link #withCandidateCapacities}. */
    public Placer withCandidates(List<Coordinate> candidates, double[] capacities) {
        return withCandidates(candidates).withCandidateCapacities(capacities);
    }

    /**
     * Gives each candidate, or each column of a {@linkplain Demand#ofCosts(double[][], double[]) demand of costs}, its
     * own capacity.
     *
     * @param capacities from 0 up; NaN for that of {@link #withCapacity} or, without one, no limit
     */
    public Placer withCandidateCapacities(double[] capacities) {
        return with(sites.withOfCandidates(SiteAttribute.CAPACITY, capacities));
    }

    /**
     * Keeps the candidates with these indices open. They are fixed sites, and come after those of
     * {@link #withFixed(List)}.
     */
    public Placer withFixedCandidates(int... indices) {
        return with(sites.withKept(indices));
    }

    /**
     * Finds only arrangements with this symmetry, which needs a rectangle without fixed sites. It is exact in the
     * rounded points if the decimals can spell the rectangle's centre; by default they do, unless that takes over
     * twelve digits.
     */
    public Placer withSymmetry(Symmetry symmetry) {
        return with(sites.withSymmetry(Objects.requireNonNull(symmetry, "symmetry")));
    }

    /**
     * Sets what is to be best. {@link Objective#COVERAGE} and {@link Objective#ATTENDANCE} also need
     * {@linkplain #withReach a reach}.
     */
    public Placer withObjective(Objective wanted) {
        return with(goal.withObjective(wanted));
    }

    /** For {@link Objective#COST}, sets the cost of each new site that has none of its own. The default is 0. */
    public Placer withSiteCost(double cost) {
        return with(goal.withSiteCost(cost));
    }

    /**
     * For {@link Objective#COST}, gives each candidate the cost that it has while it is open.
     *
     * @param costs from 0 up; NaN for that of {@link #withSiteCost}, or for none if the candidate is open today
     */
    public Placer withCandidateCosts(double[] costs) {
        return with(sites.withOfCandidates(SiteAttribute.COST, costs));
    }

    /** As {@link #withCandidateCosts}, for the sites of {@link #withFixed(List)}, which otherwise cost nothing. */
    public Placer withFixedCosts(double[] costs) {
        return with(sites.withOfFixed(SiteAttribute.COST, costs));
    }

    /**
     * For {@link Objective#COST}, sets the cost of serving one unit of weight over one unit of distance. The default is
     * 1.
     */
    public Placer withRate(double rate) {
        return with(goal.withRate(rate));
    }

    /** For {@link Objective#MARKET}, sets the sites that compete with the new and the fixed ones. */
    public Placer withCompetitors(List<Coordinate> points) {
        return with(sites.withCompetitors(Sites.at(coordinatesOf(points))));
    }

    /**
     * As {@link #withCompetitors(List)}, with an attraction for each.
     *
     * @param attractions from 0 up; NaN for the default of 1
     */
    public Placer withCompetitors(List<Coordinate> points, double[] attractions) {
        return with(sites.withCompetitors(
                SiteSettings.having(Sites.at(coordinatesOf(points)), SiteAttribute.ATTRACTION, attractions)));
    }

    /**
     * Makes competitors of the candidates with these indices, which is how a demand of costs has any. They cannot be
     * chosen.
     */
    public Placer withCompetingCandidates(int... indices) {
        return with(sites.withCompeting(indices));
    }

    /**
     * For {@link Objective#MARKET}, sets the attraction of each new or fixed site that has none of its own. The default
     * is 1.
     */
    public Placer withAttraction(double attraction) {
        return with(goal.withAttraction(attraction));
    }

    /**
     * For {@link Objective#MARKET}, gives each candidate an attraction, as {@link #withCompetitors(List, double[])}
     * does.
     */
    public Placer withCandidateAttractions(double[] attractions) {
        return with(sites.withOfCandidates(SiteAttribute.ATTRACTION, attractions));
    }

    /** As {@link #withCandidateAttractions}, for the sites of {@link #withFixed(List)}. */
    public Placer withFixedAttractions(double[] attractions) {
        return with(sites.withOfFixed(SiteAttribute.ATTRACTION, attractions));
    }

    /** For {@link Objective#MARKET}, sets the power of the distance, above 0 and at most 10. The default is 2. */
    public Placer withDistancePower(double power) {
        return with(goal.withDistancePower(power));
    }

    /**
     * Counts demand as covered only if it has so many different sites {@linkplain #withReach within reach}, from 1 to
     * 100.
     */
    public Placer withCoverTimes(int times) {
        return with(rule.withCoverTimes(Ranges.coverTimes(times)));
    }

    /**
     * Says of each candidate whether it is open today, and may change. The count of a placement includes those to keep.
     */
    public Placer withCandidateStatuses(List<SiteStatus> statuses) {
        return with(sites.withStatuses(statuses));
    }

    /**
     * Keeps the new sites out of some polygons, and off their boundaries. The demand in them still counts.
     *
     * @param areas each as {@link Demand#uniform} needs it; they may overlap
     */
    public Placer withExcluded(List<Geometry> areas) {
        demand.requireCoordinates();
        return with(sites.withExcluded(areas));
    }

    /** Keeps each new site at least this far, in a straight line, from every other site. */
    public Placer withSpacing(double distance) {
        demand.requireCoordinates();
        return with(sites.withSpacing(distance));
    }

    /**
     * Sets the coverage radius, above 0: the distance within which demand counts as {@linkplain Placement#covered
     * covered}.
     */
    public Placer withReach(double distance) {
        return new Placer(demand, sites, goal, OptionalDouble.of(Ranges.reach(distance)), rule, tuning);
    }

    /**
     * Lets no site take more load than this, unless it has a capacity of its own. A point's load is its weight, or what
     * {@link Demand#withLoads} says. Each point goes wholly to one site, which need not be its nearest. It goes with
     * every objective.
     *
     * <p>What does not fit is {@linkplain Placement#unservedWeight unserved} with {@link Objective#COVERAGE} or
     * {@link #withMaxDistance}, and in {@link #score(List)}; otherwise it is refused. Demand that is not made of points
     * is refused if the capacity binds.
     */
    public Placer withCapacity(double load) {
        return with(rule.withCapacity(Ranges.capacity(load)));
    }

    /** Lets no site, new or fixed, take less load than this. It goes with all that {@link #withCapacity} does. */
    public Placer withMinLoad(double load) {
        return with(rule.withMinLoad(Ranges.minLoad(load)));
    }

    /**
     * Serves no point from farther than this. The sites first serve as much weight as they can, and the rest is
     * unserved.
     */
    public Placer withMaxDistance(double distance) {
        return with(rule.withMaxDistance(Ranges.maxDistance(distance)));
    }

    /**
     * Gives every site, new or fixed, the same area or weight. A point goes wholly to one site, so a load may differ
     * from the equal share by up to the largest weight. It goes with no other limit, no symmetry and no objective but
     * the mean.
     */
    public Placer withEqualShares() {
        return with(rule.withEqualShares());
    }

    /**
     * Sets the work as a multiple of the default, up to {@link #MAX_EFFORT}. With the same seed, more is never worse
     * before rounding.
     */
    public Placer withEffort(double effort) {
        return with(tuning.withEffort(effort));
    }

    /**
     * Also spends work on a tight bound, for up to {@link #MAX_PROVEN_COUNT} sites. It takes seconds, and more effort
     * makes it tighter.
     */
    public Placer withProof() {
        return with(tuning.withProof());
    }

    /** Picks another, equally repeatable, sequence of starts and perturbations. */
    public Placer withSeed(long seed) {
        return with(tuning.withSeed(seed));
    }

    /** Sets the number of threads, from 1 to {@link #MAX_THREADS}. It changes only the time taken. */
    public Placer withThreads(int threads) {
        return with(tuning.withThreads(threads));
    }

    /**
     * Rounds free points to this many decimal places, from 0 to {@link #MAX_DECIMALS}. They stay in the region. Too few
     * places can make two points the same, or leave no rounded position inside near a point, which is then refused.
     */
    public Placer withDecimals(int decimals) {
        return with(tuning.withDecimals(decimals));
    }

    /**
     * Finds exactly {@code count} new sites, from 1 to {@link #MAX_COUNT}.
     *
     * @throws TooLargeException if the heap is too small
     */
    public Placement place(int count) {
        return place(count, UNWATCHED);
    }

    /** As {@link #place(int)}, with a monitor that follows the search and may stop it. */
    public Placement place(int count, Monitor monitor) {
        Problem problem = problem(Sites.NONE);
        return placementOf(Solver.place(problem, count, tuning, relayTo(monitor)), false, todayOf(problem));
    }

    /**
     * Finds an arrangement for each of up to 1,000 counts, none worse for the objective than the one before it. The
     * count 0 stands for the fixed sites alone, and a count whose sites cannot keep to the limits is left out.
     */
    public List<Placement> placeEach(int from, int to) {
        return placeEach(from, to, UNWATCHED);
    }

    /** As {@link #placeEach(int, int)}, with a monitor that follows the search and may stop it. */
    public List<Placement> placeEach(int from, int to, Monitor monitor) {
        List<Placement> all = new ArrayList<>();
        Problem problem = problem(Sites.NONE, Choice.RANGE);
        Supplier<Optional<Placement>> today = todayOf(problem);
        RangeSolver.place(
                problem,
                from,
                Ranges.runs(from, to),
                tuning,
                relayTo(monitor),
                found -> all.add(placementOf(found, false, today)));
        return List.copyOf(all);
    }

    /**
     * Solves the set covering problem: finds as few new sites as it can that bring a share of the demand
     * {@linkplain #withReach within reach}. If no sites can, they cover as much as can be covered, so look at
     * {@link Placement#covered}.
     *
     * @param share above 0 and at most 1
     */
    public Placement cover(double share) {
        return cover(share, UNWATCHED);
    }

    /** As {@link #cover(double)}, with a monitor that follows the search and may stop it. */
    public Placement cover(double share, Monitor monitor) {
        return with(goal.covering(share)).place(tuning.maxSites(), monitor);
    }

    /**
     * For {@link Objective#COST}, finds the number of sites that costs least, as well as where they go. With fixed
     * sites it may be none.
     */
    public Placement placeCheapest() {
        return placeCheapest(UNWATCHED);
    }

    /** As {@link #placeCheapest()}, with a monitor that follows the search and may stop it. */
    public Placement placeCheapest(Monitor monitor) {
        return with(goal.cheapest()).place(tuning.maxSites(), monitor);
    }

    /**
     * Scores given sites, beside any fixed ones, under this placer's objective and limits. Under limits on the loads,
     * it searches for the best assignment. {@linkplain #withProof With a proof}, it also bounds what as many other
     * sites could achieve. A point that is at a candidate has that candidate's capacity; where several candidates share
     * a position, repeats of the point take them in order.
     */
    public Placement score(List<Coordinate> points) {
        return score(sites.locate(coordinatesOf(points)));
    }

    /**
     * As {@link #score(List)}, with a capacity for each.
     *
     * @param capacities from 0 up; NaN for that of {@link #withCapacity} or, without one, no limit
     */
    public Placement score(List<Coordinate> points, double[] capacities) {
        return score(SiteSettings.having(sites.locate(coordinatesOf(points)), SiteAttribute.CAPACITY, capacities));
    }

    private Placement score(Sites given) {
        Problem problem = problem(given);
        return placementOf(Solver.score(problem, given, tuning, false, UNWATCHED), true, todayOf(problem));
    }

    /**
     * As {@link #score(List)}, for the candidates with these indices. None may be among the
     * {@linkplain #withFixedCandidates fixed ones}.
     */
    public Placement scoreCandidates(int... indices) {
        return score(sites.besidesKept(indices));
    }

    private Placer with(SiteSettings other) {
        return new Placer(demand, other, goal, reach, rule, tuning);
    }

    private Placer with(AssignmentRule other) {
        return new Placer(demand, sites, goal, reach, other, tuning);
    }

    private Placer with(SolverSettings other) {
        return new Placer(demand, sites, goal, reach, rule, other);
    }

    private Placer with(Goal other) {
        return new Placer(demand, sites, other, reach, rule, tuning);
    }

    private Sites fixedAt(List<Coordinate> points) {
        Ranges.whole("number of fixed sites", points.size(), 0, MAX_COUNT);
        return Sites.at(coordinatesOf(points));
    }

    private double[] coordinatesOf(List<Coordinate> points) {
        demand.requireCoordinates();
        return PointList.interleaved(points);
    }

    /** The stand-in coordinates of a demand of costs must not reach the caller. */
    private Monitor relayTo(Monitor monitor) {
        return demand.hasCoordinates()
                ? monitor
                : ProgressReport.relayedTo(
                        monitor,
                        progress -> new ProgressReport(
                                progress.fraction(), progress.meanDistance(), progress.gap(), List::of));
    }

    /**
     * Checks that the settings go together, and makes one problem of them.
     *
     * @param scored the sites that are to be scored, which may bring capacities of their own
     * @param count how the number of sites is given, unless it is one number
     */
    private Problem problem(Sites scored, Choice... count) {
        Set<Choice> chosen = demand.choices();
        AssignmentRule limits = rule;
        for (SiteAttribute attribute : sites.attributes(scored)) {
            limits = limits.withOwn(attribute);
            chosen.add(attribute.choice());
        }
        chosen.addAll(sites.choices());
        chosen.addAll(goal.choices());
        reach.ifPresent(given -> chosen.add(Choice.WITHIN));
        chosen.addAll(limits.choices());
        chosen.addAll(List.of(count));
        Rules.check(chosen);
        Problem plain = demand.problem();
        return new Problem(
                plain.demand(),
                sites.allowedIn(plain),
                plain.distance(),
                goal.function(reach, sites.allCompetitors(), 1),
                limits,
                sites.allFixed(),
                sites.spacing());
    }

    /** Scores today's network when it is first asked for. */
    private Supplier<Optional<Placement>> todayOf(Problem problem) {
        return new Lazy<>(() -> {
            try (Workers workers = new Workers(tuning.threads())) {
                return Optional.of(Today.score(problem, workers, false))
                        .filter(today -> today.score().count() > 0)
                        .map(today -> placementOf(new Solver.Found(today, 0, true), true, Optional::empty));
            } catch (RefusalException breaksLimit) {
                return Optional.empty();
            }
        });
    }

    private Placement placementOf(Solver.Found found, boolean isScored, Supplier<Optional<Placement>> today) {
        Score score = found.solution().score();
        // The engine never counts a fixed site as outside, but a placement's score is that of all its sites.
        int outside = score.outside() + demand.problem().allowed().countOutside(sites.allFixed());
        return new Placement(
                found,
                isScored,
                new Score(
                        score.count(),
                        score.weight(),
                        score.meanDistance(),
                        score.maxDistance(),
                        score.lowerBound(),
                        outside),
                Evaluation.of(found.solution(), reach),
                today);
    }
}
