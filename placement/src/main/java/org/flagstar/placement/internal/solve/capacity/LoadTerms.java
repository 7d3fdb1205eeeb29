package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * What a problem asks of its points and its sites, in the terms of the location model. Immutable.
 *
 * @param problem its demand is points
 * @param loads what each point takes of a site's capacity
 * @param least the least load of a site that has no minimum of its own
 * @param most the greatest load of a site that has no capacity of its own
 * @param mayRefuse whether points may be left unserved for lack of room
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and terms are never compared.
public record LoadTerms(Problem problem, double[] loads, double least, double most, boolean mayRefuse) {
    /** Keeps a load strictly inside its band, so that equal weights are shared as evenly as can be. */
    private static final double STRICTLY = 1 - 1e-9;

    /** A point that has a load but no weight must still find room, so it counts for this share of the mean weight. */
    private static final double TOKEN_WEIGHT = 1e-9;

    /**
     * The terms of a problem whose demand is points.
     *
     * @param nearest tells which points can reach a site at all
     * @param sites how many there are, the fixed ones included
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
        // A point that outweighs a share fills one, and the others share the rest.
        double[] rising = IntStream.range(0, nearest.sites().length)
                .filter(point -> nearest.sites()[point] >= 0)
                .mapToDouble(point -> points.weights()[point])
                .filter(weight -> weight > 0)
                .sorted()
                .toArray();
        double[] sums = rising.clone();
        Arrays.setAll(sums, at -> at == 0 ? sums[0] : sums[at - 1] + sums[at]);
        int light = rising.length;
        while (light > 1
                && rising.length - light < sites - 1
                && rising[light - 1] * (sites - rising.length + light) > sums[light - 1]) {
            light--;
        }
        double share = light == 0 ? 0 : sums[light - 1] / (rising.length <= sites ? 1 : sites - rising.length + light);
        double[] loads = Arrays.stream(points.weights())
                .map(weight -> Math.min(weight, share))
                .toArray();
        double band = rising.length <= sites ? 0 : STRICTLY * share * sites / rising.length;
        return new LoadTerms(problem, loads, rising.length <= sites ? 0 : share - band, share + band, false);
    }

    /**
     * Equal shares start with a band of the mean load on either side. This doubles it, up to the greatest load, within which
     * points can always be shared; empty if it is that wide already, or the shares need not be equal.
     */
    public Optional<LoadTerms> widened() {
        double share = (least + most) / 2;
        double band =
                Math.min(most - least, STRICTLY * Arrays.stream(loads).max().orElseThrow());
        return problem.rule().isEqual() && band > (most - share) * (1 + 1e-6)
                ? Optional.of(new LoadTerms(problem, loads, share - band, share + band, mayRefuse))
                : Optional.empty();
    }

    LoadTerms refusing(boolean refuses) {
        return new LoadTerms(problem, loads, least, most, refuses);
    }

    LoadTerms withProblem(Problem other) {
        return new LoadTerms(other, loads, least, most, mayRefuse);
    }

    PointDemand points() {
        return (PointDemand) problem.demand();
    }

    /** The points' scaled weights, where one that has only a load has a token weight. */
    double[] weights() {
        double[] weights = points().scaledWeights();
        double token = TOKEN_WEIGHT * Arrays.stream(weights).average().orElseThrow();
        Arrays.setAll(weights, point -> weights[point] == 0 && loads[point] > 0 ? token : weights[point]);
        return weights;
    }

    double[] minLoadsOf(Sites sites) {
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(sites.minLoad(site)) ? least : sites.minLoad(site))
                .toArray();
    }

    double[] capacitiesOf(Sites sites) {
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(sites.capacity(site)) ? most : sites.capacity(site))
                .toArray();
    }

    boolean isForFarthest() {
        return problem.objective() instanceof LeastFarthestDistance;
    }

    /** Whether weight within reach counts before weight that is served at all. */
    boolean putsCoverageFirst() {
        return mayRefuse
                && problem.objective().reach().isPresent()
                && (!problem.rule().hasMaxDistance() || problem.objective().choosesCount());
    }

    /** Some new sites, to which and to the fixed ones the points go as matched, unless that is too far. */
    public Plan planOf(Sites sites, int decimals, Distance.Matches matches) {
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
        return new Plan(sites, decimals, kept, violation);
    }

    /** The figures that plans are compared by, the most important first. Less is better in each, and the total distance is last. */
    private double[] meritsOf(Plan plan) {
        double[] weights = weights();
        double unserved = plan.unserved(weights);
        double own = isForFarthest()
                ? plan.farthest(points().weights())
                : plan.weightBeyond(problem.objective().reach().orElse(Double.MAX_VALUE), points().weights());
        return new double[] {
            plan.violation(),
            putsCoverageFirst() ? own : unserved,
            putsCoverageFirst() ? unserved : own,
            plan.total(weights)
        };
    }

    /** Of two plans, the second only if it is better. */
    public Plan better(Plan one, Plan other) {
        double[] first = meritsOf(one);
        double[] second = meritsOf(other);
        for (int at = 0; at < first.length; at++) {
            if (Math.abs(first[at] - second[at]) > 1e-14 * first[at]) {
                return second[at] < first[at] ? other : one;
            }
        }
        return one;
    }

    /** Whether a plan serves as much weight as can reach some other sites. */
    public boolean servesAsMuch(Plan plan, Distance.Matches nearest) {
        double[] weights = weights();
        return plan.unserved(weights) <= new Plan(plan.sites(), 0, nearest, 0).unserved(weights) * (1 + 1e-13);
    }

    /** Whether the limits have cost a plan nothing of its objective, beside the nearest sites of the answer without them. */
    public boolean isAsGoodAs(Plan plan, Distance.Matches nearest) {
        double[] own = meritsOf(plan);
        double[] unlimited = meritsOf(new Plan(plan.sites(), 0, nearest, 0));
        int last = putsCoverageFirst() ? 1 : problem.objective().hasOwnBound() ? 2 : 3;
        return IntStream.rangeClosed(0, last).allMatch(at -> own[at] <= unlimited[at] * (1 + 1e-13));
    }
}
