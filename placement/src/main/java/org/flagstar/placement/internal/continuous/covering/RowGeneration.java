package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.BitSet;
import org.flagstar.placement.internal.discrete.cover.CoverDecision;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a number of sites can have every row within a radius. It solves the set cover for a small set of
 * active rows, and activates rows that the solution leaves uncovered. If the active rows cannot be covered, nor can all
 * (Chen and Chen, 2009). The active set is kept from one decision to the next. Not thread-safe.
 */
final class RowGeneration {
    /** The share of a decision's work that goes to local search. More finds covers sooner, and proves less. */
    private static final double SEARCH_SHARE = 0.5;

    private final CoveringDomain domain;
    private final BitSet active = new BitSet();
    private final BitSet excluded = new BitSet();

    /**
     * The result of one iteration.
     *
     * @param layout sites that cover the active rows, or null if none were found
     * @param matches the assignment of all rows to that layout, or null
     * @param hasNewRows whether the layout left rows uncovered, some of which are now active
     * @param minSites a proven lower bound on the number of sites that the radius takes
     * @param isExhausted whether the table has no solution or is too large, although other sites may cover the rows
     */
    record Step(
            double @Nullable [] layout,
            Distance.@Nullable Matches matches,
            boolean hasNewRows,
            int minSites,
            boolean isExhausted) {}

    RowGeneration(CoveringDomain domain) {
        this.domain = domain;
    }

    void activateAll() {
        active.set(0, domain.rowCount());
    }

    /** Leaves a row out of all decisions, because no site can cover it. */
    void exclude(int row) {
        excluded.set(row);
    }

    /** Activates each site's farthest inactive row, if that is beyond a radius, and returns whether there was any. */
    boolean activateFarthest(Distance.Matches matches, double radius) {
        double[] distances = matches.distances().clone();
        excluded.stream().forEach(row -> distances[row] = 0);
        active.stream().forEach(row -> distances[row] = 0);
        int[] farthest = RowArrays.worstOfEachSite(matches.sites(), distances, radius);
        Arrays.stream(farthest).forEach(active::set);
        return farthest.length > 0;
    }

    /** Returns the active rows that need a new site at this radius. */
    int[] activeRows(double radius) {
        return active.stream()
                .filter(row -> domain.toFixed(row, domain.times - 1) > radius && !excluded.get(row))
                .toArray();
    }

    /**
     * Runs one iteration.
     *
     * @param maxUncovered the weight of the active rows that may stay uncovered
     * @param warmStart the assignment to an earlier layout, whose clusters suggest the first columns
     * @param isRelaxed whether only the bound is wanted, so that sites may leave the region and no layout is returned
     */
    Step step(
            int count,
            double radius,
            double maxUncovered,
            Distance.Matches warmStart,
            boolean isRelaxed,
            Rng rng,
            WorkBudget work) {
        int[] rows = activeRows(radius);
        double[] layout = {};
        if (rows.length > 0) {
            if (!domain.isTableAffordable(rows, radius)) {
                return new Step(null, null, false, 0, true);
            }
            CoveringDomain.Columns columns = domain.exactColumns(rows, radius, new double[0], isRelaxed, work);
            CoverTable table = columns.table();
            int[] start = table.closestTo(RowArrays.select(warmStart.sites(), rows), count);
            CoverDecision.Result decision = CoverDecision.of(
                    table, count, maxUncovered, start, SEARCH_SHARE, rng, work.atLeast(100.0 * table.workPerPass()));
            if (decision.columns() == null || isRelaxed) {
                return new Step(
                        null,
                        null,
                        false,
                        columns.isComplete() ? decision.lowerBound() : 0,
                        decision.lowerBound() > count);
            }
            layout = columns.layoutOf().apply(decision.columns());
        }
        layout = domain.fill(layout, count, false, work);
        Distance.Matches matches = domain.assignLast(layout, work);
        boolean hasNewRows = activateFarthest(matches, radius);
        double[] centred = hasNewRows && excluded.isEmpty() ? domain.reduceFarthest(layout, false, work) : layout;
        if (!Arrays.equals(centred, layout)) {
            matches = domain.assignLast(centred, work);
            activateFarthest(matches, radius);
        }
        return new Step(centred, matches, hasNewRows, 0, false);
    }
}
