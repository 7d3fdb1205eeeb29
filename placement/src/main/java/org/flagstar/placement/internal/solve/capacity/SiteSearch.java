package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.Configuration;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.Selection;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Chooses so many sites within limits on the loads, and bounds the choice if it is among candidates. Not thread-safe.
 *
 * <p>The search is one fixed sequence of rounds, and the effort says where it is cut. A short first round gives the incumbent
 * that the Lagrangian bound needs. The bound's linear relaxation then guides the others: they start from its roundings, and
 * favour the candidates that it opens.
 */
public final class SiteSearch {
    /** The work of each round, as a multiple of the default effort's. The last repeats. */
    private static final double[] ROUNDS = {0.1, 0.9, 1, 2, 6, 10};

    /** The work of rounding the relaxation, as a share of the annealing's. Where sites have many rows, it is what places them. */
    private static final double ROUNDING_SHARE = 0.1;

    private static final double LARGE_ROUNDING_SHARE = 2;
    private static final long LARGE_SITE = 50;

    /** A small instance is annealed soon, so its round is shared among several starts that have about so many rows in all. */
    private static final int ROWS_OF_ALL_STARTS = 600;

    private static final int MOST_STARTS = 6;

    /** The search ends once it is proven this near to the best, as more work could not gain more. */
    private static final double NEGLIGIBLE_GAP = 1e-9;

    /** Up to so many candidates, a default search goes on to branch for so much work. */
    private static final int FEW_CANDIDATES = 40;

    private static final double BRANCHING = 6e8;

    /** The most work for the relaxation. One that does not itself give the bound gets less. */
    private static final double RELAXATION = 3e9;

    private static final double RELAXATION_AS_GUIDE = 6e8;

    /** The share of the usual work that a search among groups gets, as finer gains would be lost when they are parted. */
    private static final double GROUPS_EFFORT = 0.6;

    private final LoadTerms terms;
    private final Sites candidates;
    private final @Nullable FreeSites free;
    private final Instance instance;
    private final AssignmentSearch assignment;
    private final int[] start;
    private final BooleanSupplier stop;
    private @Nullable RootNode root;
    private double proven;

    /** How far each column is open in a linear relaxation; none until one is solved. */
    private double[] shares = {};

    /**
     * Poses the search.
     *
     * @param guide sites to start from, of which there may be too few or too many; none to start from the p-median
     */
    public SiteSearch(
            LoadTerms terms, int count, Sites guide, OptionalInt decimals, Workers workers, BooleanSupplier stop) {
        this.terms = terms;
        this.stop = stop;
        Problem problem = terms.problem();
        if (problem.allowed() instanceof AllowedSites.AtCandidates listed) {
            free = null;
            candidates = listed.candidates().without(problem.fixed());
            start = Arrays.stream(guide.numbers())
                    .map(number -> Arrays.binarySearch(candidates.numbers(), number))
                    .toArray();
        } else {
            free = new FreeSites(terms, decimals);
            candidates = free.candidates(guide, count, stop);
            start = IntStream.range(0, guide.count()).toArray();
        }
        instance = Instance.among(terms, candidates, count, workers);
        instance.measureRows(stop);
        assignment = new AssignmentSearch(terms, workers, stop);
    }

