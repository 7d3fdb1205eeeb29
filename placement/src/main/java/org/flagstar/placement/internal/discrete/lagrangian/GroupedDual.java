package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.PairCosts;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.VolumeAlgorithm;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The {@link LagrangianDual} for points that are too many for a table. The points of a group share one multiplier, but every
 * knapsack is filled with the true points at their true distances, so the bound holds for them. Not thread-safe.
 */
public final class GroupedDual implements VolumeAlgorithm.Dual {
    private static final int COLUMNS_PER_TASK = 64;

    private final LocationModel model;
    private final PointGroups groups;
    private final Points points;
    private final Workers workers;
    private final double[] groupWeights;
    private final int[] groupOf;
    private final double subsidy;

    /** The greatest load for a unit of weight in each group. */
    private final double[] mostLoads;

    private long work;

    /**
     * The true points.
     *
     * @param distances from each point to each column; a point is never nearer than its group's centroid less the radius
     * @param slope the most that a distance changes for each unit of a group's radius
     */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    public record Points(double[] weights, double[] loads, PairCosts distances, double slope) {}

    /**
     * Prepares the dual.
     *
     * @param model has a row for each group, at its centroid, and no cut-off
     * @param subsidy the most that a site below its minimum load may offer for a unit of load
     */
    public GroupedDual(LocationModel model, PointGroups groups, Points points, double subsidy, Workers workers) {
        this.model = model;
        this.groups = groups;
        this.points = points;
        this.subsidy = subsidy;
        this.workers = workers;
        groupWeights = groups.weights();
        groupOf = new int[points.weights.length];
        for (int group = 0; group < groupWeights.length; group++) {
            for (int point : groups.members().get(group)) {
                groupOf[point] = group;
            }
        }
        mostLoads = groups.members().stream()
                .mapToDouble(members -> Arrays.stream(members)
                        .mapToDouble(point -> points.loads[point] / points.weights[point])
                        .max()
                        .orElseThrow())
                .toArray();
    }

    /** Evaluates the dual at some multipliers, raises it for as long as the budget goes, and returns the best bound. */
    public double bound(double[] start, double target, WorkBudget budget) {
        double[] limits = new double[start.length];
        Arrays.fill(limits, Double.POSITIVE_INFINITY);
        VolumeAlgorithm volume = new VolumeAlgorithm(this, start, limits, groupWeights, 0, 0.02, DualAscent.SETTINGS);
        for (budget.spend(work); !budget.isOver() && volume.value() < target; budget.spend(work)) {
            volume.step(target);
        }
        return volume.value();
    }

    @Override
    public double evaluate(double[] multipliers, double[] subgradient, double[] solution) {
        CostTable table = model.table();
        double[] savings = new double[table.columns];
        work = workers
                .map((table.columns + COLUMNS_PER_TASK - 1) / COLUMNS_PER_TASK, task -> {
                    Knapsack knapsack = new Knapsack();
                    for (int column = task * COLUMNS_PER_TASK;
                            column < Math.min(table.columns, (task + 1) * COLUMNS_PER_TASK);
                            column++) {
                        savings[column] = saving(column, multipliers, knapsack);
                    }
                    return knapsack.work + 6L * COLUMNS_PER_TASK * multipliers.length;
                })
                .stream()
                .mapToLong(done -> done)
                .sum();
        double paid = IntStream.range(0, multipliers.length)
                .mapToDouble(group -> groupWeights[group] * multipliers[group])
                .sum();
        double saved = 0;
        Arrays.fill(subgradient, 1);
        Knapsack knapsack = new Knapsack();
        int[] chosen = Quickselect.of(IntStream.range(0, table.candidates).toArray(), savings, table.count);
        for (int column : IntStream.concat(Arrays.stream(chosen), IntStream.range(table.candidates, table.columns))
                .toArray()) {
            saved += saving(column, multipliers, knapsack);
            for (int item = 0; item < knapsack.size(); item++) {
                int point = knapsack.row(item);
                subgradient[groupOf[point]] -=
                        knapsack.taken(item) * points.weights[point] / groupWeights[groupOf[point]];
            }
        }
        return paid - saved - 2e-16 * points.weights.length * (paid + Math.abs(saved));
    }

    private double saving(int column, double[] multipliers, Knapsack knapsack) {
        double least = model.sites().minLoads()[column];
        double offer = least > 0 ? subsidy : 0;
        knapsack.clear();
        for (int group = 0; group < multipliers.length; group++) {
            double reach = multipliers[group]
                    + offer * mostLoads[group]
                    + points.slope * groups.patches().get(group).radius();
            if (model.pairs().between(group, column) < reach) {
                knapsack.work += 12L * groups.members().get(group).length;
                for (int point : groups.members().get(group)) {
                    double profit =
                            points.weights[point] * (multipliers[group] - points.distances.between(point, column));
                    if (profit + offer * points.loads[point] > 0) {
                        knapsack.add(point, profit, points.loads[point]);
                    }
                }
            }
        }
        return knapsack.split(least, model.sites().capacities()[column], offer)
                - model.sites().openingCosts()[column];
    }
}
