package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.CountSearch;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Capacitated set covering: the fewest sites that serve a share of the weight within the reach, and keep the limits on
 * their loads. A {@link CountSearch} tries counts, each by a short {@link SiteSearch} from the best sites so far.
 * Further searches then try one site fewer than the incumbent, as often as the effort allows. Not thread-safe.
 */
public final class CapacitatedSetCovering {
    /**
     * The effort of each count in the {@link CountSearch}. More fails less often on a count that is enough, and is
     * slower.
     */
    private static final double FIRST_EFFORT = 0.1;

    /** With minimum loads, this many counts above the first are tried one by one. More misses fewer, and is slower. */
    private static final int CONSECUTIVE_COUNTS = 8;

    /** The effort of each later try at one site fewer. More succeeds more often, and is slower. */
    private static final double LATER_EFFORT = 1;

    private final LoadTerms terms;
    private final CapacityCheck capacities;
    private final OptionalInt decimals;
    private final Workers workers;
    private final BooleanSupplier stop;
    private final AssignmentSearch assignment;
    private final double reach;

    /** The share of the weight that may stay beyond the reach. */
    private double maxUncoveredShare;

    private CapacitatedSolution best;
    private @Nullable SiteSearch bestSearch;
    /** A lower bound on the count. */
    private int minCount;

    /**
     * Prepares the search.
     *
     * @param unlimited the answer without limits, with each point at its nearest site; no solution need cover more than
     *     it
     */
    public CapacitatedSetCovering(
            LoadTerms terms,
            CapacityCheck capacities,
            CapacitatedSolution unlimited,
            OptionalInt decimals,
            Workers workers,
            BooleanSupplier stop) {
        this.capacities = capacities;
        this.decimals = decimals;
        this.workers = workers;
        this.stop = stop;
        ObjectiveFunction objective = terms.problem().objective();
        reach = objective.reach().orElseThrow();
        double[] weights = terms.points().weights();
        maxUncoveredShare = Math.max(
                1 - objective.share() * (1 - 1e-13),
                unlimited.weightBeyond(reach, weights) / Arrays.stream(weights).sum() * (1 + 1e-13));
        this.terms = terms;
        assignment = new AssignmentSearch(terms, workers, stop);
        best = unlimited;
    }

    private boolean coversAll() {
        return maxUncoveredShare < 1e-12;
    }

    private boolean succeeds(CapacitatedSolution solution) {
        double[] weights = terms.points().weights();
        return solution.isFeasible()
                && solution.weightBeyond(reach, weights)
                        <= maxUncoveredShare * Arrays.stream(weights).sum();
    }

    /**
     * The solution with the fewest sites found or, if none covers the share, the fewest that cover as much as any did.
     *
     * @param lowerBound a lower bound on the count, from the problem without limits
     * @param maxCount the most sites that may be used
     */
    public CapacitatedSolution run(int lowerBound, int maxCount, double effort, long seed) {
        int top = Math.min(maxCount, capacities.maxNewSites());
        capacities.requireCapacity(top);
        // If some sites cannot serve some points, only the share that must be covered is sure to need capacity.
        boolean servesAll =
                !terms.allowsUnserved() && (coversAll() || terms.problem().distance() instanceof StraightDistance);
        double[] weights = terms.points().weights();
        double wanted = (1 - maxUncoveredShare) * Arrays.stream(weights).sum() * (1 - 1e-12);
        int forAll = terms.allowsUnserved() ? 0 : capacities.minCountFor(capacities.totalLoad());
        int forShare = Arrays.equals(weights, terms.loads()) ? capacities.minCountFor(wanted) : 0;
        minCount = Math.max(lowerBound, servesAll ? forAll : forShare);
        int first = Math.min(top, Math.max(Math.max(minCount, best.sites().count()), forAll));
        Rng rng = new Rng(seed, 0);
        Sites unlimited = best.sites();
        best = first > unlimited.count() ? best : assignment.solve(best, 1);
        if (succeeds(best)) {
            return best;
        }
        CountSearch counts = new CountSearch(Math.min(minCount, top), first, top);
        // A user who has asked to stop gets the first solution that keeps the limits, even if it covers too little.
        IntFunction<CountSearch.Outcome> trial = count -> stop.getAsBoolean() && best.isFeasible()
                ? CountSearch.Outcome.success(count)
                : attempt(count, succeeds(best) ? best.sites() : unlimited, FIRST_EFFORT, rng);
        if (terms.problem().rule().hasMinLoads()) {
            // Too many sites can fail as well as too few, so the first counts are tried without skipping any.
            for (int count = first;
                    count <= Math.min(top, first + CONSECUTIVE_COUNTS) && !succeeds(best) && !stop.getAsBoolean();
                    count++) {
                attempt(count, unlimited, FIRST_EFFORT, rng);
            }
            counts = succeeds(best) ? CountSearch.below(best.sites().count(), minCount) : counts;
        }
        counts.narrow(trial, 0, stop);
        if (!succeeds(best) && terms.problem().rule().hasMinLoads()) {
            tryFewer(Math.min(top, first + CONSECUTIVE_COUNTS), unlimited);
        }
        if (!succeeds(best) && best.isFeasible() && !stop.getAsBoolean()) {
            // The limits keep the share out of reach even with the most sites, so the aim becomes the fewest that cover
            // as much.
            maxUncoveredShare =
                    best.weightBeyond(reach, weights) / Arrays.stream(weights).sum() * (1 + 1e-13);
            minCount = 0;
            CountSearch.below(best.sites().count(), minCount).narrow(trial, 0, stop);
        }
        // As many tries may fail as the effort, rounded to a whole number.
        for (int failures = 0;
                failures + 0.5 <= effort
                        && succeeds(best)
                        && best.sites().count() > minCount
                        && !stop.getAsBoolean(); ) {
            CountSearch.Outcome outcome = attempt(best.sites().count() - 1, best.sites(), LATER_EFFORT, rng);
            failures += outcome.used().isPresent() ? 0 : 1;
        }
        return succeeds(best) && !stop.getAsBoolean() ? assignment.solve(best, 1) : best;
    }

