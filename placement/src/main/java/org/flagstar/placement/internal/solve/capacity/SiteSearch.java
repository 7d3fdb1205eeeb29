package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedRelaxation;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.capacity.ModelSolution;
import org.flagstar.placement.internal.discrete.capacity.StartingSites;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Chooses sites within limits on the loads, and bounds the optimum if they are chosen among candidates. Not
 * thread-safe.
 *
 * <p>The search is a fixed sequence of rounds of {@link CapacitatedSearch}, and the effort decides where the sequence
 * ends. A short first round gives the incumbent that the Lagrangian relaxation needs. The relaxation then guides the
 * later rounds: they start from its roundings, and favour the candidates that it opens. For the farthest distance, the
 * later rounds are {@link RadiusBisection} instead. A {@link Loss} whose only limit is a maximum distance needs no
 * rounds, and is left to the interchange heuristic.
 */
public final class SiteSearch {
    /** The work of each round, in multiples of the default effort's. The last entry repeats. */
    private static final double[] ROUNDS = {0.1, 0.9, 1, 2, 6, 10};

    /** The work of {@link StartingSites}, relative to the annealing's. More gives better starts, and takes longer. */
    private static final double START_SHARE = 0.1;

    /** The same with over {@link #MANY_ROWS_PER_SITE} rows per site, where annealing seldom moves a site. */
    private static final double START_SHARE_FOR_MANY_ROWS = 2;

    private static final long MANY_ROWS_PER_SITE = 50;

    // A small instance divides a round among starts that have about this many rows in all. More gives shorter starts.
    private static final int ROWS_OF_ALL_STARTS = 600;
    private static final int MAX_STARTS = 6;

    /** The search ends once its relative gap to the lower bound is this small. */
    private static final double NEGLIGIBLE_GAP = 1e-9;

    // With this few candidates, every search ends with this much branch and bound. More proves more, and is slower.
    // A loss has the higher limit, as opening costs make the relaxation choose parts of sites that no rounding repairs.
    private static final int FEW_CANDIDATES = 40;
    private static final int FEW_CANDIDATES_FOR_LOSS = 200;
    private static final double BRANCHING_WORK = 6e8;

    // The work of a relaxation that gives the bound, and of one that only guides. More is tighter, and slower.
    private static final double RELAXATION_WORK = 3e9;
    private static final double GUIDE_WORK = 6e8;

    /** The first temperature from a warm start, as a share of the usual one. Less keeps more of it. */
    private static final double WARM_START_TEMPERATURE_SHARE = 0.3;

    /** The share of the usual work for aggregated points, as finer gains would be lost on the true points. */
    private static final double GROUPS_EFFORT = 0.6;

    /** The effort of the assignment to better sites from the branch and bound, which keeps none. */
    private static final double BRANCHING_EFFORT = 2;

    private final LoadTerms terms;
    private final Sites candidates;
    private final @Nullable FreeSites free;
    private final DiscreteInstance instance;
    private final AssignmentSearch assignment;
    private final TrueSolutions solutions;
    private final int[] start;
    private final BooleanSupplier stop;

    /** A solution to go on from, in place of the start's sites alone. */
    private @Nullable InstanceSolution given;

    private @Nullable RootNode root;

    /** The search whose model {@link #root} relaxes. */
    private @Nullable CapacitatedSearch relaxed;

    /** A lower bound on the model's objective. */
    private double lowerBound;

    /** Each column's value y_j in a linear relaxation; empty until one is solved. */
    private double[] fractions = {};

    /**
     * Poses the search.
     *
     * @param count the number of new sites, or the most if the objective chooses it
     * @param warmStart sites to start from, which may be too few or too many; none to start from the p-median solution
     */
    public SiteSearch(
            LoadTerms terms, int count, Sites warmStart, OptionalInt decimals, Workers workers, BooleanSupplier stop) {
        this.terms = terms;
        this.stop = stop;
        Problem problem = terms.problem();
        int most = count;
        int expected = count;
        if (terms.loss().choosesCount()) {
            CapacityCheck capacities = new CapacityCheck(terms);
            most = capacities.maxCount(count);
            expected = Math.min(most, Math.max(warmStart.count(), capacities.leastCount(capacities.totalLoad())));
        }
        Optional<Sites> listed = problem.candidates();
        if (listed.isPresent()) {
            free = null;
            candidates = listed.get();
            start = columnsOf(warmStart);
        } else {
            free = new FreeSites(terms, decimals);
            candidates = free.candidates(warmStart, Math.max(1, expected), stop);
            start = IntStream.range(0, warmStart.count()).toArray();
        }
        CostTable.Size size = new CostTable.Size(
                candidates.count(), problem.fixedCount(), Math.min(most, candidates.count()), expected);
        instance = DiscreteInstance.among(terms, candidates, size, workers);
        instance.measureRows(stop);
        assignment = new AssignmentSearch(terms, workers, stop);
        solutions = new TrueSolutions(instance, candidates, free, assignment, stop);
    }

