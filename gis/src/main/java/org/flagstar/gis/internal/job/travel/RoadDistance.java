package org.flagstar.gis.internal.job.travel;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/** Adapts a road network, which takes longitude and latitude, to the working coordinate system. Thread-safe. */
public final class RoadDistance implements PricingDistance {
    /** So many costs may be held at once, to spare a search from every point. */
    private static final long MAX_HELD_COSTS = 20_000_000;

    private final StraightDistance straight;
    private final Network network;
    private final Conversion toDegrees;
    private final int threads;

    /** The solvers ask about the same arrays many times, and never change them. An array is a key by its identity. */
    private final Map<double[], Network.Snapped> snapped = Collections.synchronizedMap(new WeakHashMap<>());

    RoadDistance(StraightDistance straight, Network network, Conversion toDegrees, int threads) {
        this.straight = straight;
        this.network = network;
        this.toDegrees = toDegrees;
        this.threads = threads;
    }

    @Override
    public StraightDistance straight() {
        return straight;
    }

    public Network network() {
        return network;
    }

    /** A point's longitude, from -180 to 180, and its latitude. */
    public Coordinate toDegrees(Coordinate point) {
        Coordinate degrees = toDegrees.apply(point);
        return new Coordinate(Math.IEEEremainder(degrees.x, 360), degrees.y);
    }

    /** Where some points of the working system join the roads. */
    public Network.Snapped snap(double[] xy) {
        Network.Snapped known = snapped.get(xy);
        if (known == null) {
            try (Workers workers = new Workers(threads)) {
                known = network.snap(toDegrees.isIdentity() ? xy : PointList.mapped(xy, toDegrees::apply), workers);
            }
            snapped.put(xy, known);
        }
        return known;
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return network.nearest(snap(points), snap(sites.xy()));
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        return network.costs(snap(points), snap(sites.xy()));
    }

    @Override
    public AllCosts allCosts(double[] points, Sites sites) {
        long pointCount = points.length / 2;
        if (sites.count() > pointCount || pointCount * sites.count() > MAX_HELD_COSTS) {
            return PricingDistance.super.allCosts(points, sites);
        }
        try (Workers workers = new Workers(threads)) {
            List<double[]> bySite = network.costsBySite(snap(points), snap(sites.xy()), workers);
            return (point, costs) -> {
                for (int site = 0; site < bySite.size(); site++) {
                    costs[site] = bySite.get(site)[point];
                }
            };
        }
    }

    @Override
    public CostRow[] within(double[] points, double[] radii, Sites sites, Workers workers) {
        return network.within(snap(points), radii, snap(sites.xy()), workers);
    }

    @Override
    public double[] savings(double[] points, Prices prices, Sites sites, Workers workers, BooleanSupplier stop) {
        return network.savings(snap(points), prices, snap(sites.xy()), workers, stop);
    }

    /** The part of the distance between a demand point and a site that is off the road. */
    public double offRoad(Coordinate demand, Coordinate site) {
        return network.offRoad(toDegrees.apply(demand), toDegrees.apply(site));
    }
}
