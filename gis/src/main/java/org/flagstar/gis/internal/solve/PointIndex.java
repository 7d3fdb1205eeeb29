package org.flagstar.gis.internal.solve;

import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Finds which of many points lie in a region, whatever name they have for their meridian. Immutable. */
final class PointIndex {
    /** As a share of the way round the globe: well above what rounding does to a shifted longitude. */
    private static final double SLACK = 1e-12;

    private final List<Coordinate> points;
    private final HPRtree tree = new HPRtree();
    /** 0 on a plane. */
    private final double period;

    PointIndex(List<Coordinate> points, StraightDistance distance) {
        this.points = points;
        period = distance instanceof EarthDistance ground ? ground.period() : 0;
        for (int i = 0; i < points.size(); i++) {
            Coordinate point = points.get(i);
            double x = period == 0 ? point.x : Math.IEEEremainder(point.x, period);
            tree.insert(new Envelope(x, x, point.y, point.y), i);
        }
        tree.build();
    }

    /** Their places in the list, in order. */
    int[] within(MappedRegion region) {
        IntStream.Builder near = IntStream.builder();
        // A region reaches at most twice round the globe.
        int turns = period == 0 ? 0 : 2;
        for (int turn = -turns; turn <= turns; turn++) {
            Envelope box = region.outline().getEnvelopeInternal();
            box.translate(turn * period, 0);
            box.expandBy(SLACK * period, 0);
            tree.query(box, index -> near.add((Integer) index));
        }
        return near.build()
                .sorted()
                .distinct()
                .filter(index -> region.covers(points.get(index).x, points.get(index).y))
                .toArray();
    }
}
