package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.PatchDispersion;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.lagrangian.GroupedDual;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.discrete.lagrangian.SelectionProblem;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.CostFunction;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A problem as rows and columns, from which location models with different cost functions are built. The rows are the
 * problem's points, or groups of them if they are many. The columns are the candidates and then the fixed sites.
 * Immutable.
 *
 * @param weights each row's weight; a row with none is left out of the models
 * @param resolution every weight is a multiple of this; 0 if no such number is known
 * @param groups the points of each row; null if the rows are the points
 * @param minLoads each column's minimum load
 * @param capacities each column's capacity
 * @param openingCosts each column's, as a {@link Loss}
 */
record DiscreteInstance(
        LoadTerms terms,
        DistanceTable distances,
        double[] weights,
        double resolution,
        double[] loads,
        @Nullable PointGroups groups,
        double[] minLoads,
        double[] capacities,
        double[] openingCosts,
        CostTable.Size size,
        Workers workers) {

    // Points are aggregated if they outnumber both of these. More is truer to the demand, and slower to search.
    private static final int MAX_ROWS = 10_000;
    private static final int MAX_ROWS_PER_SITE = 100;

    // The number of groups is then the greater of these, with the same trade.
    private static final int MIN_GROUPS = 2000;
    private static final int GROUPS_PER_SITE = 25;

    // Where the loads have no limits, the interchange heuristic copes with more. It takes the true points up to this
    // many costs, and otherwise this many groups.
    private static final double MAX_INTERCHANGE_COSTS = 4e6;
    private static final int INTERCHANGE_GROUPS = 6000;

    /** This many times a model's penalty is more than any cost in it, and as a rate it makes the limits quite hard. */
    private static final double BEYOND_ALL_COSTS = 1e12;

    /** The penalty beyond the reach, in longest distances: a ten-millionth of the weight outweighs all distances. */
    private static final double UNCOVERED_PENALTY = 1e7;

    /** Where coverage comes first, unserved weight costs this many longest distances more than that penalty. */
    private static final double UNSERVED_SURCHARGE = 10;

    /** Rows that are measured together. More share more of their searches along roads, and answer a stop later. */
    private static final int ROWS_BETWEEN_STOPS = 1 << 15;

    /** The instance for choosing among some candidates. */
    static DiscreteInstance among(LoadTerms terms, Sites candidates, CostTable.Size size, Workers workers) {
        Problem problem = terms.problem();
        Sites all = candidates.plus(problem.fixed());
        double[] openingCosts = terms.loss().openingCosts(candidates);
        long sites = (long) size.expected() + problem.fixedCount();
        boolean isByInterchange = terms.suitsInterchange();
        if (!(problem.distance() instanceof StraightDistance straight)
                || terms.loads().length <= Math.max(MAX_ROWS, MAX_ROWS_PER_SITE * sites)
                || (isByInterchange && (double) terms.loads().length * size.rowLength() <= MAX_INTERCHANGE_COSTS)) {
            return ofPoints(terms, all, openingCosts, size, isByInterchange, workers);
        }
        PointGroups groups = PointGroups.of(
                straight.toSpace(terms.points().xy()),
                terms.weights(),
                terms.loads(),
                (int) Math.max(isByInterchange ? INTERCHANGE_GROUPS : MIN_GROUPS, GROUPS_PER_SITE * sites),
                terms.isForFarthest() || servesWholeGroups(terms));
        double[] minLoads = terms.minLoadsOf(all);
        double[] capacities = terms.capacitiesOf(all);
        if (!terms.allowsUnserved()
                && !terms.loss().choosesCount()
                && all.values(SiteAttribute.CAPACITY).length + all.values(SiteAttribute.MIN_LOAD).length == 0) {
            // The final assignment may split groups, so the limits are widened to at least half a group from the mean.
            double mean = Arrays.stream(groups.loads()).sum() / (double) sites;
            double slack = Arrays.stream(groups.loads()).average().orElseThrow() / 2;
            Arrays.fill(minLoads, Math.min(terms.minLoad(), mean - slack));
            Arrays.fill(capacities, Math.max(terms.capacity(), mean + slack));
        }
        DistanceTable distances = DistanceTable.ofChords(groups.centroids(), all, straight);
        return new DiscreteInstance(
                terms,
                distances,
                groups.weights(),
                0,
                groups.loads(),
                groups,
                minLoads,
                capacities,
                openingCosts,
                size,
                workers);
    }

    /**
     * With a free count, more sites are to be opened rather than that the edge of a group is beyond the maximum
     * distance.
     */
    private static boolean servesWholeGroups(LoadTerms terms) {
        return terms.loss().choosesCount() && terms.problem().rule().hasMaxDistance();
    }

    /** The instance for assigning the true points to given sites; {@link DistanceTable#of} explains {@code isExact}. */
    static DiscreteInstance at(LoadTerms terms, Sites all, boolean isExact, Workers workers) {
        return ofPoints(terms, all, new double[all.count()], new CostTable.Size(0, all.count(), 0), isExact, workers);
    }

    private static DiscreteInstance ofPoints(
            LoadTerms terms, Sites all, double[] openingCosts, CostTable.Size size, boolean isExact, Workers workers) {
        double[] weights = terms.weights();
        return new DiscreteInstance(
                terms,
                DistanceTable.of(terms.points().xy(), all, terms.problem().distance(), isExact, workers),
                weights,
                Arrays.equals(weights, terms.points().scaledWeights())
                        ? terms.points().weightStep()
                        : 0,
                terms.loads(),
                null,
                terms.minLoadsOf(all),
                terms.capacitiesOf(all),
                openingCosts,
                size,
                workers);
    }

    boolean hasTruePoints() {
        return groups == null;
    }

    double totalWeight() {
        return Arrays.stream(weights).sum();
    }

    /** The weight of the rows that a search's model leaves out, because no column is within its cut-off. */
    double weightOutside(CapacitatedSearch search) {
        return totalWeight() - search.model().table().weight();
    }

    /** This instance with every positive weight set to 1, as the farthest distance ignores weights. */
    DiscreteInstance unweighted() {
        double[] ones = Arrays.stream(weights).map(Math::signum).toArray();
        return new DiscreteInstance(
                terms, distances, ones, 1, loads, groups, minLoads, capacities, openingCosts, size, workers);
    }

    /** This instance without the rows that a solution leaves unserved. */
    DiscreteInstance servedBy(InstanceSolution solution) {
        double[] served = new double[weights.length];
        Arrays.setAll(served, row -> solution.matches().sites()[row] < 0 ? 0 : weights[row]);
        return new DiscreteInstance(
                terms, distances, served, resolution, loads, groups, minLoads, capacities, openingCosts, size, workers);
    }

    /** The best candidates if none can serve anything: those without a minimum load, and of those the cheapest. */
    int[] idleSites() {
        int count = terms.loss().choosesCount() ? new CapacityCheck(terms).leastCount(0) : size.count();
        return IntStream.range(0, size.candidates())
                .boxed()
                .sorted(Comparator.comparing((Integer column) -> minLoads[column] > 0)
                        .thenComparingDouble(column -> openingCosts[column]))
                .limit(count)
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
    }

    DiscreteInstance withCount(int count) {
        CostTable.Size resized = new CostTable.Size(size.candidates(), size.fixed(), count);
        return new DiscreteInstance(
                terms,
                distances,
                weights,
                resolution,
                loads,
                groups,
                minLoads,
                capacities,
                openingCosts,
                resized,
                workers);
    }

    /**
     * The instance of the true points without limits on the loads, and with weights of which so many are 0 that the
     * rest fit in a table.
     */
    DiscreteInstance uncapacitated(Sites candidates, double[] own) {
        Problem problem = terms.problem();
        AssignmentRule rule =
                AssignmentRule.NEAREST.withMaxDistance(problem.rule().maxDistance());
        LoadTerms plain = new LoadTerms(problem.withRule(rule), terms.loads(), rule.minLoad(), rule.capacity(), true);
        Sites all = Sites.at(candidates.plus(problem.fixed()).xy());
        DistanceTable table = DistanceTable.of(terms.points().xy(), all, problem.distance(), false, workers);
        return new DiscreteInstance(
                plain,
                table,
                own,
                0,
                terms.loads(),
                null,
                plain.minLoadsOf(all),
                plain.capacitiesOf(all),
                openingCosts,
                size,
                workers);
    }

    /**
     * Solves the relaxation of one of this instance's models whose loads have no limits, and improves some sites by it.
     */
    RootNode uncapacitatedRoot(LocationModel model, int[] start, BooleanSupplier stop) {
        return new RootNode(
                new SelectionProblem(model, PatchDispersion.none(weights.length), model::total), start, stop);
    }

    /** Fills the cache of rows ahead of the first model, because building a model cannot be interrupted. */
    void measureRows(BooleanSupplier stop) {
        for (int from = 0; from < weights.length && !stop.getAsBoolean(); from += ROWS_BETWEEN_STOPS) {
            int end = Math.min(weights.length, from + ROWS_BETWEEN_STOPS);
            distances.nearest(IntStream.range(from, end).toArray(), size.rowLength(), workers);
        }
    }

    /** The distance from a row to its nearest column; infinite if none can serve it. */
    double toNearest(int row) {
        CostRow near = distances.nearest(row, size.rowLength());
        return near.length() == 0 ? Double.POSITIVE_INFINITY : near.costs()[0];
    }

    /** The farthest distance if every column were open, which no choice of sites that serves all rows can beat. */
    double farthestToNearest() {
        return IntStream.range(0, weights.length)
                .filter(row -> weights[row] > 0)
                .mapToDouble(this::toNearest)
                .max()
                .orElse(0);
    }

    /** Whether any row has a column within a distance. A model with that cut-off needs at least one. */
    boolean hasPairWithin(double distance) {
        return IntStream.range(0, weights.length)
                .anyMatch(row -> weights[row] > 0 && toNearest(row) <= Math.min(distance, Double.MAX_VALUE));
    }

    private double largestRadius() {
        return Objects.requireNonNull(groups).patches().stream()
                .mapToDouble(Patch::radius)
                .max()
                .orElseThrow();
    }

    /** The distance beyond which the objective's model serves no row. */
    double cutoff() {
        AssignmentRule rule = terms.problem().rule();
        if (groups != null && servesWholeGroups(terms)) {

            return rule.maxDistance()
                    - Math.min(
                            rule.maxDistance() / 2,
                            new ChordRule(terms.problem().distance().straight().shape()).length(largestRadius()));
        }
        // A row beyond the cap is of use only if it counts as served, or helps to meet a minimum load.
        return rule.hasMaxDistance() || rule.hasMinLoads()
                ? rule.maxDistance()
                : terms.loss().cap();
    }

    /** The search for the problem's objective, or for the mean distance if the objective is the farthest distance. */
    CapacitatedSearch search() {
        return terms.loss().isCapped() && terms.putsValueFirst()
                ? charging(terms.loss().cap())
                : search(cutoff(), terms.allowsUnserved());
    }

    /**
     * The search for the {@link Loss} in which a unit of unserved weight has this cost, which need not outweigh the
     * others.
     */
    CapacitatedSearch charging(double unserved) {
        return withoutPenalties(
                lossModel(CostFunction.DISTANCE.cutOffAt(cutoff()), false).withUnserved(unserved, true));
    }

    /** A search for the shortest distances, whatever the objective, whose greedy assignment breaks no capacity. */
    CapacitatedSearch byDistance() {
        LocationModel model = modelOf(CostFunction.DISTANCE, minLoads, 0);
        return withoutPenalties(model.withUnserved(model.rows().penalty(), true));
    }

    private CapacitatedSearch withoutPenalties(LocationModel model) {
        return new CapacitatedSearch(model, BEYOND_ALL_COSTS * model.table().penalty, size.expected(), workers);
    }

    /** A search of this instance with the given maximum distance and rule on leaving rows unserved. */
    CapacitatedSearch search(double cutoff, boolean allowsUnserved) {
        double longest = distances.longest() > 0 ? distances.longest() : 1;
        double reach = terms.problem().objective().reach().orElse(Double.POSITIVE_INFINITY);
        CostFunction function = CostFunction.DISTANCE.cutOffAt(cutoff);
        LocationModel model = lossModel(
                reach < cutoff ? function.withPenaltyBeyond(reach, UNCOVERED_PENALTY * longest) : function,
                !allowsUnserved);
        double unserved = reach < cutoff && terms.putsValueFirst()
                ? (UNCOVERED_PENALTY + UNSERVED_SURCHARGE) * longest
                : model.table().penalty;
        return new CapacitatedSearch(
                model.withUnserved(unserved, allowsUnserved),
                Math.min(unserved, UNCOVERED_PENALTY * longest),
                size.expected(),
                workers);
    }

    /**
     * The search whose objective is the weight that is not served within a radius. It ignores the minimum loads, as
     * weight beyond the radius may help to meet them.
     */
    CapacitatedSearch covering(double radius) {
        return new CapacitatedSearch(
                modelOf(CostFunction.covering(radius), new double[minLoads.length], 0)
                        .withUnserved(1, true),
                1,
                size.count(),
                workers);
    }

    /**
     * The model with the cap, the opening costs and the range of counts that the objective has.
     *
     * @param servesAll whether counts are ruled out that have too little capacity for all the rows
     */
    private LocationModel lossModel(CostFunction function, boolean servesAll) {
        boolean isCountFree = terms.loss().choosesCount();
        // If nothing limits the loads or the count, one more site can serve more. Otherwise all may have to change.
        int changed = isCountFree && terms.suitsInterchange() ? 1 : size.count();
        LocationModel model = modelOf(
                function.cappedAt(terms.loss().cap()),
                minLoads,
                changed * Arrays.stream(openingCosts).max().orElse(0));
        int minOpen =
                isCountFree ? new CapacityCheck(terms).leastCount(servesAll ? model.totalLoad() : 0) : size.count();
        return model.withOpeningCosts(openingCosts, Math.min(minOpen, size.count()));
    }

    /** The penalty of its table outweighs the costs of the rows, and the other costs that are given. */
    private LocationModel modelOf(CostFunction function, double[] lowerLimits, double otherCosts) {
        CostTable table = new CostTable(function.applyTo(distances), weights, resolution, size, workers)
                .withPenaltyAbove(otherCosts);
        return distances.modelOf(table, function).withLoadLimits(loads, lowerLimits, capacities);
    }

    /**
     * A lower bound on the {@link Loss} of the true points, for an instance whose rows are groups.
     *
     * @param multipliers each group's multiplier, from the relaxation of the centroids
     * @param unserved the cost of a unit of unserved weight; infinite for solutions that serve all
     * @param target an estimate of the optimum
     */
    double boundOfGroups(Sites candidates, double[] multipliers, double unserved, double target, WorkBudget budget) {
        Sites all = candidates.plus(terms.problem().fixed());
        StraightDistance straight = terms.problem().distance().straight();
        DistanceTable exact =
                DistanceTable.ofChords(straight.toSpace(terms.points().xy()), all, straight);
        CostFunction function = terms.hasLoss()
                ? CostFunction.DISTANCE
                        .cappedAt(terms.loss().cap())
                        .cutOffAt(terms.problem().rule().maxDistance())
                : CostFunction.DISTANCE;
        LocationModel model = lossModel(CostFunction.DISTANCE, Double.isInfinite(unserved))
                .withUnserved(unserved, true)
                .withLoadLimits(loads, terms.minLoadsOf(all), terms.capacitiesOf(all));
        double slope = new ChordRule(straight.shape()).slope(distances.longest() / 2);
        if (Double.isFinite(function.cutoff())) {
            // A group that is wholly beyond the cut-off can be skipped, however high its multiplier is.
            double rim = function.cutoff() + slope * largestRadius();
            CostFunction toRim = CostFunction.DISTANCE.cappedAt(function.cap()).cutOffAt(rim);
            model = model.withPairs((group, column) -> toRim.of(distances.between(group, column)));
        }
        GroupedDual.Points points = new GroupedDual.Points(
                terms.weights(), terms.loads(), (point, column) -> function.of(exact.between(point, column)), slope);
        double shortfallPenalty =
                LocationModel.shortfallPenalty(target, Arrays.stream(loads).sum());
        return new GroupedDual(model, Objects.requireNonNull(groups), points, shortfallPenalty, workers)
                .bound(multipliers, target, budget);
    }
}
