package org.flagstar.placement.internal.solve.order;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Draws;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Orders given sites greedily, where all demand goes to its nearest site or divides by Huff's model. It keeps what each
 * point has of the sites so far, so that one more site is judged in one pass over the points. Where gains can only
 * shrink as sites are added, a site is judged again only while its last gain is still the best (the lazy greedy
 * algorithm; Minoux, 1978). Not thread-safe.
 */
final class GreedyOrder {
    /** So many points stand in for an area or a density. More tell nearly equal gains apart better, and are slower. */
    private static final int PATCHES = 20_000;

    /** Points are grouped if their distances to the sites would be more than this. More takes memory. */
    private static final double MAX_DISTANCES = 1.6e7;

    /**
     * They are also grouped if the passes would visit more distances than this, where every site is judged at every
     * step.
     */
    private static final double MAX_VISITS = 2e9;

    private static final long BYTES_PER_DISTANCE = 8;

    private final Problem problem;
    private final ObjectiveFunction objective;
    private final Sites sites;

    private final boolean isSubmodular;
    private final double[] weights;

    /** For each of the sites, its distance from each point; infinite if it cannot serve the point. */
    private final double[][] columns;

    /** A point without a site counts as this far from one, so that nearer is better also for the first to reach it. */
    private final double longest;

    // For each point, its distance to the nearest site so far, and how many of them are within reach.
    private final double[] nearest;
    private final int[] inReach;

    // For Huff's model, what our sites so far draw, and what the competitors do.
    private @Nullable Draws ours;
    private @Nullable Draws theirs;

    /**
     * What a site would gain, by criteria in falling order of importance. More is better in each.
     *
     * @param step the step at which this was worked out
     * @param served the weight that gets a site, unless the objective counts that itself
     * @param reached the weight that gets one more site within reach, which decides while none completes a backup cover
     * @param shortened the fall in the total distance
     */
    private record Gain(int site, int step, double served, double objective, double reached, double shortened) {
        static final Comparator<Gain> BEST_FIRST = Comparator.comparingDouble(Gain::served)
                .thenComparingDouble(Gain::objective)
                .thenComparingDouble(Gain::reached)
                .thenComparingDouble(Gain::shortened)
                .reversed()
                .thenComparingInt(Gain::site);
    }

    GreedyOrder(Problem problem, Sites sites, Workers workers) {
        this.problem = problem;
        this.sites = sites;
        objective = problem.objective();

        isSubmodular = !(objective instanceof LeastFarthestDistance
                || (objective instanceof MostCoverage && problem.rule().coverTimes() > 1));
        AggregatedDemand demand = AggregatedDemand.of(problem, PATCHES);
        PointDemand points = fewer(demand);
        weights = points.weights();
        TooLargeException.requireHeap("ordering the sites", BYTES_PER_DISTANCE * weights.length * sites.count());
        columns = new double[sites.count()][weights.length];
        nearest = new double[weights.length];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);

        inReach = new int[weights.length];

        Function<Sites, AllCosts> distancesTo = some -> demand.distance().allCosts(points.xy(), demand.onMap(some));
        if (objective instanceof MostMarketShare market) {
            ours = Draws.of(market, problem.fixed(), weights.length, distancesTo, workers);
            theirs = points.equals(problem.demand())
                    ? Draws.ofCompetitors(market, points, problem.distance(), workers)
                    : Draws.of(market, market.competitors(), weights.length, distancesTo, workers);
        }

        Sites all = sites.plus(problem.fixed());

