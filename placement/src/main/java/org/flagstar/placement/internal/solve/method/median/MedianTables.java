package org.flagstar.placement.internal.solve.method.median;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.interchange.InterchangeSearch;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;

/**
 * Builds the cost tables of a p-median problem, with a column for each candidate. Points get a row each. A continuous
 * demand, or more points than fit in a table, is aggregated into patches. Solutions are then still scored on the
 * true demand, and bounds allow for the patches' size.
 *
 * <p>The argument {@code fineness} multiplies the limits on a table's costs and patches.
 *
 * @param candidates those that are not fixed sites
 * @param count the number of candidates to open, or the most if the objective chooses it
 * @param expected the number of sites that the rows' length and the patches' size should suit; see {@link PilotTables}
 */
public record MedianTables(Problem problem, Sites candidates, int count, int expected) {
    // The size of a table of straight-line distances. More gives truer tables and tighter bounds, and is slower.
    private static final double MAX_COSTS = 4e6;
    private static final int USUAL_PATCHES = 6000;
    private static final int PATCHES_PER_SITE = 70;
    private static final int MIN_PATCHES_PER_SITE = 20;

    /** See {@link #chargedRowLength}. Less keeps the true points more often, and is slower. */
    private static final int CUT_ROW_FACTOR = 4;

    /** This allows for rows that grow, and for the interchange heuristic's own tables. */
    private static final long BYTES_PER_COST = 50;

    private static final long BYTES_PER_ROW = 300;

    /**
     * Added to the least number of patches, so that a few sites among very many candidates still get a useful table.
     */
    private static final int MIN_EXTRA_PATCHES = 200;

    /** A table, with the way to score a choice of its columns. */
    public record Table(SelectionProblem selection, MedianTerms terms, MedianTerms.Units units) {
        /** The bound on the objective, given the best candidates and a bound on the model. */
        public double boundOf(SelectionProblem.OpenSites best, double bound) {
            return terms.boundOf(
                    best.total(),
                    best.total().value() - bound,
                    selection.table().weight(),
                    units);
        }
    }

    public MedianTables(Problem problem, Sites candidates, int count) {
        this(problem, candidates, count, count);
    }

    public MedianTables expecting(int sites) {
        return new MedianTables(problem, candidates, count, Math.max(1, sites));
    }

    public MedianTerms terms() {
        return MedianTerms.of(problem, candidates, count);
    }

    /** The sites that a search of a table's model starts from. */
    public int[] firstSites(Table table, BooleanSupplier stop) {
        LocationModel model = table.selection().model();
        return InterchangeSearch.first(model, model.allowedCount(expected), stop);
    }

    public long bytes(int fineness) {
        long rows = hasRowPerPoint(fineness) ? ((PointDemand) problem.demand()).weights().length : patchCount(fineness);
        return bytesOf(rows);
    }

    long pilotBytes() {
        return bytesOf(leastPatchCount());
    }

    private long bytesOf(long rows) {
        return rows * BYTES_PER_ROW
                + BYTES_PER_COST * problem.distance().storedCosts().orElse(rows * size().rowLength());
    }

    /** Whether the rows are so long that the table has room for too few patches, and so for no tight bound. */
    public boolean isCoarse() {
        return !hasRowPerPoint(1) && MAX_COSTS / size().rowLength() < wantedPatchCount();
    }

    /** Whether the points are too few for patches, and their rows so long that the table is too large all the same. */
    public boolean isOversized() {
        return hasRowPerPoint(1) && ((PointDemand) problem.demand()).weights().length * chargedRowLength(1) > MAX_COSTS;
    }

    /** Whether the table needs no patches. Only straight-line distances can be known for a patch. */
    boolean hasRowPerPoint(int fineness) {
        return problem.demand() instanceof PointDemand points
                && (!(problem.distance() instanceof StraightDistance)
                        || points.weights().length <= patchCount(fineness)
                        || points.weights().length * chargedRowLength(fineness) <= fineness * MAX_COSTS);
    }

    /**
     * Rows that end at a reach let many more points fit in a table, but a search takes time for each row however short
     * it is. Unless the table is for a proof, they are therefore counted as longer than they are.
     */
    private double chargedRowLength(int fineness) {
        int uncut = expecting(Math.min(count, expected)).size().rowLength();
        return fineness > 1 ? size().rowLength() : Math.min(uncut, CUT_ROW_FACTOR * size().rowLength());
    }

