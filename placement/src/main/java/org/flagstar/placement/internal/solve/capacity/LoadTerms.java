package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * A problem's demand and limits in the terms of the location model, and the order in which its solutions are ranked.
 * Immutable.
 *
 * <p>Points cannot be split, so equal shares become a <em>band</em> of loads: a minimum load and a capacity that are
 * equally far below and above the share.
 *
 * @param problem a problem whose demand is points
 * @param loads how much of a site's capacity each point uses
 * @param minLoad the minimum load of a site that has none of its own
 * @param capacity the capacity of a site that has none of its own
 * @param allowsUnserved whether points may be left unserved for lack of capacity
 */
public record LoadTerms(Problem problem, double[] loads, double minLoad, double capacity, boolean allowsUnserved) {
    /**
     * Narrows a band to exclude its ends, so that with equal weights the sites' numbers of points differ by at most 1.
     */
    private static final double JUST_UNDER_ONE = 1 - 1e-9;

    /** A point with a load but no weight must still be assigned, so it gets this share of the mean weight. */
    private static final double TOKEN_WEIGHT = 1e-9;

    /** Two solutions tie in a criterion whose values differ by at most this share. */
    private static final double TIE = 1e-14;

    /** The share by which a solution may exceed the answer without limits, and still count as no worse. */
    private static final double ROUNDING = 1e-13;

    /**
     * The terms of a problem whose demand is points.
     *
     * @param nearest each point's nearest site, used only to tell which points can be served at all
     * @param sites the number of sites, including the fixed ones
     */
    public static LoadTerms of(Problem problem, Distance.Matches nearest, int sites) {
        AssignmentRule rule = problem.rule();
        PointDemand points = (PointDemand) problem.demand();
        if (!rule.isEqual()) {
            return new LoadTerms(
                    problem,
                    points.loads(),
                    rule.minLoad(),
                    rule.capacity(),
                    rule.hasMaxDistance() || problem.objective().countsUnserved());
        }
        // A point that outweighs a share takes a site to itself, and the lighter points share the other sites equally.
        double[] ascending = IntStream.range(0, nearest.sites().length)
                .filter(point -> nearest.sites()[point] >= 0)
                .mapToDouble(point -> points.weights()[point])
                .filter(weight -> weight > 0)
                .sorted()
                .toArray();
        double[] sums = ascending.clone();
        Arrays.setAll(sums, at -> at == 0 ? sums[0] : sums[at - 1] + sums[at]);
        int lightCount = ascending.length;
        while (lightCount > 1
                && ascending.length - lightCount < sites - 1
                && ascending[lightCount - 1] * (sites - ascending.length + lightCount) > sums[lightCount - 1]) {
            lightCount--;
        }
        double share = lightCount == 0
                ? 0
                : sums[lightCount - 1] / (ascending.length <= sites ? 1 : sites - ascending.length + lightCount);
        double[] loads = Arrays.stream(points.weights())
                .map(weight -> Math.min(weight, share))
                .toArray();
        double halfWidth = ascending.length <= sites ? 0 : JUST_UNDER_ONE * share * sites / ascending.length;
        return new LoadTerms(
                problem, loads, ascending.length <= sites ? 0 : share - halfWidth, share + halfWidth, false);
    }

    /**
     * Equal shares start with a band of one mean load on either side. This doubles the band, up to the greatest load,
     * within which points can always be shared. It is empty if the band is that wide already, or shares need not be
     * equal.
     */
    public Optional<LoadTerms> widened() {
        double share = (minLoad + capacity) / 2;
        double halfWidth = Math.min(
                capacity - minLoad, JUST_UNDER_ONE * Arrays.stream(loads).max().orElseThrow());
        return problem.rule().isEqual() && halfWidth > (capacity - share) * (1 + 1e-6)
                ? Optional.of(new LoadTerms(problem, loads, share - halfWidth, share + halfWidth, allowsUnserved))
                : Optional.empty();
    }

    public LoadTerms withUnserved(boolean allows) {
        return new LoadTerms(problem, loads, minLoad, capacity, allows);
    }

    LoadTerms withProblem(Problem other) {
        return new LoadTerms(other, loads, minLoad, capacity, allowsUnserved);
    }

    PointDemand points() {
        return (PointDemand) problem.demand();
    }

    /** The points' scaled weights, with a token weight for each point that has only a load. */
    double[] weights() {
        double[] weights = points().scaledWeights();
        double token = TOKEN_WEIGHT * Arrays.stream(weights).average().orElseThrow();
        Arrays.setAll(weights, point -> weights[point] == 0 && loads[point] > 0 ? token : weights[point]);
        return weights;
    }

    /** The sum of those token weights. */
    double tokenWeight() {
        double[] weights = weights();
        double[] trueWeights = points().scaledWeights();
        return IntStream.range(0, weights.length)
                .mapToDouble(point -> weights[point] - trueWeights[point])
                .sum();
    }

