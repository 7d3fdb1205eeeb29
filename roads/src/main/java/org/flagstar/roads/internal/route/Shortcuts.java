package org.flagstar.roads.internal.route;

import java.util.function.IntConsumer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/**
 * Finds the sites to which a point walks straight, without using a road. Nobody walks to a road that is farther away
 * than where they are going, so that is the route between two points that are nearer to each other than either is to a
 * road. Thread-safe.
 */
final class Shortcuts {
    private final Snap[] sites;
    private final HPRtree offRoadSites = new HPRtree();

    Shortcuts(Snap[] sites) {
        this.sites = sites;
        for (int site = 0; site < sites.length; site++) {
            if (isOffRoad(sites[site])) {
                offRoadSites.insert(
                        new Envelope(new Coordinate(sites[site].longitude(), sites[site].latitude())), site);
            }
        }
        offRoadSites.build();
    }

    /** Gives the index of each site to which the point has a shortcut. */
    void forEachFrom(Snap point, IntConsumer consumer) {
        if (offRoadSites.size() > 0 && isOffRoad(point)) {
            offRoadSites.query(reachOf(point), item -> {
                int site = (Integer) item;
                if (existsBetween(point, sites[site])) {
                    consumer.accept(site);
                }
            });
        }
    }

    static boolean existsBetween(Snap point, Snap site) {
        return isOffRoad(point) && isOffRoad(site) && metresBetween(point, site) <= Math.min(point.leg(), site.leg());
    }

    static double metresBetween(Snap point, Snap site) {
        double east = (point.longitude() - site.longitude())
                * StrictMath.cos(Math.toRadians((point.latitude() + site.latitude()) / 2));
        double north = point.latitude() - site.latitude();
        return Snapper.METRES_PER_DEGREE * Math.sqrt(east * east + north * north);
    }

    private static boolean isOffRoad(Snap snap) {
        return snap.hasRoad() && snap.leg() > 0;
    }

    /** A box around all that is nearer to a point than its road. It is as wide as its poleward side needs. */
    private static Envelope reachOf(Snap snap) {
        double height = snap.leg() / Snapper.METRES_PER_DEGREE;
        double width = height / StrictMath.cos(Math.toRadians(Math.min(90, Math.abs(snap.latitude()) + height)));
        return new Envelope(
                snap.longitude() - width, snap.longitude() + width, snap.latitude() - height, snap.latitude() + height);
    }
}