    /**
     * The best plan that it finds, which may still break the limits.
     *
     * @param allowance it ends once no more than this share of the weight is beyond the reach, or unserved; negative for never
     * @param floor no sites have a shorter farthest distance
     * @param progress hears what share of the work is done
     */
    public Plan run(double effort, long seed, double allowance, double floor, DoubleConsumer progress) {
        if (!instance.reachesWithin(terms.problem().rule().maxDistance())) {
            return planOf(new Incumbent(
                    IntStream.range(0, instance.size().count()).toArray(),
                    Distance.Matches.none(instance.weights().length),
                    0));
        }
        CapacitatedSearch search = instance.search();
        double work = search.usualWork() * (instance.hasTruePoints() ? 1 : GROUPS_EFFORT);
        WorkBudget budget = WorkBudget.of(Math.max(effort, ROUNDS[0]) * work, progress, stop);
        double spare = allowance * Arrays.stream(instance.weights()).sum()
                - (Arrays.stream(instance.weights()).sum()
                        - search.model().table().weight());
        Predicate<Configuration> isEnough =
                found -> allowance >= 0 && found.isFeasible() && search.penalised(found) <= spare + 1e-14;
        int[] first = firstSites(search);
        Configuration best = search.from(
                first, start.length > 0 ? 0.3 : 1, isEnough, new Rng(seed, 0), share(budget, ROUNDS[0] * work));
        Incumbent incumbent = Incumbent.of(instance, search, best);
        Plan plan = null;
        double spent = ROUNDS[0];
        for (int round = 1; !stop.getAsBoolean(); round++) {
            double length = ROUNDS[Math.min(round, ROUNDS.length - 1)];
            boolean isDue = spent + length / 2 <= effort;
            if (root == null
                    && !terms.isForFarthest()
                    && best.isFeasible()
                    && allowance < 0
                    && (isDue || free == null)) {
                relax(search, best, isDue);
            }
            boolean isProven = root != null
                    && instance.hasTruePoints()
                    && root.bound() >= (1 - NEGLIGIBLE_GAP) * best.total().value();
            if (isEnough.test(best) || isProven || !(isDue || (terms.isForFarthest() && round == 1))) {
                break;
            }
            Rng rng = new Rng(seed, round);
            WorkBudget own = share(budget, (isDue ? length : ROUNDS[0]) * work);
            if (terms.isForFarthest() && incumbent.violation() == 0) {
                incumbent = Bottleneck.from(instance, incumbent, first, floor, rng, own);
            } else {
                best = improved(search, best, round, isEnough, rng, own);
                incumbent = Incumbent.of(instance, search, best);
            }
            plan = plan == null
                    ? planOf(incumbent)
                    : stop.getAsBoolean() && !instance.hasTruePoints() ? plan : terms.better(plan, planOf(incumbent));
            spent += length;
        }
        if (root != null && free == null && instance.hasTruePoints() && !stop.getAsBoolean()) {
            root.offer(new Selection.Picks(best.open(), best.total()), stop);
        }
        plan = plan == null ? planOf(incumbent) : plan;
        // Among few candidates the relaxation can be far too weak, and a little branching closes most of its gap.
        return prove(
                plan, WorkBudget.of(candidates.count() <= FEW_CANDIDATES ? Math.min(1, effort) * BRANCHING : 0, stop));
    }

    /** Solves the relaxation of the distances or, while the incumbent leaves weight uncovered, that of the covering model. */
    private void relax(CapacitatedSearch search, Configuration incumbent, boolean needsGuide) {
        if (!search.paysPenalty(incumbent)) {
            root = search.relaxation(
                    incumbent.open(),
                    incumbent.total(),
                    instance.hasTruePoints() && free == null ? RELAXATION : RELAXATION_AS_GUIDE,
                    stop);
            shares = root.shares();
        } else if (shares.length == 0 && needsGuide) {
            Problem problem = terms.problem();
            double radius = terms.putsCoverageFirst()
                    ? problem.objective().reach().orElseThrow()
                    : problem.rule().maxDistance();
            if (instance.reachesWithin(radius)) {
                CapacitatedSearch covering = instance.covering(radius);
                double beyond = search.model().table().weight()
                        - covering.model().table().weight();
                double uncovered = Math.max(0, search.penalised(incumbent) - beyond);
                shares = covering.relaxation(incumbent.open(), new Total(uncovered, 0, 1), RELAXATION_AS_GUIDE, stop)
                        .shares();
            }
        }
    }

    /** Exactly so much work, whatever the rounds before it have left. */
    private static WorkBudget share(WorkBudget budget, double work) {
        return budget.atLeast(work).part(work);
    }

    /** One round after the first. Every third goes on from the incumbent, and the others start from the relaxation. */
    private Configuration improved(
            CapacitatedSearch search,
            Configuration incumbent,
            int round,
            Predicate<Configuration> isEnough,
            Rng rng,
            WorkBudget budget) {
        if (shares.length == 0) {
            return search.from(incumbent, isEnough, rng, budget);
        }
        CapacitatedSearch guided = search.guidedBy(shares);
        if (round % 3 == 0) {
            return guided.from(incumbent, isEnough, rng, budget);
        }
        int rows = search.model().table().size();
        int starts = Math.max(1, Math.min(MOST_STARTS, ROWS_OF_ALL_STARTS / rows));
        double work = (double) budget.limit() / starts;
        double rounding = work
                * (rows
                                > LARGE_SITE
                                        * (instance.size().count()
                                                + instance.size().fixed())
                        ? LARGE_ROUNDING_SHARE
                        : ROUNDING_SHARE);
        Configuration best = incumbent;
        for (int run = 0; run < starts && !stop.getAsBoolean(); run++) {
            int[] sites = guided.roundedFrom(shares, best.open(), rng, WorkBudget.of(rounding, stop));
            best = best.orBetter(guided.from(sites, 1, isEnough, rng, budget.part(work)));
        }
        // The covering methods may have found better sites than the relaxation leads to, and those have had only a
        // short search.
        return search.paysPenalty(best) && best.equals(incumbent)
                ? guided.from(best, isEnough, rng, share(budget, work / 2))
                : best;
    }