    /** Poses the search for another's candidates and only the rows that its incumbent serves. */
    private SiteSearch(SiteSearch whole, InstanceSolution incumbent) {
        terms = whole.terms;
        stop = whole.stop;
        free = whole.free;
        candidates = whole.candidates;
        assignment = whole.assignment;
        solutions = whole.solutions;
        start = incumbent.open();
        instance = whole.instance.servedBy(incumbent);
        given = incumbent;
    }

    private int[] columnsOf(Sites sites) {
        return Arrays.stream(sites.numbers())
                .map(number -> Arrays.binarySearch(candidates.numbers(), number))
                .toArray();
    }

    /**
     * The best solution found, which may still violate the limits.
     *
     * @param maxUncoveredShare the search ends once at most this share of the weight is unserved or beyond the reach;
     *     negative for never
     * @param minRadius a lower bound on the farthest distance
     * @param progress receives the share of the work that is done
     */
    public CapacitatedSolution run(
            double effort, long seed, double maxUncoveredShare, double minRadius, DoubleConsumer progress) {
        if (!instance.hasPairWithin(instance.cutoff())) {
            return solutions.of(
                    new InstanceSolution(instance.idleSites(), Distance.Matches.none(instance.weights().length), 0));
        }
        CapacitatedSearch search = instance.search();
        if (terms.suitsInterchange()) {
            return byInterchange(search, effort, seed, progress);
        }
        double work = search.defaultWork() * (instance.hasTruePoints() ? 1 : GROUPS_EFFORT);
        WorkBudget budget = WorkBudget.of(Math.max(effort, ROUNDS[0]) * work, progress, stop);
        double allowedWeight = maxUncoveredShare * instance.totalWeight() - instance.weightOutside(search);
        Predicate<ModelSolution> isEnough = found ->
                maxUncoveredShare >= 0 && found.isFeasible() && search.penalised(found) <= allowedWeight + 1e-14;
        int[] first = firstSites(search);
        ModelSolution best = given != null
                ? given.in(search)
                : search.from(
                        first,
                        isWarm() ? WARM_START_TEMPERATURE_SHARE : 1,
                        isEnough,
                        new Rng(seed, 0),
                        exactly(budget, ROUNDS[0] * work));
        InstanceSolution incumbent = InstanceSolution.of(instance, search, best);
        CapacitatedSolution solution = null;
        double spent = ROUNDS[0];
        for (int round = 1; !stop.getAsBoolean(); round++) {
            double length = ROUNDS[Math.min(round, ROUNDS.length - 1)];
            boolean isAffordable = spent + length / 2 <= effort;
            // The relaxation guides this round, if there is one, and among listed candidates it also gives the bound.
            if (root == null
                    && !terms.isForFarthest()
                    && best.isFeasible()
                    && maxUncoveredShare < 0
                    && (isAffordable || free == null)) {
                relax(search, best, isAffordable);
            }
            boolean isProven = root != null
                    && instance.hasTruePoints()
                    && root.bound() >= (1 - NEGLIGIBLE_GAP) * best.total().value();
            // The first round minimised the mean, so the farthest distance gets a second at any effort.
            if (isEnough.test(best) || isProven || !(isAffordable || (terms.isForFarthest() && round == 1))) {
                break;
            }
            Rng rng = new Rng(seed, round);
            WorkBudget roundBudget = exactly(budget, (isAffordable ? length : ROUNDS[0]) * work);
            if (terms.isForFarthest() && incumbent.violation() == 0) {
                incumbent = RadiusBisection.from(instance, incumbent, first, minRadius, rng, roundBudget);
            } else {
                best = improved(search, best, round, isEnough, rng, roundBudget);
                incumbent = InstanceSolution.of(instance, search, best);
            }
            if (solution == null) {
                solution = solutions.of(incumbent);
            } else if (!stop.getAsBoolean() || instance.hasTruePoints()) {
                solution = terms.better(solution, solutions.of(incumbent));
            }
            spent += length;
        }
        if (root != null && free == null && instance.hasTruePoints() && !stop.getAsBoolean()) {
            root.offer(new SelectionProblem.OpenSites(best.open(), best.total()), stop);
        }
        solution = solution == null ? solutions.of(incumbent) : solution;
        if (terms.hasLoss() && given == null && best.isFeasible() && search.paysPenalty(best) && !stop.getAsBoolean()) {
            // A penalty drowns the costs in the search and in its relaxation. Without the unserved rows there is none.
            return terms.better(solution, new SiteSearch(this, incumbent).run(effort, seed, -1, 0, share -> {}));
        }
        return branched(solution, effort);
    }

