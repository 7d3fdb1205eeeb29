package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.median.PilotTables;

/**
 * The demand as the rows of a covering table, whose columns are some candidates and then the fixed sites. Immutable.
 *
 * @param weightStep every weight is a multiple of this; 0 if no such number is known
 * @param isExact whether the rows are the demand itself, so that a bound for them holds
 */
record CoverRows(
        CostRows distances,
        double[] weights,
        double weightStep,
        boolean isExact,
        CostTable.Size size,
        Workers workers) {
    // The size of a table for the coverage. More is truer to a large demand, and slower.
    private static final double MAX_COSTS = 3e6;
    private static final int MIN_ROWS = 4000;
    private static final int ROWS_PER_SITE = 100;

    /**
     * Takes all the points of the demand if they fit a table; else a sample of them, or patches.
     *
     * @param expected about how many sites will open
     * @param isWeighted false if every row must be covered, so that a light one matters as much as any
     */
    static CoverRows of(Problem problem, Sites candidates, Workers workers, int expected, boolean isWeighted) {
        CostTable.Size size = new CostTable.Size(candidates.count(), problem.fixedCount(), Math.max(1, expected));
        int fitting = (int) Math.max(MIN_ROWS, MAX_COSTS / size.rowLength());
        AggregatedDemand demand =
                AggregatedDemand.of(problem, Math.min(fitting, Math.max(2 * MIN_ROWS, ROWS_PER_SITE * size.count())));
        PointDemand points = demand.points();
        double[] weights = isWeighted
                ? points.scaledWeights()
                : Arrays.stream(points.weights()).map(Math::signum).toArray();
        boolean isExact = demand.isExact() && weights.length <= fitting;
        return new CoverRows(
                demand.distance().costs(points.xy(), demand.onMap(candidates.plus(problem.fixed()))),
                demand.isExact() ? PilotTables.sample(weights, fitting) : weights,
                isExact && isWeighted ? points.weightStep() : 0,
                isExact,
                size,
                workers);
    }

    /** The rows that the fixed sites do not cover so many times, with the candidates within reach of each. */
    CoverTable toCover(double reach, int times) {
        List<int[]> columns = new ArrayList<>();
        IntList needs = new IntList();
        DoubleStream.Builder kept = DoubleStream.builder();
        CostRows within = CostFunction.covering(reach).applyTo(distances);
        for (int point = 0; point < weights.length; point++) {
            if (weights[point] > 0) {
                CostRow row = within.nearest(point, size.rowLength());
                while (!row.isComplete()) {
                    row = within.nearest(point, 2 * row.length());
                }
                int[] listed = Arrays.stream(row.sites())
                        .filter(site -> site < size.candidates())
                        .toArray();
                if (row.length() - listed.length < times) {
                    columns.add(listed);
                    needs.add(times - (row.length() - listed.length));
                    kept.add(weights[point]);
                }
            }
        }
        return CoverTable.ofRows(
                        columns.toArray(int[][]::new),
                        size.candidates(),
                        kept.build().toArray())
                .withNeeds(needs.toArray());
    }

    /**
     * A covered row costs 1 and any other 2. With 0 and 1, the search would have no costs to scale its thresholds by.
     */
    CostTable coveredWithin(double reach, int count) {
        CostRows costs = CostFunction.covering(reach).withPenaltyBeyond(-1, 1).applyTo(distances);
        return new CostTable(
                        costs,
                        weights,
                        weightStep,
                        new CostTable.Size(size.candidates(), size.fixed(), count, size.expected()),
                        workers)
                .cappedAt(2);
    }
}
