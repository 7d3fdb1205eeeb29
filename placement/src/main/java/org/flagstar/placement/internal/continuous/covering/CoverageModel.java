package org.flagstar.placement.internal.continuous.covering;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * The table of a covering problem whose distance is given: the rows that the fixed sites leave uncovered, and the sites
 * that could cover them. The table is built on first use, and is approximate if the exact one is too large. Not
 * thread-safe.
 */
final class CoverageModel {
    /** The radius of the table. What lies within it is surely within the problem's distance. */
    final double radius;

    /**
     * The radius that layouts are judged by. For free sites it is a shade larger, so that the midpoint of two rows that
     * are one diameter apart covers both, whatever its last bit.
     */
    final double tolerantRadius;

    final int[] rows;

    /** Whether the table has every one of the {@link #rows}, and not an ε-net of them. */
    final boolean isExact;

    private final CoveringDomain domain;
    private final double outerRadius;
    private CoveringDomain.@Nullable Columns columns;

    CoverageModel(CoveringDomain domain, double distance) {
        this.domain = domain;
        radius = domain.innerRadius(distance);
        outerRadius = domain.outerRadius(distance);
        tolerantRadius = domain instanceof FreeDomain ? radius * (1 + 1e-14) : radius;
        rows = domain.rowsBeyondFixed(radius);
        isExact = rows.length == 0 || domain.isTableAffordable(rows, radius);
    }

    CoveringDomain.Columns columns(WorkBudget work) {
        if (columns == null) {
            columns = columnsFor(rows, new double[0], work);
        }
        return columns;
    }

    /** Builds the table for the rows that a layout leaves uncovered. */
    CoveringDomain.Columns columnsFor(int[] someRows, double[] placed, WorkBudget work) {
        if (someRows.length == 0) {
            CoverTable empty = CoverTable.ofColumns(new int[0][], new double[0]);
            return new CoveringDomain.Columns(empty, someRows, chosen -> new double[0], true);
        }
        return isExact
                ? domain.exactColumns(someRows, radius, placed, false, work)
                : domain.approximateColumns(someRows, radius, placed, work);
    }

    /** Whether a bound for the table is a bound for the problem. */
    boolean isComplete(WorkBudget work) {
        return isExact && outerRadius == radius && columns(work).isComplete();
    }

    /** Returns a relaxation for bounds, if one can be had: a table for the outer radius that ignores the region. */
    Optional<CoverTable> relaxedTable(WorkBudget work) {
        int[] far = domain.rowsBeyondFixed(outerRadius);
        return isExact && far.length > 0
                ? Optional.of(domain.exactColumns(far, outerRadius, new double[0], true, work))
                        .filter(CoveringDomain.Columns::isComplete)
                        .map(CoveringDomain.Columns::table)
                : Optional.empty();
    }

    /**
     * Returns a lower bound on the weight that each count of sites leaves uncovered, which is best near a given count.
     */
    IntToDoubleFunction pricedBound(int count, WorkBudget work) {
        return PricedBound.of(domain, columns(work), outerRadius, count, work);
    }

    /** Turns chosen columns into sites, and improves those on the true rows if the table is approximate. */
    double[] layoutOf(int[] chosen, WorkBudget work) {
        double[] layout = columns(work).layoutOf().apply(chosen);
        return isExact ? layout : domain.increaseCoverage(layout, radius, work);
    }

    double uncoveredWeight(double[] layout, WorkBudget work) {
        return domain.uncoveredWeight(layout, tolerantRadius, work);
    }
}
