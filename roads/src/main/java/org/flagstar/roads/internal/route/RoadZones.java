package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.linearref.LengthIndexedLine;

/** Reads a {@link NetworkVoronoi} diagram as zones: at any place, and along every road. Immutable. */
record RoadZones(RouteCosts routeCosts, Snapper snapper, NetworkVoronoi voronoi, Network.Zoning zoning)
        implements Network.Zones {
    /** A road is cut within so many millimetres of where its zone changes. */
    private static final int CUT_PRECISION = 250;

    @Override
    public int at(double longitude, double latitude, double maxLeg) {
        return zoneOf(snapper.snap(longitude, latitude, maxLeg));
    }

    private int zoneOf(Snap snap) {
        NetworkVoronoi.Nearest nearest = voronoi.nearestTo(snap);
        return nearest.site < 0 ? -1 : zoning.zoneOf(nearest.site, routeCosts.inUnits(nearest.cost));
    }

    private int zoneAlong(int edge, int along) {
        return zoneOf(new Snap(edge, along, 0, 0, 0));
    }

    @Override
    public void forEachStretch(Consumer<Network.Stretch> consumer) {
        RoadGraph graph = routeCosts.graph;
        IntList cuts = new IntList();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int length = graph.lengths()[edge];
            cuts.clear();
            // The ends themselves are nodes, which on a one-way street may be in another zone than the road beside
            // them.
            int from = Math.min(1, length / 2);
            for (int site : voronoi.sitesAlong(edge)) {
                int to = Math.max(from, Math.min(site, length - 1));
                findCuts(edge, from, to, cuts);
                from = to;
            }
            findCuts(edge, from, Math.max(from, length - 1), cuts);
            cuts.add(length);

            for (int cut = 0, start = 0; cut < cuts.size(); start = cuts.get(cut++)) {
                consumer.accept(new Network.Stretch(
                        lineOf(edge, (double) start / length, (double) cuts.get(cut) / length),
                        zoneAlong(edge, start + (cuts.get(cut) - start) / 2),
                        graph.snapRadii()[edge] == RoadGraph.MAX_SNAP_RADIUS));
            }
        }
    }

    /**
     * Between two sites on an edge the cost rises to one peak and falls again, so the middle of a stretch may be in
     * another zone than both its ends.
     */
    private void findCuts(int edge, int from, int to, IntList cuts) {
        int peak = routeCosts.peakBetween(edge, from, costAlong(edge, from), to, costAlong(edge, to));
        int atPeak = zoneAlong(edge, peak);
        bisect(edge, from, zoneAlong(edge, from), peak, atPeak, cuts);
        bisect(edge, peak, atPeak, to, zoneAlong(edge, to), cuts);
    }

    private long costAlong(int edge, int along) {
        return voronoi.nearestTo(new Snap(edge, along, 0, 0, 0)).cost;
    }

    private void bisect(int edge, int from, int fromZone, int to, int toZone, IntList cuts) {
        if (fromZone == toZone) {
            return;
        }
        int middle = from + (to - from) / 2;
        if (to - from <= CUT_PRECISION) {
            cuts.add(middle);
            return;
        }
        int middleZone = zoneAlong(edge, middle);
        bisect(edge, from, fromZone, middle, middleZone, cuts);
        bisect(edge, middle, middleZone, to, toZone, cuts);
    }

    /** The part of an edge between two fractions of its length. */
    private double[] lineOf(int edge, double from, double to) {
        double[] whole = routeCosts.lineOf(edge);
        if (from == 0 && to == 1) {
            return whole;
        }
        double cosLatitude = StrictMath.cos(Math.toRadians(whole[1]));
        Coordinate[] flat = new PointList(whole).toArray(Coordinate[]::new);
        Arrays.stream(flat).forEach(point -> point.x *= cosLatitude);
        LengthIndexedLine line = new LengthIndexedLine(new GeometryFactory().createLineString(flat));
        Coordinate[] part = line.extractLine(from * line.getEndIndex(), to * line.getEndIndex())
                .getCoordinates();
        return PointList.mapped(
                PointList.interleaved(List.of(part)), point -> new Coordinate(point.x / cosLatitude, point.y));
    }
}
