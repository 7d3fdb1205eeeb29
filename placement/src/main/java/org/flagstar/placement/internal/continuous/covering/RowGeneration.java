package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.BitSet;
import org.flagstar.placement.internal.discrete.cover.CoverDecision;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether so many sites can have every row within a radius. It asks that of a few rows, and adds those that each answer
 * leaves out; if the few cannot be covered, nor can all (Chen and Chen, 2009). Not thread-safe.
 */
final class RowGeneration {
    /** The share of a decision's work that goes to looking for picks, and not to ruling them out. */
    private static final double SEARCH_SHARE = 0.5;

    private final CoveringDomain domain;
    private final BitSet subset = new BitSet();

    /** Rows that are not asked for, as no site can cover them. */
    private final BitSet hopeless = new BitSet();

    /**
     * What one step has shown.
     *
     * @param layout sites that cover the few rows, or null if none were found
     * @param isNew whether they left out rows that are now among the few
     * @param least no fewer sites can do it
     * @param isExhausted whether the table has no answer, even if sites outside it may
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and steps are never compared.
    record Step(
            double @Nullable [] layout,
            Distance.@Nullable Matches matches,
            boolean isNew,
            int least,
            boolean isExhausted) {}

    RowGeneration(CoveringDomain domain) {
        this.domain = domain;
    }

    void takeAll() {
        subset.set(0, domain.weights().length);
    }

    void giveUp(int row) {
        hopeless.set(row);
    }

    /** Adds each site's farthest row, if that is beyond a radius. Says whether any was new. */
    boolean addWorst(Distance.Matches matches, double radius) {
        double[] distances = matches.distances().clone();
        hopeless.stream().forEach(row -> distances[row] = 0);
        subset.stream().forEach(row -> distances[row] = 0);
        int[] worst = Rankings.worstOfEach(matches.sites(), distances, radius);
        Arrays.stream(worst).forEach(subset::set);
        return worst.length > 0;
    }

    int[] rows(double radius) {
        return subset.stream()
                .filter(row -> domain.toFixed(row) > radius && !hopeless.get(row))
                .toArray();
    }

    /** Starts from the groups of an earlier layout. A loose step is only for its bound. */
    Step step(
            int count,
            double radius,
            double allowance,
            Distance.Matches earlier,
            boolean isLoose,
            Rng rng,
            WorkBudget work) {
        int[] rows = rows(radius);
        if (rows.length > 0 && !domain.canAfford(rows, radius)) {
            return new Step(null, null, false, 0, true);
        }
        double[] layout = {};
        if (rows.length > 0) {
            CoveringDomain.Cover cover = domain.cover(rows, radius, isLoose, work);
            int[] start = cover.table().closestTo(Rankings.select(earlier.sites(), rows), count);
            CoverDecision.Ruling ruling = CoverDecision.of(
                    cover.table(),
                    count,
                    allowance,
                    start,
                    SEARCH_SHARE,
                    rng,
                    work.atLeast(100.0 * cover.table().size()));
            if (ruling.picks() == null || isLoose) {
                return new Step(null, null, false, cover.isComplete() ? ruling.least() : 0, ruling.least() > count);
            }
            layout = cover.layoutOf().apply(ruling.picks());
        }
        layout = domain.filled(layout, count, false, work);
        Distance.Matches matches = domain.measure(layout, work);
        boolean isNew = addWorst(matches, radius);
        double[] tight = isNew && hopeless.isEmpty() ? domain.tightened(layout, false, work) : layout;
        if (!Arrays.equals(tight, layout)) {
            matches = domain.measure(tight, work);
            addWorst(matches, radius);
        }
        return new Step(tight, matches, isNew, 0, false);
    }
}
