package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Draws;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The assignment of points to sites that are added one at a time, where the loads have no limits. A new site is
 * measured exactly only from the points that it may matter to, so a step costs far less than a fresh assignment. Not
 * thread-safe.
 */
public final class GrowingAssignment {
    /** More than the factor by which the geodesics of {@link SiteDistances} may be too long. */
    private static final double ESTIMATE_ERROR = 1.01;

    private final Problem problem;
    private final PointDemand demand;
    private final Workers workers;

    /** The x, y and z of each point; empty unless the distances are straight. */
    private final double[] positions;

    /** The reach of a backup cover; negative for another objective. */
    private final double backupReach;

    /** For a backup cover, how many sites each point has within reach, up to as many as it needs. */
    private final int[] inReach;

    private Sites sites;
    private Distance.Matches matches;

    /** What our sites draw, if the objective is the market share. */
    private @Nullable Draws draws;

    /** Starts with some new sites, which may be none, and the fixed ones. */
    public GrowingAssignment(Problem problem, PointDemand demand, Sites first, Workers workers) {
        this.problem = problem;
        this.demand = demand;
        this.workers = workers;
        sites = first;
        Sites all = first.plus(problem.fixed());
        Distance distance = problem.distance();
        int points = demand.weights().length;
        positions = distance instanceof StraightDistance straight ? straight.toSpace(demand.xy()) : new double[0];
        matches = all.count() == 0 ? Distance.Matches.none(points) : distance.nearest(demand.xy(), all, workers);

        int times = problem.rule().coverTimes();
        backupReach = times > 1 ? problem.objective().reach().orElse(-1) : -1;
        inReach = new int[points];
        if (backupReach >= 0 && all.count() > 0) {
            CostRows rows = distance.costs(demand.xy(), all);
            Arrays.setAll(
                    inReach,
                    point -> rows.nearest(point, times)
                            .below(Math.nextUp(backupReach))
                            .length());
        }
        if (problem.objective() instanceof MostMarketShare market) {
            draws = Draws.of(market, all, points, some -> distance.allCosts(demand.xy(), some), workers);
        }
    }

    /** The new sites, the latest first. */
    public Sites sites() {
        return sites;
    }

    /** Adds a list of one site. */
    public void add(Sites site) {
        int points = inReach.length;
        AllCosts estimates = estimatesTo(site);
        Draws before = draws;
        if (before != null) {
            draws = before.plus(Draws.of(before.market(), site, points, same -> estimates, workers));
        }

        double[] known = matches.distances().clone();
        double[] estimate = new double[1];
        int[] affected = IntStream.range(0, points)
                .filter(point -> {
                    estimates.fill(point, estimate);
                    boolean needsBackup = inReach[point] < problem.rule().coverTimes();
                    return positions.length == 0
                            || estimate[0] <= ESTIMATE_ERROR * Math.max(known[point], needsBackup ? backupReach : 0);
                })
                .toArray();
        double[] exact = problem.distance()
                .nearest(PointList.select(demand.xy(), affected), site, workers)
                .distances();

        int[] owners = Arrays.stream(matches.sites())
                .map(owner -> owner < 0 ? -1 : owner + 1)
                .toArray();
        for (int at = 0; at < affected.length; at++) {
            int point = affected[at];
            inReach[point] += exact[at] <= backupReach ? 1 : 0;
            if (exact[at] < known[point]) {
                known[point] = exact[at];
                owners[point] = 0;
            }
        }
        matches = new Distance.Matches(owners, known);
        sites = site.plus(sites);
    }

    private AllCosts estimatesTo(Sites site) {
        if (problem.distance() instanceof StraightDistance straight) {
            SiteDistances distances = new SiteDistances(straight.shape(), straight.toSpace(site.xy()));
            return (point, costs) -> distances.fill(positions, point, costs);
        }
        return problem.distance().allCosts(demand.xy(), site);
    }

    /**
     * The assignment to the sites so far. It is only for the value of the objective: what is won of a market is put
     * down to each point's nearest site.
     */
    public Assignment current() {
        int[] served = new int[inReach.length];
        Arrays.setAll(
                served,
                point -> matches.distances()[point] <= problem.rule().maxDistance() ? matches.sites()[point] : -1);
        PointAssignment assignment = new PointAssignment(
                problem, demand, sites.plus(problem.fixed()).xy(), new Distance.Matches(served, matches.distances()));

        Draws ours = draws;
        if (ours != null) {
            Draws theirs = Draws.ofCompetitors(ours.market(), demand, problem.distance(), workers);
            assignment.cached(ours.market(), () -> assignment.counted(point -> ours.shareOf(point, theirs)));
        } else if (backupReach >= 0) {
            int times = problem.rule().coverTimes();
            assignment.cached(
                    new CountedWeight.Cover(times, backupReach),
                    () -> assignment.counted(point -> inReach[point] >= times ? 1 : 0));
        }
        return assignment;
    }
}