    double[] minLoadsOf(Sites sites) {
        AssignmentRule rule = problem.rule().withMinLoad(minLoad);
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> rule.minLoadOf(sites, site))
                .toArray();
    }

    double[] capacitiesOf(Sites sites) {
        AssignmentRule rule = problem.rule().withCapacity(capacity);
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> rule.capacityOf(sites, site))
                .toArray();
    }

    boolean isForFarthest() {
        return problem.objective() instanceof LeastFarthestDistance;
    }

    Loss loss() {
        return new Loss(problem);
    }

    /** Whether the objective's value is a sum over the sites and the points, as a cost and an attendance are. */
    public boolean hasLoss() {
        return loss().isObjective();
    }

    /** Whether the objective is a loss that the sites alone determine, as their only limit is a maximum distance. */
    boolean suitsInterchange() {
        return hasLoss() && !problem.rule().limitsLoads();
    }

    /** Whether the objective asks on which side of a radius each point is, as the covering objectives do. */
    public boolean hasRadius() {
        return isForFarthest() || problem.objective().reach().isPresent();
    }

    /**
     * Whether solutions are ranked by the weight that is covered or attends before the weight that is served at all.
     */
    boolean putsValueFirst() {
        return allowsUnserved
                && (problem.objective().reach().isPresent() || loss().isCapped())
                && (!problem.rule().hasMaxDistance() || problem.objective() instanceof FewestSites);
    }

    /** The solution with the given new sites and matches. A point beyond the maximum distance becomes unserved. */
    public CapacitatedSolution solutionOf(Sites sites, int decimals, Distance.Matches matches) {
        Sites all = sites.plus(problem.fixed());
        Distance.Matches kept = new Distance.Matches(
                matches.sites().clone(), matches.distances().clone());
        double[] sums = new double[all.count()];
        for (int point = 0; point < loads.length; point++) {
            if (kept.sites()[point] < 0
                    || kept.distances()[point] > problem.rule().maxDistance()) {
                kept.sites()[point] = -1;
                kept.distances()[point] = Double.POSITIVE_INFINITY;
            } else {
                sums[kept.sites()[point]] += loads[point];
            }
        }
        double[] minLoads = minLoadsOf(all);
        double[] capacities = capacitiesOf(all);
        // The search adds the loads up in another order, so its tolerance is allowed twice.
        double tolerance = LocationModel.TOLERANCE * LocationModel.TOLERANCE;
        double violation = IntStream.range(0, sums.length)
                .mapToDouble(site -> Math.max(
                        0,
                        Math.max(sums[site] - capacities[site] * tolerance, minLoads[site] / tolerance - sums[site])))
                .sum();
        return new CapacitatedSolution(sites, decimals, kept, violation);
    }

    /**
     * What solutions are ranked by. Less is better in each.
     *
     * @param violation as {@link CapacitatedSolution#violation}
     * @param unserved the weight that has no site
     * @param value the farthest distance or the {@link Loss} if that is the objective, and otherwise the weight that is
     *     unserved or beyond the reach
     * @param totalDistance the sum of weight times distance over the served points
     */
    private record Criteria(double violation, double unserved, double value, double totalDistance) {}

    private Criteria criteriaOf(CapacitatedSolution solution) {
        double[] weights = weights();
        double value = isForFarthest()
                ? solution.farthest(points().weights())
                : hasLoss()
                        ? loss().of(solution, weights)
                        : solution.weightBeyond(
                                problem.objective().reach().orElse(Double.MAX_VALUE), points().weights());
        return new Criteria(solution.violation(), solution.unserved(weights), value, solution.total(weights));
    }

    /** The criteria in lexicographic order. */
    private List<ToDoubleFunction<Criteria>> ranking() {
        return putsValueFirst()
                ? List.of(Criteria::violation, Criteria::value, Criteria::unserved, Criteria::totalDistance)
                : List.of(Criteria::violation, Criteria::unserved, Criteria::value, Criteria::totalDistance);
    }

    /** The better of two solutions; the first if they differ only by rounding. */
    public CapacitatedSolution better(CapacitatedSolution one, CapacitatedSolution other) {
        Criteria ofOne = criteriaOf(one);
        Criteria ofOther = criteriaOf(other);
        for (ToDoubleFunction<Criteria> criterion : ranking()) {
            double first = criterion.applyAsDouble(ofOne);
            double second = criterion.applyAsDouble(ofOther);
            if (Math.abs(first - second) > TIE * first) {
                return second < first ? other : one;
            }
        }
        return one;
    }

    /** Whether a solution serves as much weight as any can, by the matches of the answer without limits. */
    public boolean servesAsMuch(CapacitatedSolution solution, Distance.Matches nearest) {
        double[] weights = weights();
        // The sites with the most attendance need not be those that have a way to the most weight.
        return isNoWorse(
                solution.unserved(weights),
                loss().isCapped() && !putsValueFirst()
                        ? 0
                        : new CapacitatedSolution(solution.sites(), 0, nearest, 0).unserved(weights));
    }

    /** Whether a solution's objective is as good as that of the sites and matches of the answer without limits. */
    public boolean isAsGoodAs(CapacitatedSolution solution, Sites sites, Distance.Matches nearest) {
        Criteria own = criteriaOf(solution);
        Criteria unlimited = criteriaOf(new CapacitatedSolution(sites, 0, nearest, 0));
        // The criteria that rank after the objective's own only break ties, and are not compared.
        boolean ignoresUnserved = putsValueFirst();
        boolean ignoresDistance = ignoresUnserved || problem.objective().hasOwnBound();
        return isNoWorse(own.violation(), unlimited.violation())
                && isNoWorse(own.value(), unlimited.value())
                && (ignoresUnserved || servesAsMuch(solution, nearest))
                && (ignoresDistance || isNoWorse(own.totalDistance(), unlimited.totalDistance()));
    }

    private static boolean isNoWorse(double value, double other) {
        return value <= other * (1 + ROUNDING);
    }

    /** For each unserved point that has any of some sites within the maximum distance, the index of the nearest. */
    int[] withinReachOfUnserved(CapacitatedSolution solution, Sites sites) {
        CostRows rows = problem.distance().costs(points().xy(), sites);
        return IntStream.range(0, loads.length)
                .filter(point -> solution.matches().sites()[point] < 0 && points().weights()[point] > 0)
                .mapToObj(point -> rows.nearest(point, 1))
                .filter(row ->
                        row.length() > 0 && row.costs()[0] <= problem.rule().maxDistance())
                .mapToInt(row -> row.sites()[0])
                .toArray();
    }
}
