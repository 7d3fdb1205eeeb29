package org.flagstar.gis.internal.job.travel;

import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/** Adapts a road network, which takes longitude and latitude, to the working coordinate system. */
public record RoadDistance(StraightDistance straight, Network network, Conversion toDegrees) implements Distance {
    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return network.nearest(degrees(points), degrees(sites.xy()), workers);
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        return network.costs(degrees(points), degrees(sites.xy()));
    }

    /** The part of the distance between a demand point and a site that is off the road. */
    public double offRoad(Coordinate demand, Coordinate site) {
        return network.offRoad(toDegrees.apply(demand), toDegrees.apply(site));
    }

    private double[] degrees(double[] xy) {
        return PointList.mapped(xy, toDegrees::apply);
    }
}