    public Table build(int fineness, Workers workers) {
        return problem.demand() instanceof PointDemand points && hasRowPerPoint(fineness)
                ? ofPoints(points, points.scaledWeights(), points.weightStep(), workers)
                : ofPatches(patchCount(fineness), workers);
    }

    /** A small table, of a sample of the points or of a few patches. It is good only for estimates. */
    Table pilot(Workers workers) {
        return problem.demand() instanceof PointDemand points
                ? ofPoints(points, PilotTables.sample(points.scaledWeights(), leastPatchCount()), 0, workers)
                : ofPatches(leastPatchCount(), workers);
    }

    private CostTable.Size size() {
        return new CostTable.Size(candidates.count(), problem.fixedCount(), count, expected);
    }

    private int patchCount(int fineness) {
        double wanted = Math.min(wantedPatchCount(), MAX_COSTS / size().rowLength());

        return (int) Math.min(Ranges.MAX_COUNT, fineness * Math.max(leastPatchCount(), wanted));
    }

    private double wantedPatchCount() {
        return Math.max(USUAL_PATCHES, PATCHES_PER_SITE * (double) (expected + problem.fixedCount()));
    }

    private int leastPatchCount() {
        return MIN_PATCHES_PER_SITE * (Math.min(count, expected) + problem.fixedCount()) + MIN_EXTRA_PATCHES;
    }

    private Table ofPoints(PointDemand demand, double[] weights, double weightStep, Workers workers) {
        MedianTerms terms = terms();
        CostRows rows = problem.distance().costs(demand.xy(), candidates.plus(problem.fixed()));
        CostTable table = new CostTable(
                CostFunction.DISTANCE.cutOffAt(problem.objective().cap()).applyTo(rows),
                weights,
                weightStep,
                size(),
                workers);
        double weight =
                problem.objective().countsUnserved() ? Arrays.stream(weights).sum() : table.weight();
        MedianTerms.Units units = new MedianTerms.Units(weight, demand.weightUnit(), 1);
        LocationModel model = terms.modelOf(table, units);
        return new Table(new SelectionProblem(model, PatchDispersion.none(weights.length), model::total), terms, units);
    }

    /**
     * The distance from a site is convex in the position that is served, so its tangent at a centroid bounds it below.
     * A capped distance is not convex. Its rows therefore keep their true distances, and run on past the cap for as
     * long as part of a patch may be within it.
     */
    private Table ofPatches(int wanted, Workers workers) {
        MedianTerms terms = terms();
        SpatialDemand demand =
                SpatialDemand.of(problem.demand(), problem.distance().straight());
        double[] sites = demand.toSpace(candidates.plus(problem.fixed()).xy());
        double reach = problem.objective().cap() / demand.unit();
        Patch[] patches = Double.isFinite(reach) ? demand.patchesWithin(reach, sites, wanted) : demand.patches(wanted);
        double[] centroids = Arrays.stream(patches)
                .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y(), patch.z()))
                .toArray();
        SpatialRows rows = new SpatialRows(
                centroids,
                sites,
                demand.rule(),
                (patch, site, chord) -> demand.rule().length(chord));
        PatchDispersion spread =
                PatchDispersion.of(List.of(patches), demand.rule().slope(rows.diameter()));
        double end = reach + Arrays.stream(spread.radii()).max().orElse(0);
        double[] weights = Arrays.stream(patches).mapToDouble(Patch::weight).toArray();
        CostTable table = new CostTable(CostFunction.DISTANCE.cutOffAt(end).applyTo(rows), weights, 0, size(), workers);
        MedianTerms.Units units = new MedianTerms.Units(demand.weight(), weightUnit(demand, workers), demand.unit());
        LocationModel model = terms.modelOf(table, units);
        Function<int[], ObjectiveValue> trueTotal =
                chosen -> terms.trueTotal(problem, candidates.select(chosen), chosen, model, units);
        return new Table(new SelectionProblem(model, spread, trueTotal), terms, units);
    }

    /** The weight that a score reports for a weight of 1 in the patches. The mean distance does not depend on it. */
    private double weightUnit(SpatialDemand demand, Workers workers) {
        if (problem.demand() instanceof PointDemand points) {
            return points.weightUnit();
        }
        return problem.objective().hasOwnBound()
                ? Assigner.assign(problem, candidates.select(new int[1]), workers)
                                .total(workers)
                                .weight()
                        / demand.weight()
                : 1;
    }
}