        AllCosts costs = distancesTo.apply(all);
        double[] row = new double[all.count()];
        double most = 0;
        for (int point = 0; point < weights.length; point++) {
            costs.fill(point, row);
            for (int site = 0; site < row.length; site++) {
                double distance = row[site] <= problem.rule().maxDistance() ? row[site] : Double.POSITIVE_INFINITY;
                most = Double.isFinite(distance) ? Math.max(most, distance) : most;
                if (site < columns.length) {
                    columns[site][point] = distance;
                } else {
                    add(point, distance);
                }
            }
        }
        longest = most;
    }

    /**
     * The points or, if they are too many, one of each group with the group's weight. Only straight lines allow groups.
     */
    private PointDemand fewer(AggregatedDemand demand) {
        PointDemand points = demand.points();
        double count = Math.max(1, sites.count());
        int most = (int) Math.min(MAX_DISTANCES / count, isSubmodular ? MAX_DISTANCES : MAX_VISITS / (count * count));
        if (points.weights().length <= most || !(demand.distance() instanceof StraightDistance straight)) {
            return points;
        }
        double[] positions = straight.toSpace(points.xy());
        PointGroups groups = PointGroups.of(
                positions, points.weights(), points.weights(), most, objective instanceof LeastFarthestDistance);
        double[] centroids = groups.centroids();
        int[] central = new int[groups.members().size()];
        Arrays.setAll(
                central,
                group -> Arrays.stream(groups.members().get(group))
                        .boxed()
                        .min(Comparator.comparingDouble(point -> Vectors.distance(positions, point, centroids, group)))
                        .orElseThrow());
        return new PointDemand(PointList.select(points.xy(), central), groups.weights());
    }

    /** The sites to be added, in the order of their gains after those that stand already. */
    int[] of(int[] standing, int[] added) {
        Arrays.stream(standing).forEach(this::build);
        Queue<Gain> queue = new PriorityQueue<>(Gain.BEST_FIRST);
        Arrays.stream(added).forEach(site -> queue.add(gainOf(site, 0)));
        int[] order = new int[added.length];
        for (int step = 0; step < order.length; step++) {
            if (!isSubmodular && step > 0) {
                List<Gain> stale = List.copyOf(queue);
                queue.clear();
                for (Gain gain : stale) {
                    queue.add(gainOf(gain.site, step));
                }
            }
            while (queue.element().step < step) {
                queue.add(gainOf(queue.remove().site, step));
            }
            order[step] = queue.remove().site;
            build(order[step]);
        }
        return order;
    }

    private void build(int site) {
        for (int point = 0; point < weights.length; point++) {
            add(point, columns[site][point]);
        }
        if (ours != null) {
            AllCosts column = (point, costs) -> costs[0] = columns[site][point];
            ours = ours.plus(Draws.of(
                    ours.market(), sites.select(new int[] {site}), weights.length, same -> column, Workers.serial()));
        }
    }

    private void add(int point, double distance) {
        nearest[point] = Math.min(nearest[point], distance);
        inReach[point] += distance <= objective.reach().orElse(0) ? 1 : 0;
    }

    private Gain gainOf(int site, int step) {
        double[] column = columns[site];
        double reach = objective.reach().orElse(-1);
        int times = problem.rule().coverTimes();
        double served = 0;
        double reached = 0;
        double covered = 0;
        double shortened = 0;
        double farthest = 0;
        for (int point = 0; point < weights.length; point++) {
            double after = Math.min(nearest[point], column[point]);
            if (after < Double.POSITIVE_INFINITY && weights[point] > 0) {
                served += nearest[point] == Double.POSITIVE_INFINITY ? weights[point] : 0;
                shortened += weights[point] * (Math.min(nearest[point], longest) - after);
                farthest = Math.max(farthest, after);
                reached += column[point] <= reach && inReach[point] < times ? weights[point] : 0;
                covered += column[point] <= reach && inReach[point] == times - 1 ? weights[point] : 0;
            }
        }
        double own = objective instanceof LeastCost cost
                ? cost.rate() * shortened - cost.costOf(sites, site)
                : objective instanceof MostAttendance attendance
                        ? attending(attendance, column)
                        : ours != null && theirs != null
                                ? won(site, ours, theirs)
                                : objective instanceof LeastFarthestDistance ? -farthest : covered;
        return new Gain(site, step, objective.countsUnserved() ? 0 : served, own, reached, shortened);
    }

    private double attending(MostAttendance attendance, double[] column) {
        double gain = 0;
        for (int point = 0; point < weights.length; point++) {
            gain += column[point] < nearest[point]
                    ? weights[point] * (attendance.shareAt(column[point]) - attendance.shareAt(nearest[point]))
                    : 0;
        }
        return gain;
    }

    private double won(int site, Draws own, Draws others) {
        MostMarketShare market = own.market();
        double attraction = market.attractionOf(sites, site);
        double gain = 0;
        for (int point = 0; point < weights.length && attraction > 0; point++) {
            double distance = columns[site][point];
            if (Double.isFinite(distance)) {
                double unit = Math.min(distance, Math.min(own.nearest()[point], others.nearest()[point]));
                double draw = attraction * market.decay(distance, unit);
                // The site takes its share of everyone's custom, and only what it takes from the competitors is a gain.
                gain += weights[point]
                        * (1 - own.shareOf(point, others))
                        * draw
                        / (draw + own.at(point, unit) + others.at(point, unit));
            }
        }
        return gain;
    }
}
