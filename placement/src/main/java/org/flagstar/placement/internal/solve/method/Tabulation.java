package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.Spread;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.lagrangian.Selection;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;

/**
 * Turns demand and candidates into a table of costs. Points get a row each. An area, or more points than a table has
 * room for, is cut into patches; picks are then still rated on the true demand, and bounds allow for the patches' size.
 *
 * @param candidates without any that are fixed
 */
record Tabulation(Problem problem, Sites candidates, int count) {
    /** About how many costs a table of straight distances may hold. */
    private static final double MOST_COSTS = 4e6;

    private static final int PATCHES_PER_SITE = 70;
    private static final int LEAST_PATCHES_PER_SITE = 20;
    private static final int ENOUGH_PATCHES = 6000;

    /** For the table, as its rows grow, and for the swaps on it. */
    private static final long BYTES_PER_COST = 50;

    private static final long BYTES_PER_ROW = 300;

    /**
     * A problem of picking columns.
     *
     * @param weight of all the demand that the table serves
     * @param unit the distance that a cost of 1 stands for
     */
    record Posed(Selection selection, double weight, double unit) {}

    /** The fineness multiplies the room. */
    long bytes(int fineness) {
        long rows = hasTrueRows(fineness) ? ((PointDemand) problem.demand()).weights().length : patchCount(fineness);
        return rows * BYTES_PER_ROW
                + BYTES_PER_COST * problem.distance().storedCosts().orElse(rows * size().rowLength());
    }

    /** Whether each point has its own row. Only straight distances can be known for a patch. */
    boolean hasTrueRows(int fineness) {
        return problem.demand() instanceof PointDemand points
                && (!(problem.distance() instanceof StraightDistance)
                        || points.weights().length <= patchCount(fineness)
                        || (double) points.weights().length * size().rowLength() <= fineness * MOST_COSTS);
    }

    Posed pose(int fineness, Workers workers) {
        return hasTrueRows(fineness)
                ? ofPoints((PointDemand) problem.demand(), workers)
                : ofPatches(
                        SpatialDemand.of(problem.demand(), problem.distance().straight()), fineness, workers);
    }

    private CostTable.Size size() {
        return new CostTable.Size(candidates.count(), problem.fixedCount(), count);
    }

    private int patchCount(int fineness) {
        double sites = count + problem.fixedCount();
        double wanted = Math.min(Math.max(ENOUGH_PATCHES, PATCHES_PER_SITE * sites), MOST_COSTS / size().rowLength());
        return (int) Math.min(Ranges.MAX_COUNT, fineness * Math.max(LEAST_PATCHES_PER_SITE * sites + 200, wanted));
    }

    private Posed ofPoints(PointDemand demand, Workers workers) {

        CostTable table = new CostTable(
                problem.distance().costs(demand.xy(), candidates.plus(problem.fixed())),
                demand.scaledWeights(),
                demand.grain(),
                size(),
                workers);
        return new Posed(new Selection(table, Spread.none(demand.weights().length), table::total), table.weight(), 1);
    }

    /** A cost is convex in the position that is served, so it is at least its tangent at the patch's centroid. */
    private Posed ofPatches(SpatialDemand demand, int fineness, Workers workers) {
        Patch[] patches = demand.patches(patchCount(fineness));
        double[] centroids = Arrays.stream(patches)
                .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y(), patch.z()))
                .toArray();
        SpatialRows rows = new SpatialRows(
                centroids,
                demand.toSpace(candidates.plus(problem.fixed()).xy()),
                demand.rule(),
                (patch, site, chord) -> demand.rule().length(chord));
        Spread spread = Spread.of(List.of(patches), demand.rule().slope(rows.diameter()));
        double[] weights = Arrays.stream(patches).mapToDouble(Patch::weight).toArray();
        Function<int[], Total> truth = picks -> {
            Workers serial = Workers.serial();
            double mean = Assigner.assign(problem, candidates.select(picks), serial)
                    .total(serial)
                    .meanDistance();
            return new Total(mean / demand.unit() * demand.weight(), 0, 0);
        };
        return new Posed(
                new Selection(new CostTable(rows, weights, 0, size(), workers), spread, truth),
                demand.weight(),
                demand.unit());
    }
}
