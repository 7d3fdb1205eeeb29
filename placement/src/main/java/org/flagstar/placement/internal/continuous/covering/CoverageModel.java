package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/** The rows that no fixed site has within a distance, and the table of who could cover them. Not thread-safe. */
final class CoverageModel {
    final double radius;
    final int[] rows;
    final double whole;

    /** Whether the table has every row, and every site that matters. */
    final boolean isExact;

    private final CoveringDomain domain;
    private final double outer;
    private CoveringDomain.@Nullable Cover cover;

    CoverageModel(CoveringDomain domain, double distance) {
        this.domain = domain;
        radius = domain.inner(distance);
        outer = domain.outer(distance);
        rows = beyondFixed(radius);
        whole = Arrays.stream(domain.weights()).sum();
        isExact = rows.length == 0 || domain.canAfford(rows, radius);
    }

    private int[] beyondFixed(double reach) {
        return IntStream.range(0, domain.weights().length)
                .filter(row -> domain.toFixed(row) > reach)
                .toArray();
    }

    CoveringDomain.Cover cover(WorkBudget work) {
        if (cover == null) {
            cover = coverOf(rows, work);
        }
        return cover;
    }

    CoveringDomain.Cover coverOf(int[] some, WorkBudget work) {
        return some.length == 0
                ? new CoveringDomain.Cover(
                        CoverTable.ofColumns(new int[0][], new double[0]), picks -> new double[0], true)
                : isExact ? domain.cover(some, radius, false, work) : domain.roughCover(some, radius, work);
    }

    /** Whether a bound on the table is one on all sites. */
    boolean isComplete(WorkBudget work) {
        return isExact && outer == radius && cover(work).isComplete();
    }

    /** A table that covers at least as much as any sites do, if one can be had. */
    Optional<CoverTable> looseTable(WorkBudget work) {
        int[] far = beyondFixed(outer);
        return isExact && far.length > 0
                ? Optional.of(domain.cover(far, outer, true, work))
                        .filter(CoveringDomain.Cover::isComplete)
                        .map(CoveringDomain.Cover::table)
                : Optional.empty();
    }

    /** Makes picks of the table into sites, and moves them if the table is rough. */
    double[] layoutOf(int[] picks, WorkBudget work) {
        double[] layout = cover(work).layoutOf().apply(picks);
        return isExact ? layout : domain.widened(layout, radius, work);
    }

    double uncovered(double[] layout, WorkBudget work) {
        return domain.uncovered(domain.measure(layout, work), tolerant());
    }

    /** Two points that are a diameter apart must not lose their middle to its last bit. */
    double tolerant() {
        return domain.below(radius) < Math.nextDown(radius) ? radius * (1 + 1e-14) : radius;
    }
}
