package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.discrete.market.MarketDemand;
import org.flagstar.placement.internal.discrete.spacing.CliqueCuts;
import org.flagstar.placement.internal.discrete.spacing.ConflictGraph;
import org.flagstar.placement.internal.discrete.spacing.SpacedCover;
import org.flagstar.placement.internal.discrete.spacing.StrategicOscillation;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.CountSearch;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.method.market.MarketSearch;
import org.flagstar.placement.internal.solve.method.median.MedianTables;
import org.flagstar.placement.internal.solve.method.median.PilotTables;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves a problem among spaced candidates in the discrete model, where conflicts are a term of the interchange and of
 * the Lagrangian bound. That model is the problem itself for the mean distance, the cost, attendance and coverage, as
 * long as all demand goes to its nearest site. The farthest distance and the fewest sites are searches over the
 * coverage. The market share and backup cover have searches of their own that take conflicts.
 *
 * @param problem its rule is the nearest site
 * @param graph has a vertex for each candidate
 */
record SpacedModels(Problem problem, Sites candidates, ConflictGraph graph, RunContext run) {
    // The rounds of cuts, without a proof and with one. More give a higher bound, and take longer.
    private static final int ROUNDS = 3;
    private static final int PROOF_ROUNDS = 15;

    /** The work of the branch and bound without a proof, which is enough for small problems. */
    private static final double QUICK_BRANCHING = 1.5e8;

    /** The radii that are tried for the farthest distance. More comes nearer to the least, and takes longer. */
    private static final int BISECTIONS = 7;

    /** The share of the effort for each radius or count that is tried. More succeeds more often, and takes longer. */
    private static final double TRIAL_EFFORT = 0.2;

    /** A site costs this share of the lightest row, so that covering comes first, and few sites second. */
    private static final double TOKEN_COST = 0.01;

    /** Whether the model's optimum is that of an objective. */
    static boolean fits(Problem problem) {
        ObjectiveFunction objective = problem.objective();
        return objective instanceof LeastMeanDistance
                || objective.extendsMean()
                || (objective instanceof MostCoverage && problem.rule().coverTimes() == 1);
    }