    /** The guide's sites or else the p-median's, made up to the count, and changed for larger ones until the demand has room. */
    private int[] firstSites(CapacitatedSearch search) {
        LocationModel model = search.model();
        int count = instance.size().count();
        int[] sites = start.length == count
                ? start.clone()
                : start.length == 0 ? InterchangeSearch.first(model.table(), stop) : search.resized(start, count);
        double[] capacities = model.sites().capacities();
        double lack = Arrays.stream(model.rows().loads()).sum()
                - Arrays.stream(capacities, candidates.count(), capacities.length)
                        .sum()
                - Arrays.stream(sites).mapToDouble(site -> capacities[site]).sum();
        if (lack > 0 && !terms.mayRefuse()) {
            boolean[] isOpen = model.table().opened(sites);
            Comparator<Integer> bySize = Comparator.comparingDouble(site -> capacities[site]);
            List<Integer> larger = IntStream.range(0, candidates.count())
                    .filter(site -> !isOpen[site])
                    .boxed()
                    .sorted(bySize.reversed())
                    .toList();
            sites = Arrays.stream(sites)
                    .boxed()
                    .sorted(bySize)
                    .mapToInt(Integer::intValue)
                    .toArray();
            for (int at = 0;
                    lack > 0
                            && at < Math.min(count, larger.size())
                            && capacities[larger.get(at)] > capacities[sites[at]];
                    at++) {
                lack -= capacities[larger.get(at)] - capacities[sites[at]];
                sites[at] = larger.get(at);
            }
        }
        Arrays.sort(sites);
        return start.length > 0
                ? sites
                : search.balanced(sites, WorkBudget.of(ROUNDING_SHARE * ROUNDS[0] * search.usualWork(), stop));
    }

    /** The incumbent's sites as they are printed, with an assignment of the true points. */
    private Plan planOf(Incumbent incumbent) {
        Sites sites = candidates.select(incumbent.open());
        int[] assigned = instance.hasTruePoints() ? incumbent.sites(instance) : new int[0];
        if (free != null) {
            return free.polished(sites, assigned, assignment, stop);
        }
        Plan plan = assignment.planOf(sites, DecimalGrid.placesOf(sites.xy()), assigned);
        return stop.getAsBoolean() && plan.isFeasible()
                ? plan
                : assignment.solve(plan, instance.hasTruePoints() ? 0.2 : 0.5);
    }

    /** Bounds the mean, and spends a budget on tightening that. Returns the plan, or a better one that it has come upon. */
    public Plan prove(Plan plan, WorkBudget budget) {
        if (root == null || free != null || (budget.isStopped() && !instance.hasTruePoints())) {
            return plan;
        }
        if (!instance.hasTruePoints()) {
            boolean hasEveryGroup = root.multipliers().length == instance.weights().length;
            proven = Math.max(
                    proven,
                    hasEveryGroup
                            ? instance.boundOfGroups(
                                    candidates, root.multipliers(), plan.total(terms.weights()), budget)
                            : 0);
            return plan;
        }
        proven = Math.max(proven, root.bound());
        if (budget.isOver()) {
            return plan;
        }
        BranchAndBound.Verdict verdict = BranchAndBound.of(root, instance.workers(), budget);
        proven = Math.max(proven, verdict.bound());
        if (verdict.best().total().value() >= root.best().total().value()) {
            return plan;
        }
        root.offer(verdict.best(), stop);
        Sites sites = candidates.select(verdict.best().columns());
        return terms.better(plan, assignment.solve(sites, DecimalGrid.placesOf(sites.xy()), 2));
    }

    /** No candidates that serve all that a plan serves have a shorter mean; 0 if nothing is known. */
    public double meanBound(Plan plan) {
        double[] weights = terms.weights();
        double[] own = terms.points().scaledWeights();
        if (root == null) {
            return 0;
        }
        double served = Arrays.stream(weights).sum() - plan.unserved(weights);
        if (served < root.selection().table().weight() * (1 - 1e-12)) {
            return 0;
        }
        double tokens = IntStream.range(0, own.length)
                .mapToDouble(point -> weights[point] - own[point])
                .sum();
        return Math.max(0, proven - tokens * instance.distances().longest())
                / (Arrays.stream(own).sum() - plan.unserved(own));
    }

    /** What the capacities prove of a radius, if the sites are candidates and the rows are the true points. */
    public Optional<CoverageBound> coverageBound(Plan plan) {
        return free == null
                        && instance.hasTruePoints()
                        && terms.problem().rule().hasCapacities()
                ? Optional.of(new CoverageBound(
                        instance,
                        Arrays.stream(plan.sites().numbers())
                                .map(number -> Arrays.binarySearch(candidates.numbers(), number))
                                .toArray()))
                : Optional.empty();
    }
}
