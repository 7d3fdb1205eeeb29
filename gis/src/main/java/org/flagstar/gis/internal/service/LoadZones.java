package org.flagstar.gis.internal.service;

import java.util.List;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The zones where limits on the loads keep some demand from its nearest site. A place goes with its nearest demand
 * point. That says little of the place's own cost, so its nearest site decides whether it can be in reach, or be served
 * at all. Thread-safe.
 *
 * @param byDemand gives each place the zone of its nearest demand point
 * @param bySite gives each place the zone that it would have without the limits
 */
record LoadZones(Network.Zones byDemand, Network.Zones bySite) implements Network.Zones {
    @Override
    public int at(double longitude, double latitude, double maxLeg) {
        int ofDemand = byDemand.at(longitude, latitude, maxLeg);
        int ofSite = ofDemand == ZoneMesh.NONE ? ZoneMesh.NONE : bySite.at(longitude, latitude, maxLeg);
        if (ofSite == ZoneMesh.NONE || ofSite / 2 == ofDemand / 2) {
            return ofSite;
        }
        // The odd zones are out of reach, and what is so for its nearest site is so for every other.
        return ofDemand | (ofSite % 2);
    }

    /** A stretch has the zone of its middle, so it may be wrong towards its ends. */
    @Override
    public List<Network.Stretch> stretches(Workers workers) {
        List<Network.Stretch> all = bySite.stretches(workers);
        return workers.map(all.size(), at -> {
            Network.Stretch stretch = all.get(at);
            double[] line = stretch.line();
            int end = line.length / 4 * 2;
            return stretch.zone() == ZoneMesh.NONE
                    ? stretch
                    : new Network.Stretch(
                            line,
                            at((line[end - 2] + line[end]) / 2, (line[end - 1] + line[end + 1]) / 2, Double.MAX_VALUE),
                            stretch.isOpenToLegs());
        });
    }
}
