package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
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
 * The fewest sites that bring a share of the weight within reach and keep the limits on their loads. A {@link CountSearch} tries
 * counts, each with a short {@link SiteSearch} that starts from the best sites so far. Not thread-safe.
 */
public final class FewestWithRoom {
    /** The effort of a count while the bracket closes, and of each later try at one site fewer. */
    private static final double FIRST_EFFORT = 0.1;

    private static final double LATER_EFFORT = 1;

    private final LoadTerms terms;
    private final RoomCheck room;
    private final OptionalInt decimals;
    private final Workers workers;
    private final BooleanSupplier stop;
    private final double reach;

    /** The share of the weight that may stay beyond the reach. */
    private final double allowance;

    private Plan best;
    private @Nullable SiteSearch bestSearch;
    private int least;

    /**
     * Prepares the search.
     *
     * @param unlimited the answer without limits, each point at its nearest site; it covers as much as can be covered
     */
    public FewestWithRoom(
            LoadTerms terms,
            RoomCheck room,
            Plan unlimited,
            OptionalInt decimals,
            Workers workers,
            BooleanSupplier stop) {
        this.room = room;
        this.decimals = decimals;
        this.workers = workers;
        this.stop = stop;
        ObjectiveFunction objective = terms.problem().objective();
        reach = objective.reach().orElseThrow();
        double[] weights = terms.points().weights();
        allowance = Math.max(
                1 - objective.share() * (1 - 1e-13),
                unlimited.weightBeyond(reach, weights) / Arrays.stream(weights).sum() * (1 + 1e-13));
        this.terms = terms;
        best = unlimited;
    }

    private boolean succeeds(Plan plan) {
        double[] weights = terms.points().weights();
        return plan.isFeasible()
                && plan.weightBeyond(reach, weights)
                        <= allowance * Arrays.stream(weights).sum();
    }

    /**
     * The plan with the fewest sites that it finds or, if none will do, the one that comes nearest.
     *
     * @param known no fewer sites will do without the limits
     * @param most no more may be used
     */
    public Plan run(int known, int most, double effort, long seed) {
        int top = Math.min(most, room.mostNew());
        room.requireRoom(top);
        // Where a site may be out of a point's reach, only the share that is to be covered is sure to need room.
        boolean servesAll =
                !terms.mayRefuse() && (allowance < 1e-12 || terms.problem().distance() instanceof StraightDistance);
        double[] weights = terms.points().weights();
        double wanted = (1 - allowance) * Arrays.stream(weights).sum() * (1 - 1e-12);
        least = Math.max(
                known,
                servesAll
                        ? room.leastFor(room.totalLoad())
                        : Arrays.equals(weights, terms.loads()) ? room.leastFor(wanted) : 0);
        int first = Math.min(
                top,
                Math.max(
                        Math.max(least, best.sites().count()),
                        terms.mayRefuse() ? 0 : room.leastFor(room.totalLoad())));
        Rng rng = new Rng(seed, 0);
        Sites unlimited = best.sites();
        best = first > unlimited.count() ? best : new AssignmentSearch(terms, workers, stop).solve(best, 1);
        if (succeeds(best)) {
            return best;
        }
        CountSearch counts = new CountSearch(Math.min(least, top), first, top);
        // A user who has asked to stop gets the first plan that keeps the limits, even if it covers too little.
        IntFunction<CountSearch.Outcome> trial = count -> stop.getAsBoolean() && best.isFeasible()
                ? CountSearch.Outcome.success(count)
                : attempt(count, succeeds(best) ? best.sites() : unlimited, FIRST_EFFORT, rng);
        if (terms.problem().rule().hasMinLoads()) {
            // More sites can be as wrong as too few, so the counts are tried in turn before any is skipped.
            for (int count = first;
                    count <= Math.min(top, first + 8) && !succeeds(best) && !stop.getAsBoolean();
                    count++) {
                attempt(count, unlimited, FIRST_EFFORT, rng);
            }
            counts = succeeds(best) ? CountSearch.below(best.sites().count(), least) : counts;
        }
        counts.narrow(trial, 0, stop);
        for (int failures = 0;
                failures + 0.5 <= effort && succeeds(best) && best.sites().count() > least && !stop.getAsBoolean(); ) {
            failures += attempt(best.sites().count() - 1, best.sites(), LATER_EFFORT, rng)
                            .used()
                            .isPresent()
                    ? 0
                    : 1;
        }
        return succeeds(best) && !stop.getAsBoolean()
                ? new AssignmentSearch(terms, workers, stop).solve(best, 1)
                : best;
    }

    private CountSearch.Outcome attempt(int count, Sites guide, double effort, Rng rng) {
        SiteSearch search = null;
        Plan plan;
        if (count == 0) {

            if (terms.problem().fixedCount() == 0) {
                return CountSearch.Outcome.failure();
            }
            plan = new AssignmentSearch(terms, workers, stop).solve(Sites.NONE, decimals.orElse(0), 1);
        } else {
            search = new SiteSearch(
                    allowance < 1e-12 && !stop.getAsBoolean() ? cutOff() : terms,
                    count,
                    guide,
                    decimals,
                    workers,
                    stop);
            if (stop.getAsBoolean() && best.isFeasible()) {
                return CountSearch.Outcome.failure();
            }
            plan = search.run(effort, rng.below(Integer.MAX_VALUE), allowance, 0, share -> {});
            // A plan that was cut off at the reach must still find room for all.
            plan = succeeds(plan) || allowance >= 1e-12 || count < room.mostNew() || stop.getAsBoolean()
                    ? plan
                    : new SiteSearch(terms, count, plan.sites(), decimals, workers, stop)
                            .run(effort, 0, allowance, 0, share -> {});
        }
        if (succeeds(plan)) {
            best = plan;
            bestSearch = search;
            return CountSearch.Outcome.success(count);
        }
        best = succeeds(best) || (allowance < 1e-12 && count < room.mostNew() && count > 0 && !stop.getAsBoolean())
                ? best
                : terms.better(best, plan);
        double[] weights = terms.points().weights();
        double lack = plan.weightBeyond(reach, weights) / Arrays.stream(weights).sum() - allowance;
        return CountSearch.Outcome.failure()
                .withEstimate(succeeds(best) ? Double.NaN : count * (1.03 + 1.5 * Math.max(0, lack)));
    }

    /** Where all must be covered, a point beyond the reach is as good as unserved, and the search can aim its moves at those. */
    private LoadTerms cutOff() {
        Problem problem = terms.problem();
        return terms.withProblem(problem.withRule(problem.rule().withMaxDistance(reach)))
                .refusing(true);
    }

    /** No fewer sites will do; empty if the share cannot be covered at all. */
    public OptionalDouble bound(WorkBudget proof) {
        if (allowance > 1 - terms.problem().objective().share() * (1 - 1e-12)) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(
                bestSearch == null
                        ? least
                        : bestSearch
                                .coverageBound(best)
                                .map(bound -> bound.count(allowance, least, proof))
                                .orElse(least));
    }
}
