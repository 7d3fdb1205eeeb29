package org.flagstar.placement.internal.continuous.covering;

import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.continuous.bound.CellSearch;
import org.flagstar.placement.internal.continuous.bound.SiteCell;
import org.flagstar.placement.internal.discrete.cover.MaximalCover;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Bounds the uncovered weight where the exact table is too large to build or to branch on. Give each row a price p_i,
 * from 0 up to w_i / k_i, where it has the weight w_i and needs k_i more sites. A site collects the prices of the rows
 * within its radius, and the sites that cover a row together collect at least k_i p_i from it. So the uncovered weight
 * is at least Σ k_i p_i less the most that the sites can collect.
 *
 * <p>This Lagrangian bound holds for any prices. Good ones come from the relaxation of the search's table, and what the
 * sites collect is then measured on the true rows.
 */
final class PricedBound {
    /** The search for the best place for a free site ends when its cell is this fraction of the radius. */
    private static final double TOLERANCE = 0.003;

    /** The work that this search may do even if its budget is spent. */
    private static final double MIN_WORK = 1e8;

    /** It also ends when it holds so many cells, to limit the memory. */
    private static final int MAX_CELLS = 200_000;

    /** Keeps the bound valid in spite of rounding. */
    private static final double SAFETY = 1 + 1e-10;

    private PricedBound() {}

    /** Returns the bound for each count of sites, with prices that suit one count. */
    static IntToDoubleFunction of(
            CoveringDomain domain, CoveringDomain.Columns columns, double radius, int count, WorkBudget work) {
        double[] multipliers = MaximalCover.multipliersOf(
                columns.table(), count, domain instanceof FreeDomain, work.atMost(work.remaining() / 4.0));
        double[] positions = domain.positions();
        SiteIndex net = new SiteIndex(Vectors.select(positions, columns.rows()), 3);
        double[] prices = new double[domain.rowCount()];
        double needed = 0;
        for (int row : domain.rowsBeyondFixed(radius)) {
            int need = domain.times - domain.fixedWithin(row, radius);
            int nearest = net.nearest(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2]);
            prices[row] = domain.weights[row] * Math.min(1.0 / need, multipliers[nearest]);
            needed += need * prices[row];
        }
        double total = needed;
        IntToDoubleFunction collected =
                domain.mostCollected(new Prices(prices, new SiteIndex(positions, 3), SAFETY * radius), work);
        return sites -> Math.max(0, total / SAFETY - SAFETY * collected.applyAsDouble(sites));
    }

    /** The price of each row, with an index of the rows. Not thread-safe. */
    static final class Prices {
        final double[] ofRows;
        private final SiteIndex rows;
        final double radius;
        private double sum;
        private long visits;

        private Prices(double[] ofRows, SiteIndex rows, double radius) {
            this.ofRows = ofRows;
            this.rows = rows;
            this.radius = radius;
        }

        /** Returns an upper bound on what a site collects if it is within some slack of a position. */
        double collectedNear(double[] position, double slack) {
            sum = 0;
            rows.within(position[0], position[1], position[2], radius + slack, row -> {
                sum += ofRows[row];
                visits++;
            });
            return sum;
        }

        /** Returns an upper bound on what a site in a cell collects, by splitting the cell with the greatest bound. */
        double mostCollectedIn(SiteCell whole, WorkBudget budget) {
            CellSearch cells = new CellSearch(whole, (cell, ofParent) -> collectedNear(cell.centre(), cell.radius()));
            WorkBudget work = budget.atLeast(MIN_WORK);
            while (cells.size() > 0
                    && cells.size() < MAX_CELLS
                    && !work.isOver()
                    && cells.isCoarserThan(TOLERANCE * radius)) {
                cells.split();
                work.spend(2 * visits + 1000);
                visits = 0;
            }
            return cells.size() == 0 ? 0 : cells.bound();
        }
    }
}
