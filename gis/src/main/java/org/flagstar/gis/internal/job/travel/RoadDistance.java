package org.flagstar.gis.internal.job.travel;

import java.util.List;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/** Adapts a road network, which takes longitude and latitude, to the working coordinate system. */
public record RoadDistance(StraightDistance straight, Network network, Conversion toDegrees) implements Distance {
    /** So many costs may be held at once, to spare a search from every point. */
    private static final long MAX_HELD_COSTS = 20_000_000;

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return network.nearest(degrees(points), degrees(sites.xy()), workers);
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        return network.costs(degrees(points), degrees(sites.xy()));
    }

    @Override
    public AllCosts allCosts(double[] points, Sites sites) {
        long pointCount = points.length / 2;
        if (sites.count() > pointCount || pointCount * sites.count() > MAX_HELD_COSTS) {
            return Distance.super.allCosts(points, sites);
        }
        List<double[]> bySite = network.costsBySite(degrees(points), degrees(sites.xy()));
        return (point, costs) -> {
            for (int site = 0; site < bySite.size(); site++) {
                costs[site] = bySite.get(site)[point];
            }
        };
    }

    /** The part of the distance between a demand point and a site that is off the road. */
    public double offRoad(Coordinate demand, Coordinate site) {
        return network.offRoad(toDegrees.apply(demand), toDegrees.apply(site));
    }

    private double[] degrees(double[] xy) {
        return PointList.mapped(xy, toDegrees::apply);
    }
}
