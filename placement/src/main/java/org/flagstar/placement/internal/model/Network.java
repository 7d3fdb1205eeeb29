package org.flagstar.placement.internal.model;

import java.util.List;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/**
 * A road network, with the cost of the best route between any two points. Points are longitude and latitude in WGS 84,
 * and a route has a straight leg at each end, between the point and the nearest usable road. Safe to use from many
 * threads.
 */
public interface Network {
    /** The mode of travel, as in "by car" or "on foot". */
    String modeInWords();

    /** The nodes at which roads meet or end, in a fixed order. They are the candidates if the user gives none. */
    double[] junctions();

    /** The polyline of each road, for drawing. */
    List<double[]> ways();

    /**
     * How some points join the roads.
     *
     * @param offsets the length of each one's leg, in metres; infinite for one that has no road near it, and so reaches
     *     nothing
     * @param components the strongly connected component of each; -1 where no road is near
     */
    record Snapping(double[] offsets, int[] components) {}

    Snapping snap(double[] points);

    /** The part of the cost between two points that is off the road; infinite if either has no road near it. */
    double offRoad(Coordinate demand, Coordinate site);

    Distance.Matches nearest(double[] points, double[] sites, Workers workers);

    CostRows costs(double[] points, double[] sites);

    /** For each site, its cost from every point. That takes one search for each site, and none for the points. */
    List<double[]> costsBySite(double[] points, double[] sites);
}
