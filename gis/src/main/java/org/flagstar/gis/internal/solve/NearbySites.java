package org.flagstar.gis.internal.solve;

import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Picks, of very many fixed sites, those that could serve some of a region. Safe to use from many threads. */
final class NearbySites {
    /** So few are not worth picking from. */
    private static final int FEW = 50;

    /** The region's box is looked at in this many squares a side. */
    private static final int SQUARES = 4;

    /** In metres: up to here, no chord is longer than the same way on a small region's map by the factor below. */
    private static final double FARTHEST = 2e6;

    private static final double STRETCH = 1.1;

    private final double[] sites;
    private final StraightDistance distance;
    private final @Nullable SiteIndex shared;

    NearbySites(double[] sites, StraightDistance distance) {
        this.sites = sites;
        this.distance = distance;
        shared = sites.length > 2 * FEW ? new SiteIndex(distance.toSpace(sites), 3) : null;
    }

    /** In their order. No spot of a square is nearer to a site that is two of its radii farther off than another is. */
    double[] of(MappedRegion region) {
        if (shared == null) {
            return sites;
        }
        Envelope box = region.onMap().bounds();
        double farthest =
                region.map().equals(FlatMap.IDENTITY) ? Double.POSITIVE_INFINITY : FARTHEST - box.getDiameter();

        SiteIndex index = shared.copy();
        List<Coordinate> all = new PointList(sites);
        IntStream.Builder near = IntStream.builder();
        for (int square = 0; square < SQUARES * SQUARES; square++) {
            int row = square / SQUARES;
            double[] centre = {
                box.getMinX() + box.getWidth() * (square % SQUARES + 0.5) / SQUARES,
                box.getMinY() + box.getHeight() * (row + 0.5) / SQUARES
            };
            double[] spot = distance.toSpace(region.map().fromMap(centre));
            Coordinate nearest = all.get(index.nearest(spot[0], spot[1], spot[2]));
            double[] onMap = region.map().toMap(new double[] {nearest.x, nearest.y});
            double reach = new Coordinate(onMap[0], onMap[1]).distance(new Coordinate(centre[0], centre[1]))
                    + box.getDiameter() / SQUARES;
            if (!(reach < farthest)) {
                return sites;
            }
            index.within(spot[0], spot[1], spot[2], STRETCH * reach, near);
        }
        return PointList.interleaved(
                near.build().sorted().distinct().mapToObj(all::get).toList());
    }
}
