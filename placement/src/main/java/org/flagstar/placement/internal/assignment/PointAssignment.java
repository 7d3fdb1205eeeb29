package org.flagstar.placement.internal.assignment;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.PointDemand;
import org.flagstar.placement.internal.problem.Problem;
import org.flagstar.placement.internal.region.FlatMap;
import org.flagstar.placement.internal.region.Load;
import org.flagstar.placement.internal.region.MappedRegion;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Weighted points, each with the site that serves it. A point of weight 0 has a site, but counts in no figure. */
public final class PointAssignment implements Assignment {
    private final Problem problem;
    private final PointDemand demand;
    private final double[] sites;
    private final Distance.Matches matches;
    private final Tally[] tallies;
    private final Tally whole = new Tally();

    /** The territories are worked out when the first is asked for. */
    private @Nullable IntFunction<Geometry> cells;

    private final class Tally {
        double weight;
        double cost;
        double reach;
        int farthest;

        void add(int point) {
            double share = demand.weights()[point] / demand.weightUnit();
            weight += share;
            cost += share * distance(point);
            if (distance(point) >= reach) {
                reach = distance(point);
                farthest = point;
            }
        }

        Load load() {
            return weight > 0 ? new Load(weight * demand.weightUnit(), cost / weight, reach) : Load.NONE;
        }
    }

    PointAssignment(Problem problem, PointDemand demand, double[] sites, Distance.Matches matches) {
        this.problem = problem;
        this.demand = demand;
        this.sites = sites;
        this.matches = matches;
        tallies = new Tally[sites.length / 2];
        Arrays.setAll(tallies, site -> new Tally());
        for (int point = 0; point < demand.weights().length; point++) {
            if (demand.weights()[point] > 0) {
                tallies[site(point)].add(point);
                whole.add(point);
            }
        }
    }

    public PointDemand demand() {
        return demand;
    }

    public int site(int point) {
        return matches.sites()[point];
    }

    public double distance(int point) {
        return matches.distances()[point];
    }

    @Override
    public Load total(Workers workers) {
        return whole.load();
    }

    @Override
    public List<Load> loads() {
        return Arrays.stream(tallies).map(Tally::load).toList();
    }

    @Override
    public FlatMap map() {
        return FlatMap.IDENTITY;
    }

    @Override
    public Geometry cell(int site) {
        return cells().apply(site);
    }

    private synchronized IntFunction<Geometry> cells() {
        if (cells == null) {
            Geometry extent = problem.allowed()
                    .region()
                    .map(MappedRegion::outline)
                    .orElseGet(() -> problem.distance().boxAround(demand.xy()));
            cells = problem.distance().divide(extent, sites);
        }
        return cells;
    }

    @Override
    public Coordinate worstSpot(int site) {
        return new PointList(demand.xy()).get(tallies[site].farthest);
    }
}
