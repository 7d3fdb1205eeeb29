package org.flagstar.placement.internal.continuous.market;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.continuous.bound.CellSearch;
import org.flagstar.placement.internal.continuous.bound.SiteCell;
import org.flagstar.placement.internal.discrete.market.Market;
import org.flagstar.placement.internal.discrete.market.MarketDual;
import org.flagstar.placement.internal.discrete.market.MarketRelaxation;
import org.flagstar.placement.internal.discrete.market.PatchRows;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Bounds the market share of free sites. The cut of a {@link MarketDual} holds for sites anywhere, so none win more
 * than its constant plus their count times the greatest saving of any allowed place. Trial candidates give the cut its
 * multipliers, and branch and bound over {@link SiteCell}s finds that saving.
 */
public final class FreeMarketBound {
    /** The steps that fit the multipliers to these rows. */
    private static final int STEPS = 15;

    /** The work that a cell costs besides its rows. It also limits the memory of the queue. */
    private static final int WORK_PER_CELL = 4000;

    private final Market market;
    private final PatchRows rows;
    private final double attraction;
    private final int count;
    private final MarketDual dual;
    private final double constant;

    /**
     * Makes the cut.
     *
     * @param rows optimistic ones
     * @param fractions how far a relaxation has opened each trial candidate
     */
    public FreeMarketBound(
            Problem problem, PatchRows rows, Sites trial, double[] fractions, int count, Workers workers) {
        MostMarketShare model = (MostMarketShare) problem.objective();
        this.rows = rows;
        this.count = count;
        attraction = model.attraction();
        market = new Market(model, rows, problem.fixed(), workers);
        dual = new MarketDual(
                market.table(trial, workers),
                new int[0],
                IntStream.range(0, trial.count()).toArray(),
                count);
        MarketRelaxation relaxation = new MarketRelaxation(dual::cutAt, fractions, count);
        for (int step = 0; step < STEPS && count > 1; step++) {
            relaxation.step();
        }
        constant = dual.cutAt(relaxation.fractions()).constant();
    }

    /**
     * Splits the cell with the greatest saving until the budget is spent, or the bound is down to a share that is
     * known.
     */
    public double within(AllowedSites allowed, double known, WorkBudget budget) {
        CellSearch cells = new CellSearch(
                SiteCell.whole(allowed, rows.space()), (cell, ofParent) -> Math.min(ofParent, savingOf(cell)));
        double ceiling = market.secured() + Arrays.stream(market.stakes()).sum();
        double bound = ceiling;
        while (cells.size() > 0) {
            bound = Math.min(ceiling, constant + count * cells.bound());
            if (budget.isOver() || !cells.isCoarserThan(0) || bound <= known * (1 + 1e-12)) {
                break;
            }
            budget.spend((long) (WORK_PER_CELL + market.rowCount()) * (1 + cells.split()));
        }
        return bound;
    }

    private double savingOf(SiteCell cell) {
        return dual.savingOf(
                market.table(
                        attraction,
                        row -> rows.leastDistance(
                                row, Math.max(0, Math.sqrt(rows.squaredChord(row, cell.centre(), 0)) - cell.radius()))),
                0);
    }
}