    /**
     * Searches for the best sites, and bounds them where the model {@link #fits}.
     *
     * @param relaxed the indices of the best candidates without the spacing, with those that serve most first
     * @param room a maximal independent set that has room for the count
     * @return empty if no demand is in reach of any site
     */
    Optional<Answer> solve(int count, int[] relaxed, BitSet room) {
        int[] fallback =
                Indices.sorted(Indices.filled(Arrays.stream(relaxed).filter(room::get), room.stream(), relaxed.length));
        try {
            if (problem.objective().reach().isPresent() && problem.rule().coverTimes() > 1) {
                return Optional.of(backup(Math.min(count, candidates.count()), fallback));
            }
            if (problem.objective() instanceof FewestSites fewest) {
                return Optional.of(fewest(fewest, Math.min(count, candidates.count()), relaxed, fallback));
            }
            if (problem.objective() instanceof MostMarketShare) {
                return Optional.of(answerOf(new MarketSearch(new MarketDemand(problem), candidates, count)
                        .spaced(graph::neighbours, fallback, run)));
            }
            if (problem.objective() instanceof LeastFarthestDistance) {
                return Optional.of(farthest(relaxed, fallback));
            }
            return problem.objective() instanceof MostCoverage coverage
                    ? Optional.of(coverage(coverage.within(), relaxed, fallback))
                    : Optional.of(median(Math.min(count, candidates.count()), relaxed, fallback));
        } catch (RefusalException refusal) {
            if (refusal.note().code() != NoteCode.EMPTY) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private Answer median(int count, int[] relaxed, int[] fallback) {
        MedianTables tables = PilotTables.fitted(new MedianTables(problem, candidates, count), run);
        MedianTables.Table table = tables.build(1, run.workers());
        BranchAndBound.Result result = bounded(table.selection(), relaxed, fallback);
        return answerOf(result.best().columns())
                .withBound(problem.objective(), OptionalDouble.of(table.boundOf(result.best(), result.bound())));
    }

    private Answer coverage(double reach, int[] relaxed, int[] fallback) {
        CoverRows rows = CoverRows.of(problem, candidates, run.workers(), relaxed.length, true);
        CostTable table = rows.coveredWithin(reach, relaxed.length);
        LocationModel model = LocationModel.median(table);
        if (!rows.isExact()) {
            return answerOf(searched(model, relaxed, fallback, 1));
        }
        BranchAndBound.Result result = bounded(
                new SelectionProblem(model, PatchDispersion.none(rows.weights().length), model::total),
                relaxed,
                fallback);
        ObjectiveValue total = result.best().total();
        double most = total.saving(table.weight()) + (total.value() - result.bound());
        return answerOf(result.best().columns())
                .withObjectiveBound(OptionalDouble.of(
                        Math.min(1, most / Arrays.stream(rows.weights()).sum())));
    }

    /** Bisects for the least radius within which all the rows can be covered. */
    private Answer farthest(int[] relaxed, int[] fallback) {
        CoverRows rows = CoverRows.of(problem, candidates, run.workers(), relaxed.length, false);
        int[] best = fallback;
        RatedAnswer rated = rated(best);
        double low = rated(relaxed).loss();
        for (int step = 0; step < BISECTIONS && low < rated.loss() && !run.isStopped(); step++) {
            double radius = (low + rated.loss()) / 2;
            int[] found = searched(
                    LocationModel.median(rows.coveredWithin(radius, best.length)),
                    step == 0 ? relaxed : best,
                    best,
                    TRIAL_EFFORT);
            RatedAnswer next = rated(found);
            low = next.loss() > radius ? radius : low;
            best = next.isBetterThan(rated) ? found : best;
            rated = next.isBetterThan(rated) ? next : rated;
        }
        return rated.answer();
    }

    /** Covers as much as it can with any count, and then seeks the least count that covers as much, or the share. */
    private Answer fewest(FewestSites fewest, int most, int[] relaxed, int[] fallback) {
        CoverRows rows = CoverRows.of(problem, candidates, run.workers(), relaxed.length, fewest.share() < 1);
        double[] costs = new double[candidates.count() + problem.fixedCount()];
        Arrays.fill(
                costs,
                0,
                candidates.count(),
                TOKEN_COST
                        * Arrays.stream(rows.weights())
                                .filter(weight -> weight > 0)
                                .min()
                                .orElseThrow());
        IntFunction<LocationModel> upTo = count ->
                LocationModel.median(rows.coveredWithin(fewest.within(), count)).withOpeningCosts(costs, 0);
        int[] widest = searched(upTo.apply(most), relaxed, fallback, 1);
        RatedAnswer[] best = {rated(widest)};
        if (best[0].shortfall() == 0 && widest.length > relaxed.length) {
            CountSearch.below(widest.length, Math.max(1, relaxed.length))
                    .narrow(
                            count -> {
                                int[] start = Arrays.stream(best[0].busiestFirst(candidates))
                                        .limit(count)
                                        .sorted()
                                        .toArray();
                                RatedAnswer found = rated(searched(upTo.apply(count), start, start, TRIAL_EFFORT));
                                best[0] = found.isBetterThan(best[0]) ? found : best[0];
                                return found.shortfall() == 0
                                        ? CountSearch.Outcome.success((int) found.loss())
                                        : CountSearch.Outcome.failure();
                            },
                            0,
                            run.stop());
        }
        return best[0].answer();
    }

    /** Covers rows several times each. */
    private Answer backup(int count, int[] fallback) {
        ObjectiveFunction objective = problem.objective();
        CoverRows rows = CoverRows.of(problem, candidates, run.workers(), fallback.length, true);
        CoverTable table =
                rows.toCover(objective.reach().orElseThrow(), problem.rule().coverTimes());
        double allowance = objective.choosesCount()
                ? (1 - objective.share()) * Arrays.stream(rows.weights()).sum()
                : -1;
        return answerOf(new SpacedCover(table, graph, new Rng(run.settings().seed(), 1), run.stop())
                .run(fallback, count, allowance, run.settings().effort()));
    }

    private int[] searched(LocationModel model, int[] start, int[] fallback, double effort) {
        return new StrategicOscillation(model, graph, new Rng(run.settings().seed(), 1), run.stop())
                .run(start, fallback, effort * run.settings().effort());
    }

    private BranchAndBound.Result bounded(SelectionProblem selection, int[] relaxed, int[] fallback) {
        int[] found = searched(selection.model(), relaxed, fallback, 1);
        // Patches leave a gap that a little branching cannot close.
        double quick = selection.dispersion().isNone() ? QUICK_BRANCHING : 0;
        double work = run.settings().effort() * (run.proves() ? BranchAndBound.BUDGET : quick);
        WorkBudget branching =
                WorkBudget.of(work, run.proofProgress(Double.NaN, candidates.select(found)::xy), run.stop());
        int rounds = run.proves()
                ? PROOF_ROUNDS
                : (int) Math.min(PROOF_ROUNDS, Math.ceil(ROUNDS * run.settings().effort()));
        return new CliqueCuts(selection, graph, run.stop()).solve(found, relaxed, rounds, run.workers(), branching);
    }

    private Answer answerOf(int[] columns) {
        return Answer.ofCandidates(candidates.select(Indices.sorted(columns)));
    }

    private RatedAnswer rated(int[] columns) {
        return RatedAnswer.of(problem, answerOf(columns), run.workers());
    }
}
