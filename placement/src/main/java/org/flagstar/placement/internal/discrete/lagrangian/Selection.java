package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.Function;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.discrete.Total;

/**
 * The problem of picking columns. Immutable.
 *
 * @param spread none if the loads have limits
 * @param truth what picks really cost, which is what the table says unless its rows stand for patches
 * @param duals the multipliers that are best for some picks if rows may be split; asked only where the loads have limits
 */
public record Selection(
        LocationModel model, Spread spread, Function<int[], Total> truth, Function<int[], double[]> duals) {
    /** Picks that are better by a smaller share count as equal. */
    private static final double EQUAL = 2e-10;

    /** Some candidates in rising order, and what they really cost. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and picks are never compared.
    public record Picks(int[] columns, Total total) {
        double value() {
            return total.value();
        }

        Picks orBetter(Picks other) {
            return other.value() < value() ? other : this;
        }
    }

    /** The p-median problem on a table. */
    public Selection(CostTable table, Spread spread, Function<int[], Total> truth) {
        this(LocationModel.median(table), spread, truth, picks -> new double[0]);
    }

    public CostTable table() {
        return model.table();
    }

    /** Whether the choice of sites settles the value. With limits on the loads, the best assignment is a hard problem too. */
    boolean isSettledBySites() {
        return !model.limitsLoads();
    }

    public Picks rate(int[] columns) {
        return new Picks(columns, truth.apply(columns));
    }

    /** A bound that is this high shows that no picks are better than these. */
    double cutoff(Picks best) {
        return best.value() - Math.max(0.999 * grain(), EQUAL * best.total().cost());
    }

    /** What no picks can beat, given a bound on all that are better than the best known. */
    double proven(double bound, Picks best) {
        if (bound >= cutoff(best)) {
            return 0.999 * grain() > EQUAL * best.total().cost() ? best.value() : cutoff(best);
        }
        return grain() > 0 ? grain() * Math.ceil(bound / grain()) : bound;
    }

    /** What all values are multiples of; 0 if nothing is known. */
    private double grain() {
        double grain = table().grain;
        return grain > 0
                        && model.rows().penalty() % 1 == 0
                        && Arrays.stream(model.sites().openingCosts()).allMatch(cost -> cost % grain == 0)
                ? grain
                : 0;
    }
}
