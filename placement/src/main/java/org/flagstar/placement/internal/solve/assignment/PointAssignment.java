package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Weighted points, each with the site that serves it. A point of weight 0 has a site, but counts in no figure. */
public final class PointAssignment extends CachingAssignment {
    private final Problem problem;
    private final PointDemand demand;
    private final double[] sites;
    private final Distance.Matches matches;
    private final Tally[] tallies;
    private final Tally whole = new Tally();
    private double unservedWeight;

    /** The Voronoi cells, which are made when the first is asked for. */
    private @Nullable IntFunction<Geometry> cells;

    /** The sums for one site, or for all, with weights divided by {@link PointDemand#weightUnit}. */
    private final class Tally {
        double weight;
        double cost;
        double maxDistance;
        int farthest;

        void add(int point) {
            double share = demand.weights()[point] / demand.weightUnit();
            weight += share;
            cost += share * distance(point);
            if (distance(point) >= maxDistance) {
                maxDistance = distance(point);
                farthest = point;
            }
        }

        Load load() {
            return weight > 0 ? new Load(weight * demand.weightUnit(), cost / weight, maxDistance) : Load.NONE;
        }
    }

    public PointAssignment(Problem problem, PointDemand demand, double[] sites, Distance.Matches matches) {
        this.problem = problem;
        this.demand = demand;
        this.sites = sites;
        this.matches = matches;
        tallies = new Tally[sites.length / 2];
        Arrays.setAll(tallies, site -> new Tally());
        for (int point = 0; point < demand.weights().length; point++) {
            if (site(point) < 0) {
                unservedWeight += demand.weights()[point];
            } else if (demand.weights()[point] > 0) {
                tallies[site(point)].add(point);
                whole.add(point);
            }
        }
    }

    public PointDemand demand() {
        return demand;
    }

    /** -1 for a point that is unserved. */
    public int site(int point) {
        return matches.sites()[point];
    }

    /** Infinite for a point that is unserved. */
    public double distance(int point) {
        return site(point) < 0 ? Double.POSITIVE_INFINITY : matches.distances()[point];
    }

    /**
     * The same matches for the same sites, as another problem lists them.
     *
     * @param order the number here of each of the other problem's first sites; sites past its end keep their numbers
     */
    public PointAssignment reordered(Problem other, int[] order) {
        int[] from = IntStream.range(0, tallies.length)
                .map(site -> site < order.length ? order[site] : site)
                .toArray();
        int[] to = new int[from.length];
        for (int site = 0; site < from.length; site++) {
            to[from[site]] = site;
        }
        int[] renumbered = Arrays.stream(matches.sites())
                .map(site -> site < 0 ? -1 : to[site])
                .toArray();
        return new PointAssignment(
                other, demand, PointList.select(sites, from), new Distance.Matches(renumbered, matches.distances()));
    }

    /** The same, with only the points served whose distance passes a test. */
    public PointAssignment where(DoublePredicate isKept) {
        int[] kept = new int[matches.sites().length];
        Arrays.setAll(kept, point -> isKept.test(distance(point)) ? site(point) : -1);
        return new PointAssignment(problem, demand, sites, new Distance.Matches(kept, matches.distances()));
    }

    @Override
    public Load total(Workers workers) {
        return whole.load();
    }

    @Override
    public double[] usedCapacities() {
        double[] used = new double[tallies.length];
        for (int point = 0; point < demand.loads().length; point++) {
            if (site(point) >= 0) {
                used[site(point)] += demand.loads()[point];
            }
        }
        return used;
    }

    @Override
    public double unservedWeight() {
        return unservedWeight;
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
        // A table has no distances between its points, and the service areas along roads are not made here.
        if (!(problem.distance() instanceof StraightDistance)) {
            return new GeometryFactory().createPolygon();
        }
        return !problem.rule().limitsLoads() ? cells().apply(site) : hullOf(site);
    }

    /**
     * Under limits on the loads a point need not go to its nearest site, so there is no Voronoi cell, and a site's
     * service area is the convex hull of its points.
     */
    private Geometry hullOf(int site) {
        List<Coordinate> points = new PointList(demand.xy());
        Geometry hull = new GeometryFactory()
                .createMultiPointFromCoords(IntStream.range(0, points.size())
                        .filter(point -> site(point) == site)
                        .mapToObj(points::get)
                        .toArray(Coordinate[]::new))
                .convexHull();
        // In degrees, a hull this wide would span the map the wrong way round, between points on both sides of 180°.
        // An x above 360 is no longitude, so the test leaves such coordinates alone.
        boolean crossesAntimeridian = !(problem.distance() instanceof PlaneDistance)
                && hull.getEnvelopeInternal().getWidth() > 180
                && hull.getEnvelopeInternal().getMaxX() <= 360;
        return hull.getArea() > 0 && !crossesAntimeridian ? hull : new GeometryFactory().createPolygon();
    }

    private synchronized IntFunction<Geometry> cells() {
        if (cells == null) {
            Geometry extent = problem.allowed()
                    .wholeRegion()
                    .map(MappedRegion::outline)
                    .orElseGet(() -> problem.distance().straight().boxAround(demand.xy()));
            cells = problem.distance().straight().divide(extent, sites);
        }
        return cells;
    }

    @Override
    public Coordinate farthestDemand(int site) {
        return new PointList(demand.xy()).get(tallies[site].farthest);
    }

    @Override
    public double[] weightsWithin(double distance) {
        return counted(point -> distance(point) <= distance ? 1 : 0).ofSites();
    }

    @Override
    public double weightWithin(double distance) {
        double weight = 0;
        for (int point = 0; point < demand.weights().length; point++) {
            weight += distance(point) <= distance ? demand.weights()[point] / demand.weightUnit() : 0;
        }
        return weight * demand.weightUnit();
    }

    /** Counts a share of each point that is served, for its own site. */
    CountedWeight counted(IntToDoubleFunction share) {
        double[] ofSites = new double[tallies.length];
        double[] shares = new double[demand.weights().length];
        for (int point = 0; point < shares.length; point++) {
            if (site(point) >= 0) {
                shares[point] = share.applyAsDouble(point);
                ofSites[site(point)] += demand.weights()[point] * shares[point];
            }
        }
        return CountedWeight.ofPoints(demand, ofSites, shares);
    }
}
