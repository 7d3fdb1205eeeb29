package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.function.BooleanSupplier;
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

    /** Some points, each with the place where it joins the roads. Only the network that made it can use it. */
    interface Snapped {
        /** The length of a point's leg, in metres; infinite if it has no road near it, and so reaches nothing. */
        double leg(int point);

        /** A point's strongly connected component; -1 if it has no road near it. */
        int component(int point);
    }

    Snapped snap(double[] points, Workers workers);

    /** The part of the cost between two points that is off the road; infinite if either has no road near it. */
    double offRoad(Coordinate demand, Coordinate site);

    Distance.Matches nearest(Snapped points, Snapped sites);

    CostRows costs(Snapped points, Snapped sites);

    /** For each site, its cost from every point. That takes one search for each site, and none for the points. */
    List<double[]> costsBySite(Snapped points, Snapped sites, Workers workers);

    /** As {@link PricingDistance#within}. */
    CostRow[] within(Snapped points, double[] radii, Snapped sites, Workers workers);

    /** As {@link PricingDistance#savings}. */
    double[] savings(
            Snapped points, PricingDistance.Prices prices, Snapped sites, Workers workers, BooleanSupplier stop);

    /** Divides all places into zones, by their nearest site and the cost to it. */
    Zones zones(Snapped sites, Zoning zoning);

    /** Numbers the zones from 0. */
    interface Zoning {
        /** The zone of a place with this nearest site and this cost to it; -1 for none. */
        int zoneOf(int site, double cost);
    }

    /** The zone of every place. Safe to use from many threads. */
    interface Zones {
        /** The zone of a point; -1 if it has none, or if its leg would be longer than so many metres. */
        int at(double longitude, double latitude, double maxLeg);

        /** All the roads, cut where their zone changes. */
        List<Stretch> stretches(Workers workers);
    }

    /**
     * A piece of road that is all in one zone, or in none.
     *
     * @param isOpenToLegs false where the points around do not join the road, as in a tunnel
     */
    record Stretch(double[] line, int zone, boolean isOpenToLegs) {}
}
