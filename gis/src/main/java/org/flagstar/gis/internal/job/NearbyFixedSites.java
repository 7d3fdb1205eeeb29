package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Selects the fixed sites that could be nearest to some point of a region, so that a job on many features does not give
 * every feature all the fixed sites. Safe to use from many threads.
 *
 * <p>The region's bounding box is cut into a grid. If the site nearest to a grid cell's centre is at a distance d, and
 * the cell's diagonal is D, then the triangle inequality puts the nearest site of every point in the cell within d + D
 * of the centre. A range query finds the sites within that radius.
 */
final class NearbyFixedSites {
    /** Up to this many sites, all are kept, as an index would save too little. */
    private static final int MAX_UNINDEXED = 50;

    /** The grid has this many cells a side. More cells select fewer sites, and take more queries. */
    private static final int GRID = 4;

    /**
     * In metres. The index measures chords through the Earth, and the radius is measured on the region's map. Up to
     * this distance, a chord is at most {@link #STRETCH} times as long as on the map; beyond it, all sites are kept.
     */
    private static final double MAX_RADIUS = 2e6;

    private static final double STRETCH = 1.1;

    private final double[] sites;
    private final StraightDistance distance;
    /**
     * The sites as points in three dimensions; null if they are few. A query changes an index, so each call copies it.
     */
    private final @Nullable SiteIndex shared;

    NearbyFixedSites(double[] sites, StraightDistance distance) {
        this.sites = sites;
        this.distance = distance;
        shared = sites.length > 2 * MAX_UNINDEXED ? new SiteIndex(distance.toSpace(sites), 3) : null;
    }

    /** Tests which sites may have some of a region within a reach, and so back up its nearest. It errs towards yes. */
    static IntPredicate mayReach(MappedRegion region, Sites sites, double reach) {
        if (region.map().ground().isPresent()) {
            return site -> true;
        }
        Geometry outline = region.map().toMap(region.outline());
        Sites onMap = Sites.at(region.map().toMap(sites.xy()));
        double limit = region.map().equals(FlatMap.IDENTITY) ? reach : STRETCH * reach;
        return site -> outline.isWithinDistance(outline.getFactory().createPoint(onMap.point(site)), limit);
    }

    /** The selected sites and all that are within a reach of the region, as x, y pairs in their original order. */
    double[] of(MappedRegion region, double reach) {
        if (shared == null) {
            return sites;
        }
        Envelope box = region.onMap().bounds();
        double farthest =
                region.map().equals(FlatMap.IDENTITY) ? Double.POSITIVE_INFINITY : MAX_RADIUS - box.getDiameter();

        SiteIndex index = shared.copy();
        List<Coordinate> all = new PointList(sites);
        IntStream.Builder near = IntStream.builder();
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int row = cell / GRID;
            double[] centre = {
                box.getMinX() + box.getWidth() * (cell % GRID + 0.5) / GRID,
                box.getMinY() + box.getHeight() * (row + 0.5) / GRID
            };
            double[] inSpace = distance.toSpace(region.map().fromMap(centre));
            Coordinate nearest = all.get(index.nearest(inSpace[0], inSpace[1], inSpace[2]));
            double[] onMap = region.map().toMap(new double[] {nearest.x, nearest.y});
            double radius =
                    Math.max(reach, new Coordinate(onMap[0], onMap[1]).distance(new Coordinate(centre[0], centre[1])))
                            + box.getDiameter() / GRID;
            if (!(radius < farthest)) {
                return sites;
            }
            index.within(inSpace[0], inSpace[1], inSpace[2], STRETCH * radius, near);
        }
        return PointList.interleaved(
                near.build().sorted().distinct().mapToObj(all::get).toList());
    }
}
