package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.lagrangian.GroupedDual;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A problem as rows and columns, from which its location models are built. The rows are the problem's points, or groups of them
 * where they are many. Immutable.
 *
 * @param weights of each row; one of 0 leaves it out
 * @param grain all weights are multiples of it; 0 if nothing is known
 * @param groups the points of each row; null if the rows are the points
 * @param size the candidates are the first columns, and the sites that stay open come after them
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and instances are never compared.
record Instance(
        LoadTerms terms,
        DistanceTable distances,
        double[] weights,
        double grain,
        double[] loads,
        @Nullable PointGroups groups,
        double[] minLoads,
        double[] capacities,
        CostTable.Size size,
        Workers workers) {
    /** Points are aggregated when they outnumber both this and {@link #MOST_ROWS_PER_SITE} for each site. */
    private static final int MOST_ROWS = 10_000;

    private static final int MOST_ROWS_PER_SITE = 100;

    /** They then make so many groups, and at least so many for each site. More are truer to the points, and slower to search. */
    private static final int LEAST_GROUPS = 2000;

    private static final int GROUPS_PER_SITE = 25;

    /** Weight beyond the reach costs this many times the longest distance, so that a ten-millionth of it outweighs all distances. */
    private static final double PENALTY = 1e7;

    /** Where coverage comes first, weight that is unserved costs so many times the longest distance more than that. */
    private static final double UNSERVED = 10;

    /** For a choice of so many candidates. */
    static Instance among(LoadTerms terms, Sites candidates, int count, Workers workers) {
        Problem problem = terms.problem();
        Sites all = candidates.plus(problem.fixed());
        CostTable.Size size = new CostTable.Size(candidates.count(), problem.fixedCount(), count);
        long sites = (long) count + problem.fixedCount();
        if (!(problem.distance() instanceof StraightDistance straight)
                || terms.loads().length <= Math.max(MOST_ROWS, MOST_ROWS_PER_SITE * sites)) {
            return ofPoints(terms, all, size, false, workers);
        }
        PointGroups groups = PointGroups.of(
                straight.toSpace(terms.points().xy()),
                terms.weights(),
                terms.loads(),
                (int) Math.max(LEAST_GROUPS, GROUPS_PER_SITE * sites),
                terms.isForFarthest());
        double[] minLoads = terms.minLoadsOf(all);
        double[] capacities = terms.capacitiesOf(all);
        if (!terms.mayRefuse() && all.capacities().length + all.minLoads().length == 0) {
            // Groups can be parted again, so the search should not spend itself on packing them more tightly than this.
            double mean = Arrays.stream(groups.loads()).sum() / (double) sites;
            double slack = Arrays.stream(groups.loads()).average().orElseThrow() / 2;
            Arrays.fill(minLoads, Math.min(terms.least(), mean - slack));
            Arrays.fill(capacities, Math.max(terms.most(), mean + slack));
        }
        DistanceTable distances = DistanceTable.ofChords(groups.centroids(), all, straight);
        return new Instance(
                terms, distances, groups.weights(), 0, groups.loads(), groups, minLoads, capacities, size, workers);
    }

    /** For the true points and sites that all stay open, as {@link DistanceTable#of} measures them. */
    static Instance at(LoadTerms terms, Sites all, boolean isExact, Workers workers) {
        return ofPoints(terms, all, new CostTable.Size(0, all.count(), 0), isExact, workers);
    }

    private static Instance ofPoints(
            LoadTerms terms, Sites all, CostTable.Size size, boolean isExact, Workers workers) {
        double[] weights = terms.weights();
        return new Instance(
                terms,
                DistanceTable.of(terms.points().xy(), all, terms.problem().distance(), isExact, workers),
                weights,
                Arrays.equals(weights, terms.points().scaledWeights())
                        ? terms.points().grain()
                        : 0,
                terms.loads(),
                null,
                terms.minLoadsOf(all),
                terms.capacitiesOf(all),
                size,
                workers);
    }

    boolean hasTruePoints() {
        return groups == null;
    }

    /** The same rows, all with the weight 1, as they count for the farthest distance. */
    Instance unweighted() {
        double[] ones = Arrays.stream(weights).map(Math::signum).toArray();
        return new Instance(terms, distances, ones, 1, loads, groups, minLoads, capacities, size, workers);
    }

    Instance withCount(int count) {
        return new Instance(
                terms,
                distances,
                weights,
                grain,
                loads,
                groups,
                minLoads,
                capacities,
                new CostTable.Size(size.candidates(), size.fixed(), count),
                workers);
    }

    /** Measures the rows ahead of the first model, which could not be stopped while it did that. */
    void measureRows(BooleanSupplier stop) {
        Blocks blocks = new Blocks(weights.length);
        workers.forEach(blocks.count(), block -> {
            for (int row = blocks.start(block); row < blocks.end(block) && !stop.getAsBoolean(); row++) {
                distances.nearest(row, size.rowLength());
            }
        });
    }

    /** From a row to its nearest column; infinite if it reaches none. */
    double toNearest(int row) {
        CostRow near = distances.nearest(row, size.rowLength());
        return near.length() == 0 ? Double.POSITIVE_INFINITY : near.costs()[0];
    }

    /** Whether any row has a column within some distance. There is no model without one. */
    boolean reachesWithin(double distance) {
        return IntStream.range(0, weights.length)
                .anyMatch(row -> weights[row] > 0 && toNearest(row) <= Math.min(distance, Double.MAX_VALUE));
    }

    /** The search for the problem's own objective, or for the mean if that is the farthest distance. */
    CapacitatedSearch search() {
        return search(terms.problem().rule().maxDistance(), terms.mayRefuse());
    }

    /** The same with another cut-off, and another rule on what does not fit. */
    CapacitatedSearch search(double cutoff, boolean mayRefuse) {
        double longest = distances.longest() > 0 ? distances.longest() : 1;
        double reach = terms.problem().objective().reach().orElse(Double.POSITIVE_INFINITY);
        CostFunction function = CostFunction.DISTANCE.cutOffAt(cutoff);
        LocationModel model =
                modelOf(reach < cutoff ? function.withPenaltyBeyond(reach, PENALTY * longest) : function, minLoads);
        double unserved =
                reach < cutoff && terms.putsCoverageFirst() ? (PENALTY + UNSERVED) * longest : model.table().penalty;
        return new CapacitatedSearch(
                model.withUnserved(unserved, mayRefuse), Math.min(unserved, PENALTY * longest), workers);
    }

    /**
     * The model whose value is the weight that cannot be served within a radius. It leaves the minimum loads out, as weight
     * beyond the radius may help to meet them.
     */
    CapacitatedSearch covering(double radius) {
        return new CapacitatedSearch(
                modelOf(CostFunction.covering(radius), new double[minLoads.length])
                        .withUnserved(1, true),
                1,
                workers);
    }

    private LocationModel modelOf(CostFunction function, double[] least) {
        CostTable table = new CostTable(function.applyTo(distances), weights, grain, size, workers);
        return distances.modelOf(table, function).withLoadLimits(loads, least, capacities);
    }

    /**
     * No choice of the candidates serves all the true points of the groups for less.
     *
     * @param multipliers of each group, from the relaxation of their centroids
     * @param target about what the best choice costs
     */
    double boundOfGroups(Sites candidates, double[] multipliers, double target, WorkBudget budget) {
        Sites all = candidates.plus(terms.problem().fixed());
        StraightDistance straight = terms.problem().distance().straight();
        DistanceTable exact =
                DistanceTable.ofChords(straight.toSpace(terms.points().xy()), all, straight);
        LocationModel model = modelOf(CostFunction.DISTANCE, minLoads)
                .withLoadLimits(loads, terms.minLoadsOf(all), terms.capacitiesOf(all));
        GroupedDual.Points points = new GroupedDual.Points(
                terms.weights(),
                terms.loads(),
                exact::between,
                new ChordRule(straight.shape()).slope(distances.longest() / 2));
        return new GroupedDual(
                        model,
                        Objects.requireNonNull(groups),
                        points,
                        2 * target / Arrays.stream(loads).sum(),
                        workers)
                .bound(multipliers, target, budget);
    }
}