    /**
     * Among few candidates the relaxation can be far too weak, and a little branching closes most of its gap. What is
     * left is mostly in the assignment, where a tight packing has many local optima, so that is then searched afresh.
     */
    private CapacitatedSolution branched(CapacitatedSolution solution, double effort) {
        boolean hasFew = candidates.count() <= (terms.hasLoss() ? FEW_CANDIDATES_FOR_LOSS : FEW_CANDIDATES);
        CapacitatedSolution best =
                prove(solution, WorkBudget.of(hasFew ? Math.min(1, effort) * BRANCHING_WORK : 0, stop));
        boolean hasGap = root != null
                && free == null
                && instance.hasTruePoints()
                && lowerBound < (1 - NEGLIGIBLE_GAP) * root.best().total().value();
        return hasFew && hasGap && effort >= 1 && !stop.getAsBoolean()
                ? terms.better(best, assignment.solve(best.sites(), best.decimals(), 1))
                : best;
    }

    /**
     * Without limits on the loads, a pair beyond the maximum distance is only a missing cost, and no assignment is
     * searched.
     */
    private CapacitatedSolution byInterchange(
            CapacitatedSearch search, double effort, long seed, DoubleConsumer progress) {
        RootNode node = instance.uncapacitatedRoot(search.model(), firstSites(search), stop);
        Search.Listener listener = (value, spent, variables) -> progress.accept(spent);
        LocalMinimum best =
                new Search(new MedianSearchSpace(node), seed, effort, instance.workers(), stop, listener).run();
        node.offer(MedianSearchSpace.columnsOf(best.variables()), stop);
        root = node;
        relaxed = search;
        return branched(solutionOf(search, search.completed(node.best().columns(), new int[0])), effort);
    }

    private CapacitatedSolution solutionOf(CapacitatedSearch search, ModelSolution found) {
        return solutions.of(InstanceSolution.of(instance, search, found));
    }

    /** Solves the model's relaxation or, while the incumbent pays a penalty, that of the covering model as a guide. */
    private void relax(CapacitatedSearch search, ModelSolution incumbent, boolean needsGuide) {
        if (!search.paysPenalty(incumbent)) {
            double work = instance.hasTruePoints() && free == null ? RELAXATION_WORK : GUIDE_WORK;
            // Only solutions that serve every row can beat the incumbent, so counts with too little room are ruled out.
            relaxed = terms.loss().choosesCount() && terms.allowsUnserved()
                    ? instance.search(instance.cutoff(), false)
                    : search;
            root = CapacitatedRelaxation.solve(relaxed, incumbent.open(), incumbent.total(), work, stop);
            fractions = root.fractions();
        } else if (fractions.length == 0 && needsGuide && !terms.loss().choosesCount()) {
            Problem problem = terms.problem();
            double radius = terms.putsValueFirst()
                    ? problem.objective().reach().orElseThrow()
                    : problem.rule().maxDistance();
            if (instance.hasPairWithin(radius)) {
                CapacitatedSearch covering = instance.covering(radius);
                double beyond = search.model().table().weight()
                        - covering.model().table().weight();
                ObjectiveValue uncovered = new ObjectiveValue(Math.max(0, search.penalised(incumbent) - beyond), 0, 1);
                fractions = CapacitatedRelaxation.solve(covering, incumbent.open(), uncovered, GUIDE_WORK, stop)
                        .fractions();
            }
        }
    }

    /** A part of a budget with exactly the given work, whatever the earlier rounds have left. */
    private static WorkBudget exactly(WorkBudget budget, double work) {
        return budget.atLeast(work).atMost(work);
    }

    /** A round after the first. Every third continues from the incumbent, and the others start from the relaxation. */
    private ModelSolution improved(
            CapacitatedSearch search,
            ModelSolution incumbent,
            int round,
            Predicate<ModelSolution> isEnough,
            Rng rng,
            WorkBudget budget) {
        if (fractions.length == 0) {
            return search.from(incumbent, isEnough, rng, budget);
        }
        CapacitatedSearch guided = search.guidedBy(fractions);
        if (round % 3 == 0) {
            return guided.from(incumbent, isEnough, rng, budget);
        }
        int rows = search.model().table().size();
        int starts = Math.max(1, Math.min(MAX_STARTS, ROWS_OF_ALL_STARTS / rows));
        double work = (double) budget.limit() / starts;
        boolean hasManyRowsPerSite = rows
                > MANY_ROWS_PER_SITE
                        * (instance.size().expected() + instance.size().fixed());
        double startWork = work * (hasManyRowsPerSite ? START_SHARE_FOR_MANY_ROWS : START_SHARE);
        ModelSolution best = incumbent;
        for (int run = 0; run < starts && !stop.getAsBoolean(); run++) {
            int[] sites = new StartingSites(guided)
                    .fromRelaxation(fractions, best.open(), rng, WorkBudget.of(startWork, stop));
            best = best.orBetter(guided.from(sites, 1, isEnough, rng, budget.atMost(work)));
        }
        // The warm start may cover more than any sites that the relaxation leads to, and has had only a short search.
        return search.paysPenalty(best) && best.equals(incumbent)
                ? guided.from(best, isEnough, rng, exactly(budget, work / 2))
                : best;
    }

