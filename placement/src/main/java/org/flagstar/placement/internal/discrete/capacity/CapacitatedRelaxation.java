package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Sets up the Lagrangian bound for the model of a {@link CapacitatedSearch}. The multipliers start from the duals of a
 * {@link Transportation} problem, and the branch and bound evaluates a choice of sites by a short search.
 */
public final class CapacitatedRelaxation {

    /** So many evaluations take the work of one default search. Fewer finds better assignments, at fewer leaves. */
    private static final double EVALUATIONS_PER_SEARCH = 100;

    /** An evaluation's first temperature, as a share of the usual one. Less keeps closer to the given sites. */
    private static final double TEMPERATURE_SHARE = 0.2;

    private CapacitatedRelaxation() {}

    /**
     * Solves the root relaxation.
     *
     * @param open good candidates, whose duals give the first multipliers
     * @param value the bound need not rise beyond this, and is valid whether or not a solution has this value
     * @param work the budget of each ascent
     */
    public static RootNode solve(
            CapacitatedSearch search, int[] open, ObjectiveValue value, double work, BooleanSupplier stop) {
        CostTable table = search.model().table();
        SelectionProblem problem = new SelectionProblem(
                search.model(),
                PatchDispersion.none(table.point(table.size() - 1) + 1),
                sites -> valueOf(solutionFrom(search, sites, stop)),
                sites -> duals(search, sites, stop));
        return new RootNode(problem, new SelectionProblem.OpenSites(open, value), work, stop);
    }

    /**
     * What a short, cool search finds from some sites, which it may still move. The branch and bound keeps only its
     * value.
     */
    public static ModelSolution solutionFrom(CapacitatedSearch search, int[] open, BooleanSupplier stop) {
        WorkBudget budget = WorkBudget.of(search.defaultWork() / EVALUATIONS_PER_SEARCH, stop);
        return search.serial().from(open, TEMPERATURE_SHARE, unused -> false, new Rng(0, 0), budget);
    }

    private static ObjectiveValue valueOf(ModelSolution found) {
        return found.isFeasible() ? found.total() : new ObjectiveValue(Double.POSITIVE_INFINITY, 0, 0);
    }

    /** The rows' duals in the transportation problem of some sites or, where it has none, their uncapacitated costs. */
    private static double[] duals(CapacitatedSearch search, int[] open, BooleanSupplier stop) {
        CostTable table = search.model().table();
        boolean[] isOpen = table.openMask(open);

        double[] duals = search.transportation(open, stop).rowDuals();
        Arrays.setAll(duals, row -> Double.isNaN(duals[row]) ? table.cost(row, isOpen, 1) : Math.max(0, duals[row]));
        return duals;
    }
}
