package org.flagstar.roads.internal.route;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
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
        return zoneOf(voronoi.nearestTo(snapper.snap(longitude, latitude, maxLeg)));
    }

    private int zoneOf(NetworkVoronoi.Nearest nearest) {
        return nearest.site < 0 ? -1 : zoning.zoneOf(nearest.site, routeCosts.inUnits(nearest.cost));
    }

    private int zoneAlong(int edge, int along) {
        return zoneOf(nearestAlong(edge, along));
    }

    @Override
    public List<Network.Stretch> stretches(Workers workers) {
        Blocks blocks = new Blocks(routeCosts.graph.edgeCount());
        List<Network.Stretch> all = new ArrayList<>();
        workers.map(blocks.count(), block -> {
                    List<Network.Stretch> some = new ArrayList<>();
                    IntList cuts = new IntList();
                    for (int edge = blocks.start(block); edge < blocks.end(block); edge++) {
                        cut(edge, cuts, some);
                    }
                    return some;
                })
                .forEach(all::addAll);
        return all;
    }

    /** Adds the stretches of an edge to a list. The list of cuts is scratch space. */
    private void cut(int edge, IntList cuts, List<Network.Stretch> stretches) {
        int length = routeCosts.graph.lengths()[edge];
        cuts.clear();
        // The ends themselves are nodes, which on a one-way street may be in another zone than the road beside them.
        int from = Math.min(1, length / 2);
        int[] sites = voronoi.sitesAlong(edge);
        for (int site : sites) {
            int to = Math.max(from, Math.min(site, length - 1));
            findCuts(edge, from, to, cuts);
            from = to;
        }
        int lastZone = findCuts(edge, from, Math.max(from, length - 1), cuts);
        cuts.add(length);

        boolean isOpenToLegs = routeCosts.graph.snapRadii()[edge] == RoadGraph.MAX_SNAP_RADIUS;
        for (int cut = 0, start = 0; cut < cuts.size(); start = cuts.get(cut++)) {
            int end = cuts.get(cut);
            stretches.add(new Network.Stretch(
                    lineOf(edge, (double) start / length, (double) end / length),
                    end == length ? lastZone : zoneAlong(edge, start + (end - start) / 2),
                    isOpenToLegs));
        }
    }

    /**
     * Adds the cuts between two positions, and returns the zone of the second. Between two sites on an edge the cost
     * rises to one peak and falls again, so the middle may be in another zone than both ends.
     */
    private int findCuts(int edge, int from, int to, IntList cuts) {
        NetworkVoronoi.Nearest first = nearestAlong(edge, from);
        NetworkVoronoi.Nearest last = nearestAlong(edge, to);
        int peak = routeCosts.peakBetween(edge, from, first.cost, to, last.cost);
        int atPeak = peak == from ? zoneOf(first) : peak == to ? zoneOf(last) : zoneAlong(edge, peak);
        bisect(edge, from, zoneOf(first), peak, atPeak, cuts);
        bisect(edge, peak, atPeak, to, zoneOf(last), cuts);
        return zoneOf(last);
    }

    private NetworkVoronoi.Nearest nearestAlong(int edge, int along) {
        return voronoi.nearestTo(new Snap(edge, along, 0, 0, 0));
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