    /** Whether the start was chosen for what it has within a radius, which the search should take care not to lose. */
    private boolean isWarm() {
        return start.length > 0 && (!terms.hasLoss() || terms.problem().rule().hasMaxDistance());
    }

    /** The warm start brought to the count or, without one, the p-median's sites after location-allocation. */
    private int[] firstSites(CapacitatedSearch search) {
        StartingSites starts = new StartingSites(search);
        int count = search.model().allowedCount(instance.size().expected());
        int[] sites = starts.withEnoughCapacity(
                start.length == count
                        ? start.clone()
                        : start.length == 0
                                ? InterchangeSearch.first(search.model(), count, stop)
                                : starts.resized(start, count));
        Arrays.sort(sites);
        return terms.suitsInterchange() || isWarm()
                ? sites
                : starts.relocated(sites, WorkBudget.of(START_SHARE * ROUNDS[0] * search.defaultWork(), stop));
    }

    /**
     * Spends a budget on raising {@link #meanBound} or {@link #valueBound}. Returns the solution, or a better one that
     * it finds.
     */
    public CapacitatedSolution prove(CapacitatedSolution solution, WorkBudget budget) {
        if (root == null || free != null || (budget.isStopped() && !instance.hasTruePoints())) {
            return solution;
        }
        if (!instance.hasTruePoints()) {
            if (!terms.hasLoss() && root.multipliers().length == instance.weights().length) {
                double target = solution.total(terms.weights());
                lowerBound = Math.max(
                        lowerBound,
                        instance.boundOfGroups(
                                candidates, root.multipliers(), Double.POSITIVE_INFINITY, target, budget));
            }
            return solution;
        }
        lowerBound = Math.max(lowerBound, root.bound());
        if (budget.isOver()) {
            return solution;
        }
        BranchAndBound.Result result = BranchAndBound.of(root, instance.workers(), budget);
        lowerBound = Math.max(lowerBound, result.bound());
        if (result.best().total().value() >= root.best().total().value()) {
            return solution;
        }
        root.offer(result.best(), stop);
        if (relaxed != null && terms.hasLoss()) {
            return terms.better(
                    solution,
                    solutionOf(
                            relaxed,
                            CapacitatedRelaxation.solutionFrom(
                                    relaxed, result.best().columns(), stop)));
        }
        Sites sites = candidates.select(result.best().columns());
        return terms.better(solution, assignment.solve(sites, DecimalGrid.placesOf(sites.xy()), BRANCHING_EFFORT));
    }

    /** A lower bound on the mean distance of any candidates that serve as much as a solution; 0 if none is known. */
    public double meanBound(CapacitatedSolution solution) {
        double[] weights = terms.weights();
        double[] trueWeights = terms.points().scaledWeights();
        if (root == null) {
            return 0;
        }
        double served = Arrays.stream(weights).sum() - solution.unserved(weights);
        if (served < root.selection().table().weight() * (1 - 1e-12)) {
            return 0;
        }
        return Math.max(
                        0,
                        lowerBound - terms.tokenWeight() * instance.distances().longest())
                / (Arrays.stream(trueWeights).sum() - solution.unserved(trueWeights));
    }

    /**
     * The cost or the attendance that no candidates can beat if they serve as much as a solution; empty for free sites.
     */
    public OptionalDouble valueBound(CapacitatedSolution solution, WorkBudget proof) {
        return free != null
                ? OptionalDouble.empty()
                : new LossBound(instance, candidates, solution, columnsOf(solution.sites()))
                        .onValue(root, lowerBound, proof);
    }

    /** For free sites, the better of a solution and one that is polished from an answer among allowed places. */
    public CapacitatedSolution orPolished(CapacitatedSolution solution, Sites sites, Distance.Matches matches) {
        return terms.better(
                solution,
                Objects.requireNonNull(free).improved(Sites.at(sites.xy()), matches.sites(), assignment, stop));
    }

    /** The bounds for objectives with a radius; empty without capacities, listed candidates and unaggregated points. */
    public Optional<CoverageBound> coverageBound(CapacitatedSolution solution) {
        boolean applies = free == null
                && instance.hasTruePoints()
                && terms.problem().rule().hasCapacities();
        return applies ? Optional.of(new CoverageBound(instance, columnsOf(solution.sites()))) : Optional.empty();
    }
}
