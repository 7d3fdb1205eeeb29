package org.flagstar.placement.internal.solve.method.market;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.market.Market;
import org.flagstar.placement.internal.discrete.market.MarketDemand;
import org.flagstar.placement.internal.discrete.market.MarketRelaxation;
import org.flagstar.placement.internal.discrete.market.MarketRows;
import org.flagstar.placement.internal.discrete.market.MarketTable;
import org.flagstar.placement.internal.discrete.market.MarketTree;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Finds the candidates with the greatest market share in Huff's model, for any demand and any distance, and bounds that
 * share. {@link MarketSearch} does both if the problem fits its table. Otherwise the bound is made here, from the
 * search's relaxation, so that it holds for the true demand.
 */
public final class MarketMethod implements Method {
    /** The bound's table is stored, and so can be branched on, if it has at most this many pulls. */
    private static final double MAX_STORED_PULLS = 1.6e7;

    /**
     * A larger table is scanned. Beyond this many pulls, patches stand for the points if the distances are straight.
     */
    private static final double MAX_SCANNED_PULLS = 4e8;

    /** Other distances have no patches, and are not scanned without a proof beyond this many pulls. */
    private static final double MAX_UNPROVEN_PULLS = 2e9;

    /** The work of one pull in a scan, which must also compute it. */
    private static final long WORK_PER_SCANNED_PULL = 8;

    /** The scans of a proof end when they are within this share of the relaxation's optimum. */
    private static final double SCAN_TOLERANCE = 1e-4;

    private static final long BYTES_PER_ROW = 400;
    private static final long BYTES_PER_CANDIDATE = 600;

    private final Problem problem;
    private final MostMarketShare model;
    private final int count;
    private final Sites candidates;

    public MarketMethod(Problem problem, int count) {
        this.problem = problem;
        this.count = count;
        model = (MostMarketShare) problem.objective();
        candidates = problem.candidates().orElseThrow();
        Rules.checkCount(candidates, count);
    }

    @Override
    public long estimatedBytes() {

        return Double.BYTES
                        * (MarketSearch.storedPulls(problem, candidates.count(), count)
                                + (long) Math.min(
                                        MAX_STORED_PULLS,
                                        (double) MarketDemand.fineRowCount(problem) * candidates.count()))
                + BYTES_PER_ROW * MarketDemand.fineRowCount(problem)
                + BYTES_PER_CANDIDATE * candidates.count();
    }

    @Override
    public Answer solve(RunContext run) {
        MarketDemand demand = new MarketDemand(problem);
        MarketSearch.Found found = new MarketSearch(demand, candidates, count).run(run);
        if (found.bound().isPresent() || run.isStopped()) {
            return answerOf(found.chosen(), found.bound().orElse(1));
        }
        int affordable = (int) (MAX_SCANNED_PULLS / candidates.count());
        boolean isExact = problem.demand() instanceof PointDemand points
                && (points.weights().length <= affordable || !(problem.distance() instanceof StraightDistance));
        MarketRows rows = isExact
                ? MarketRows.of((PointDemand) problem.demand(), problem.distance())
                : demand.patches(Math.min(MarketDemand.FINE_PATCHES, affordable))
                        .optimistic();
        double pulls = (double) rows.weights().length * candidates.count();
        if (pulls > run.settings().effort() * MAX_UNPROVEN_PULLS
                && !(problem.distance() instanceof StraightDistance)
                && !run.proves()) {
            return answerOf(found.chosen(), 1);
        }
        Market market = new Market(model, rows, problem.fixed(), run.workers());
        WorkBudget budget =
                run.boundBudget(MarketSearch.TREE_BUDGET, BranchAndBound.BUDGET, candidates.select(found.chosen())::xy);
        return pulls <= MAX_STORED_PULLS
                ? branch(market, isExact, found, run.workers(), budget)
                : scan(market, found, run.workers(), budget);
    }

    /**
     * Optimistic patches can prune all sites but a few, which are then scored. So an area or a density can be proven
     * too.
     */
    private Answer branch(
            Market market, boolean isExact, MarketSearch.Found found, Workers workers, WorkBudget budget) {
        MarketTable table = market.table(candidates, workers);
        MarketTree.Scorer scorer = (open, charged) -> {
            if (isExact) {
                return table.shareOf(open);
            }
            charged.spend(WORK_PER_SCANNED_PULL
                    * market.rowCount()
                    * (count + problem.fixedCount() + model.competitors().count()));
            return CountedWeight.won(
                            problem,
                            candidates.select(Arrays.stream(open).sorted().toArray()),
                            workers)
                    .share();
        };
        MarketTree tree = new MarketTree(
                table,
                scorer,
                found.chosen(),
                scorer.shareOf(found.chosen(), WorkBudget.of(0, budget::isStopped)),
                found.fractions());
        tree.search(workers, budget);
        return answerOf(tree.incumbent(), tree.bound());
    }

    private Answer scan(Market market, MarketSearch.Found found, Workers workers, WorkBudget budget) {
        MarketRelaxation relaxation = new MarketRelaxation(
                market.cuts(candidates, count, workers, budget::isStopped), found.fractions(), count);
        while (true) {
            budget.spend(WORK_PER_SCANNED_PULL * market.rowCount() * candidates.count());
            if (budget.isOver() || relaxation.bound() <= relaxation.share() * (1 + SCAN_TOLERANCE)) {
                return answerOf(found.chosen(), relaxation.bound());
            }
            relaxation.step();
        }
    }

    private Answer answerOf(int[] chosen, double bound) {
        return Answer.ofCandidates(
                        candidates.select(Arrays.stream(chosen).sorted().toArray()))
                .withObjectiveBound(OptionalDouble.of(Math.min(1, bound)));
    }
}
