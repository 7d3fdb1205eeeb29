package org.flagstar.placement.internal.solve.method.market;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.continuous.market.FreeMarketBound;
import org.flagstar.placement.internal.continuous.market.MarketFunction;
import org.flagstar.placement.internal.discrete.market.Market;
import org.flagstar.placement.internal.discrete.market.MarketDemand;
import org.flagstar.placement.internal.discrete.market.PatchRows;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.TrialSites;

/**
 * Finds free sites with the greatest market share. It solves the problem among trial candidates, which for points are
 * the points themselves, and then lets the sites descend. Sites are compared by their score once they are rounded, so
 * the answer is never worse than that among the candidates.
 */
public record FreeMarketMethod(Problem problem, int count) implements Method {
    /** The trial candidates of an area or a density, unless many sites need more. */
    private static final int USUAL_TRIALS = 1000;

    private static final int TRIALS_PER_SITE = 4;

    /**
     * A small problem is solved again with the sites that it has found as further candidates, up to this many times in
     * all.
     */
    private static final int MAX_ROUNDS = 4;

    /** A problem is small if it has at most this many points. */
    private static final int FEW_POINTS = 1000;

    /** Another round follows only if the last one raised the share by this factor. */
    private static final double MIN_RISE = 1 + 1e-7;

    // A descent measures about so many distances at the default effort, within limits on its steps.
    private static final double DESCENT_BUDGET = 6e8;
    private static final int MIN_STEPS = 10;
    private static final int MAX_STEPS = 400;

    /** The pulls in the bound's table. More gives it finer patches. */
    private static final double BOUND_PULLS = 8e6;

    /** A proof's table is this many times as large. */
    private static final int PROOF_FINENESS = 3;

    // The work of the bound's cells. More sites stand closer together, and so need smaller cells.
    private static final double BOUND_BUDGET_PER_SITE = 8e6;
    private static final double MIN_BOUND_BUDGET = 4e7;
    private static final double MAX_BOUND_BUDGET = 2.5e8;
    private static final double PROOF_BUDGET = 2e9;

    private static final long BYTES_PER_ROW = 1200;

    /** Rounded sites, with their share. */
    private record Scored(Answer answer, double share) {}

    @Override
    public long estimatedBytes() {
        int trials = problem.demand() instanceof PointDemand
                ? Math.max(count, MarketDemand.fineRowCount(problem))
                : wantedTrials();
        return Double.BYTES
                        * (MarketSearch.storedPulls(problem, trials, count)
                                + (long) Math.min(BOUND_PULLS, (double) trials * MarketDemand.fineRowCount(problem)))
                + BYTES_PER_ROW * MarketDemand.fineRowCount(problem);
    }

    private MostMarketShare model() {
        return (MostMarketShare) problem.objective();
    }

    private int wantedTrials() {
        return problem.demand() instanceof PointDemand
                ? Integer.MAX_VALUE
                : Math.max(USUAL_TRIALS, TRIALS_PER_SITE * count);
    }

    @Override
    public Answer solve(RunContext run) {
        int rowCount = MarketDemand.fineRowCount(problem);
        MarketDemand demand = new MarketDemand(problem);
        PatchRows rows = demand.patches(rowCount);
        TrialSites trial = new TrialSites(problem, count, wantedTrials(), run.settings());
        RunContext search = run.withoutProof(run::reportSearch);
        Scored best = new Scored(Answer.ofNoSites(run.settings()), -1);
        Sites earlier = Sites.NONE;
        for (int round = 1; ; round++) {
            Sites candidates = trial.candidates().plus(earlier).without(problem.fixed());
            Rules.checkCount(candidates, count);
            MarketSearch.Found found = new MarketSearch(demand, candidates, count)
                    .run(round == 1 ? search : search.silent(search.settings()));
            double before = best.share;
            for (double[] xy : descents(candidates.select(found.chosen()), rows, run)) {
                Answer answer = trial.answerOf(xy);
                double share = CountedWeight.won(problem, answer.sites(), run.workers())
                        .share();
                best = share > best.share ? new Scored(answer, share) : best;
            }
            if (rowCount > FEW_POINTS || round == MAX_ROUNDS || best.share <= MIN_RISE * before || run.isStopped()) {
                return best.answer.withObjectiveBound(OptionalDouble.of(
                        run.isStopped() ? 1 : Math.min(1, bound(demand, candidates, found.fractions(), best, run))));
            }
            // This also lists a site's point again, where a second site may gain more than anywhere else.
            earlier = earlier.plus(best.answer.sites());
            // The best place may lie between the points, too far from each for a descent to reach it.
            for (int groups = rowCount / 2; round == 1 && groups > 0; groups /= 2) {
                trial = trial.plus(trial.centroids(groups));
            }
        }
    }

    /**
     * The start, and where descents from it end. The share has a jump at a point that a standing site is on, so a site
     * there stays. With a power of at most 1 it has a cusp at every point, which may or may not be worth leaving.
     */
    private List<double[]> descents(Sites start, PatchRows rows, RunContext run) {
        List<double[]> ends = new ArrayList<>(List.of(start.xy()));
        if (!run.isStopped()) {
            ends.add(descent(start, problem.fixed().plus(model().competitors()), rows, run));
            if (model().power() <= 1 && problem.demand() instanceof PointDemand points) {
                ends.add(descent(start, Sites.at(points.xy()), rows, run));
            }
        }
        return ends;
    }

    /** Moves the sites that are not exactly at any of some places. */
    private double[] descent(Sites start, Sites places, PatchRows rows, RunContext run) {
        int[] found = places.indicesAt(start.xy());
        Sites held = start.where(site -> found[site] >= 0);
        Sites moving = start.where(site -> found[site] < 0);
        if (moving.count() == 0) {
            return start.xy();
        }
        SiteSurface surface = SiteSurface.of(problem.allowed(), rows.space());
        Market market = new Market(model(), rows, problem.fixed().plus(held), run.workers());
        double steps = run.settings().effort() * DESCENT_BUDGET / market.rowCount() / moving.count();
        double[] positions = new MarketFunction(model(), market, rows, surface, moving.count(), run.workers())
                .descend(
                        rows.positionsOf(moving.xy()),
                        (int) Math.max(MIN_STEPS, Math.min(MAX_STEPS, steps)),
                        run.stop());
        return PointList.joined(held.xy(), rows.space().map().fromMap(surface.toCaller(positions)));
    }

    private double bound(MarketDemand demand, Sites candidates, double[] fractions, Scored best, RunContext run) {
        int[] columns = Quickselect.largest(
                Indices.upTo(fractions.length),
                fractions,
                Math.min(fractions.length, Math.max(USUAL_TRIALS, 2 * count)));
        PatchRows rows = demand.patches((run.proves() ? PROOF_FINENESS : 1)
                        * (int) Math.min(MarketDemand.USUAL_PATCHES, BOUND_PULLS / columns.length))
                .optimistic();
        if (run.proves()) {
            TooLargeException.requireHeap("the proof", (long) Double.BYTES * rows.weights().length * columns.length);
        }
        double usual = Math.max(MIN_BOUND_BUDGET, Math.min(MAX_BOUND_BUDGET, BOUND_BUDGET_PER_SITE * count));
        WorkBudget budget = run.boundBudget(usual, PROOF_BUDGET, best.answer.sites()::xy);
        return new FreeMarketBound(
                        problem,
                        rows,
                        candidates.select(columns),
                        Indices.select(fractions, columns),
                        count,
                        run.workers())
                .within(problem.allowed(), best.share, budget);
    }
}
