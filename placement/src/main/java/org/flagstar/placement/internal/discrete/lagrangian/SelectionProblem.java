package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.PatchDispersion;

/**
 * The problem that the bounds work on: which candidates of a model to open, and how to evaluate a choice. Immutable.
 *
 * @param dispersion the variation of cost within the rows' patches; it must be none if the loads have limits
 * @param evaluator the true objective of some open candidates, which differs from the table's if rows stand for patches
 *     or the loads have limits
 * @param duals for some open candidates, each row's dual value in the linear programme that assigns the rows to them
 */
public record SelectionProblem(
        LocationModel model,
        PatchDispersion dispersion,
        Function<int[], ObjectiveValue> evaluator,
        Function<int[], double[]> duals) {
    /** Values that differ by less than this share count as equal. Less proves more digits, and prunes fewer nodes. */
    private static final double RELATIVE_TOLERANCE = 2e-10;

    /**
     * Once the opening costs are this many times the travel, the tolerance is a share of the travel, and not of the
     * total.
     */
    private static final double DWARFING = 1e4;

    /** A better value is lower by a whole resolution. The cutoff asks for a little less, to allow for rounding. */
    private static final double SAFE_SHARE = 0.999;

    /** Some open candidates in ascending order, and their true objective value. */
    public record OpenSites(int[] columns, ObjectiveValue total) {
        double value() {
            return total.value();
        }

        OpenSites orBetter(OpenSites other) {
            return other.value() < value() ? other : this;
        }
    }

    /** The p-median problem on a table. */
    public SelectionProblem(CostTable table, PatchDispersion dispersion, Function<int[], ObjectiveValue> evaluator) {
        this(LocationModel.median(table), dispersion, evaluator);
    }

    /** A model without limits on the loads. A row's dual value is then its cost at the cheapest open column. */
    public SelectionProblem(
            LocationModel model, PatchDispersion dispersion, Function<int[], ObjectiveValue> evaluator) {
        this(model, dispersion, evaluator, open -> {
            CostTable table = model.table();
            boolean[] isOpen = table.openMask(open);
            return IntStream.range(0, table.size())
                    .mapToDouble(row -> table.cost(row, isOpen, 1))
                    .toArray();
        });
    }

    public CostTable table() {
        return model.table();
    }

    /** Whether the open sites determine the value. With limits on the loads, the assignment is a hard problem too. */
    boolean isDeterminedBySites() {
        return !model.limitsLoads();
    }

    public OpenSites evaluate(int[] columns) {
        return new OpenSites(columns, evaluator.apply(columns));
    }

    /** The lower bound at which a subproblem can be pruned, because it has nothing better than the incumbent. */
    double cutoff(OpenSites incumbent) {
        return incumbent.value() - Math.max(SAFE_SHARE * resolution(), tolerance(incumbent));
    }

    /** A lower bound on all solutions, rounded up to the resolution, from one on those that beat the incumbent. */
    double overallBound(double bound, OpenSites incumbent) {
        if (bound >= cutoff(incumbent)) {
            return SAFE_SHARE * resolution() > tolerance(incumbent) ? incumbent.value() : cutoff(incumbent);
        }
        return resolution() > 0 ? resolution() * Math.ceil(bound / resolution()) : bound;
    }

    /** Values that differ by less than this count as equal. It shrinks where the opening costs dwarf the rest. */
    private double tolerance(OpenSites incumbent) {
        double scale = table().scaleOf(incumbent.total());
        double travel = scale - model.openingCost(incumbent.columns());
        return RELATIVE_TOLERANCE * Math.min(scale, Math.max(DWARFING * travel, scale / DWARFING));
    }

    /** Every objective value is a multiple of this; 0 if no such number is known. */
    private double resolution() {
        double resolution = table().resolution;
        return resolution > 0
                        && model.rows().penalty() % 1 == 0
                        && Arrays.stream(model.sites().openingCosts()).allMatch(cost -> cost % resolution == 0)
                ? resolution
                : 0;
    }
}
