package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.Towns;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/** Location models on the seeded {@link Towns}, and their plain evaluation. */
public final class Tables {
    private Tables() {}

    /** The p-median on some towns, the last of whose lots are fixed sites. A row reaches no lot beyond the cut-off. */
    public static LocationModel median(Towns towns, int count, int fixed, double cutoff) {
        CostRows distances = PlaneDistance.INSTANCE.costs(
                PointList.interleaved(towns.points()), Sites.listed(PointList.interleaved(towns.lots())));
        return LocationModel.median(new CostTable(
                CostFunction.DISTANCE.cutOffAt(cutoff).applyTo(distances),
                towns.weights(),
                1,
                new CostTable.Size(towns.lots().size() - fixed, fixed, count),
                Workers.serial()));
    }

    /** The same limits at every column. */
    public static LocationModel limited(LocationModel model, double[] loads, double least, double most) {
        int columns = model.table().columns;
        return model.withLoadLimits(
                loads,
                DoubleStream.generate(() -> least).limit(columns).toArray(),
                DoubleStream.generate(() -> most).limit(columns).toArray());
    }

    /**
     * The least value of a small model, over every choice of sites and every assignment; infinite if none keeps the
     * limits.
     */
    public static double exhaustive(LocationModel model) {
        CostTable table = model.table();
        double least = Double.POSITIVE_INFINITY;
        for (int mask = 0; mask < 1 << table.candidates; mask++) {
            int chosen = mask;
            int[] open = IntStream.range(0, table.columns)
                    .filter(column -> column >= table.candidates || (chosen >> column & 1) == 1)
                    .toArray();
            if (Integer.bitCount(mask) >= model.sites().minOpen() && Integer.bitCount(mask) <= table.count) {
                double opening = Arrays.stream(open)
                        .mapToDouble(column -> model.sites().openingCosts()[column])
                        .sum();
                least = assign(model, open, 0, new double[table.columns], opening, least);
            }
        }
        return least;
    }

    private static double assign(LocationModel model, int[] open, int row, double[] loads, double cost, double best) {

        if (cost >= best || row == model.table().size()) {
            return cost < best && Arrays.stream(open).allMatch(column -> model.violation(column, loads[column]) == 0)
                    ? cost
                    : best;
        }
        double weight = model.table().weights[row];
        double load = model.rows().loads()[row];

        double least = best;
        for (int at = 0; at < open.length; at++) {
            loads[open[at]] += load;
            if (loads[open[at]] <= model.sites().capacities()[open[at]]) {
                least = assign(
                        model,
                        open,
                        row + 1,
                        loads,
                        cost + weight * model.pairs().between(row, open[at]),
                        least);
            }
            loads[open[at]] -= load;
        }
        return model.rows().allowsUnserved()
                ? assign(
                        model,
                        open,
                        row + 1,
                        loads,
                        cost + weight * model.rows().penalty(),
                        least)
                : least;
    }
}