    /**
     * Where the share takes more sites than can have their minimum loads, fewer may still cover a part of it. This goes down
     * from a count, until a few counts in a row have not improved on a solution that keeps the limits.
     */
    private void tryFewer(int from, Sites start) {
        int failures = 0;
        for (int count = from;
                count >= 0 && failures < CONSECUTIVE_COUNTS && !stop.getAsBoolean();
                count -= 1 + count / (2 * CONSECUTIVE_COUNTS)) {
            CapacitatedSolution before = best;
            if (count > 0) {
                best = terms.better(
                        best,
                        new SiteSearch(terms, count, start, decimals, workers, stop)
                                .run(FIRST_EFFORT, 0, maxUncoveredShare, 0, share -> {}));
            } else if (terms.problem().fixedCount() > 0) {
                best = terms.better(best, assignment.solve(Sites.NONE, decimals.orElse(0), 1));
            }
            failures = best.isFeasible() && best.equals(before) ? failures + 1 : 0;
        }
    }

    /** Searches for a solution with the given count, starting from the sites {@code start}. */
    private CountSearch.Outcome attempt(int count, Sites start, double effort, Rng rng) {
        if (count == 0) {
            return terms.problem().fixedCount() == 0
                    ? CountSearch.Outcome.failure()
                    : outcomeOf(0, assignment.solve(Sites.NONE, decimals.orElse(0), 1), null);
        }
        LoadTerms posed = coversAll() && !stop.getAsBoolean() ? cutOff() : terms;
        SiteSearch search = new SiteSearch(posed, count, start, decimals, workers, stop);
        if (stop.getAsBoolean() && best.isFeasible()) {
            return CountSearch.Outcome.failure();
        }
        CapacitatedSolution solution =
                search.run(effort, rng.nextInt(Integer.MAX_VALUE), maxUncoveredShare, 0, share -> {});
        if (!succeeds(solution) && coversAll() && count >= capacities.maxNewSites() && !stop.getAsBoolean()) {
            // No greater count is left, so this may be the answer, and must also assign the points beyond the reach.
            solution = new SiteSearch(terms, count, solution.sites(), decimals, workers, stop)
                    .run(effort, 0, maxUncoveredShare, 0, share -> {});
        }
        if (!solution.isFeasible() && count >= capacities.maxNewSites()) {
            // The search would rather break a limit than send a point beyond the reach. A greedy assignment would not.
            solution = assignment.solve(assignment.solve(solution, 0), effort);
        }
        return outcomeOf(count, solution, search);
    }

    /**
     * Updates the incumbent with the result of an attempt. Until one succeeds, it estimates the count that is needed.
     */
    private CountSearch.Outcome outcomeOf(int count, CapacitatedSolution solution, @Nullable SiteSearch search) {
        if (succeeds(solution)) {
            best = solution;
            bestSearch = search;
            return CountSearch.Outcome.success(count);
        }
        if (succeeds(best)) {
            return CountSearch.Outcome.failure();
        }
        // A solution of the cut-off problem leaves points unserved, so it cannot stand as the best failure.
        boolean wasCutOff = coversAll() && count > 0 && count < capacities.maxNewSites() && !stop.getAsBoolean();
        best = wasCutOff ? best : terms.better(best, solution);
        double[] weights = terms.points().weights();
        double shortfall =
                solution.weightBeyond(reach, weights) / Arrays.stream(weights).sum() - maxUncoveredShare;
        // The guess is 3% more sites, and 1.5% more for each 1% of the weight that is still to be covered.
        return CountSearch.Outcome.failure().withEstimate(count * (1.03 + 1.5 * Math.max(0, shortfall)));
    }

    /** The problem with no service beyond the reach. Uncovered points are then unserved, and the moves aim at those. */
    private LoadTerms cutOff() {
        Problem problem = terms.problem();
        return terms.withProblem(problem.withRule(problem.rule().withMaxDistance(reach)))
                .withUnserved(true);
    }

    /** A lower bound on the count; empty if the share cannot be covered at all. */
    public OptionalDouble bound(WorkBudget proof) {
        if (maxUncoveredShare > 1 - terms.problem().objective().share() * (1 - 1e-12)) {
            return OptionalDouble.empty();
        }
        Optional<CoverageBound> bound = bestSearch == null ? Optional.empty() : bestSearch.coverageBound(best);
        return OptionalDouble.of(bound.isPresent() ? bound.get().count(maxUncoveredShare, minCount, proof) : minCount);
    }
}
