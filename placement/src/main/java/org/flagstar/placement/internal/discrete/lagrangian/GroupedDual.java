package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The bound of {@link LagrangianDual} for points that are too many for a cost table. The points of a group share one
 * multiplier, but each knapsack is filled with the true points at their true distances, so the bound is valid for the
 * true demand. Not thread-safe.
 */
public final class GroupedDual implements VolumeAlgorithm.Dual {
    /** Columns in one parallel task. More costs less to schedule, and fewer balances the threads better. */
    private static final int COLUMNS_PER_TASK = 64;

    /** Small, because the ascent starts from good multipliers. More moves away from them faster. */
    private static final double FIRST_STEP_SIZE = 0.02;

    private final LocationModel model;
    private final PointGroups groups;
    private final Points points;
    private final Workers workers;
    private final double[] groupWeights;
    private final int[] groupOf;
    private final double shortfallPenalty;

    /** For each group, the greatest ratio of load to weight among its points. */
    private final double[] maxLoadRatios;

    private long work;

    /**
     * The points before they were grouped.
     *
     * @param distances from each point to each column; none is less than the centroid's by more than slope times the
     *     group's radius
     */
    public record Points(double[] weights, double[] loads, PairCosts distances, double slope) {}

    /**
     * Prepares the dual.
     *
     * @param model has a row for each group, at its centroid, and no cut-off
     * @param shortfallPenalty as {@link LocationModel#shortfallPenalty}
     */
    public GroupedDual(
            LocationModel model, PointGroups groups, Points points, double shortfallPenalty, Workers workers) {
        this.model = model;
        this.groups = groups;
        this.points = points;
        this.shortfallPenalty = shortfallPenalty;
        this.workers = workers;
        groupWeights = groups.weights();
        groupOf = new int[points.weights.length];
        for (int group = 0; group < groupWeights.length; group++) {
            for (int point : groups.members().get(group)) {
                groupOf[point] = group;
            }
        }
        maxLoadRatios = groups.members().stream()
                .mapToDouble(members -> Arrays.stream(members)
                        .mapToDouble(point -> points.loads[point] / points.weights[point])
                        .max()
                        .orElseThrow())
                .toArray();
    }

    /** Maximises the dual from the multipliers {@code start} until the budget is spent or the target is met. */
    public double bound(double[] start, double target, WorkBudget budget) {
        double[] limits = new double[start.length];
        Arrays.fill(limits, model.rows().allowsUnserved() ? model.rows().penalty() : Double.POSITIVE_INFINITY);
        VolumeAlgorithm volume =
                new VolumeAlgorithm(this, start, limits, groupWeights, 0, FIRST_STEP_SIZE, DualAscent.SETTINGS);
        for (budget.spend(work); !budget.isOver() && volume.value() < target; budget.spend(work)) {
            volume.step(target);
        }
        return volume.value();
    }

    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        CostTable table = model.table();
        double[] savings = new double[table.columns];
        List<Long> taskWork = workers.map((table.columns + COLUMNS_PER_TASK - 1) / COLUMNS_PER_TASK, task -> {
            Knapsack knapsack = new Knapsack();
            int end = Math.min(table.columns, (task + 1) * COLUMNS_PER_TASK);
            for (int column = task * COLUMNS_PER_TASK; column < end; column++) {
                savings[column] = saving(column, multipliers, knapsack);
            }
            return knapsack.work + 6L * COLUMNS_PER_TASK * multipliers.length;
        });
        work = taskWork.stream().mapToLong(Long::longValue).sum();
        double multiplierTerm = IntStream.range(0, multipliers.length)
                .mapToDouble(group -> groupWeights[group] * multipliers[group])
                .sum();
        double totalSaving = 0;
        Arrays.fill(subgradient, 1);
        Knapsack knapsack = new Knapsack();
        long worthOpening = Arrays.stream(savings, 0, table.candidates)
                .filter(saving -> saving > 0)
                .count();
        for (int column : table.withFixed(table.topCandidates(savings, model.allowedCount(worthOpening)))) {
            totalSaving += saving(column, multipliers, knapsack);
            for (int item = 0; item < knapsack.size(); item++) {
                int point = knapsack.row(item);
                subgradient[groupOf[point]] -=
                        knapsack.taken(item) * points.weights[point] / groupWeights[groupOf[point]];
            }
        }
        // The last term is the most that rounding errors can have added.
        return multiplierTerm
                - totalSaving
                - LagrangianDual.ROUNDING_PER_TERM * points.weights.length * (multiplierTerm + Math.abs(totalSaving));
    }

    /** Solves a column's fractional knapsack, skipping the groups that are too far for any point to be worth taking. */
    private double saving(int column, double[] multipliers, Knapsack knapsack) {
        double minLoad = model.sites().minLoads()[column];
        double penalty = minLoad > 0 ? shortfallPenalty : 0;
        knapsack.clear();
        for (int group = 0; group < multipliers.length; group++) {
            double maxDistance = multipliers[group]
                    + penalty * maxLoadRatios[group]
                    + points.slope * groups.patches().get(group).radius();
            if (model.pairs().between(group, column) < maxDistance) {
                knapsack.work += 12L * groups.members().get(group).length;
                for (int point : groups.members().get(group)) {
                    double profit =
                            points.weights[point] * (multipliers[group] - points.distances.between(point, column));
                    if (profit + penalty * points.loads[point] > 0) {
                        knapsack.add(point, profit, points.loads[point]);
                    }
                }
            }
        }
        return knapsack.solveFractional(minLoad, model.sites().capacities()[column], penalty)
                - model.sites().openingCosts()[column];
    }
}
