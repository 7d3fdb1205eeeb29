package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.roads.internal.graph.Arcs;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * The costs of the parts of a route: whole edges, and at each end a part of an edge and the straight leg off the road.
 * Routes are always searched as from the demand to the site; for travel the other way, the two speeds of each edge are
 * swapped. Costs are whole microseconds or millimetres, so sums do not depend on their order.
 */
final class RouteCosts {

    private static final double BEYOND_ANY_ROUTE = 0x1p58;
    private static final long MICROSECONDS_PER_MILLIMETRE = 3_600_000; // At 1 metre an hour.
    private static final int WALKING_SPEED = RoadGraph.speedOf(5);

    final RoadGraph graph;
    final Arcs towardsSite;
    final Arcs towardsDemand;
    private final RouteMetric metric;

    /** For the searches' buckets, which are about half as wide as a typical arc costs. */
    private final int bucketBits;

    interface CostConsumer {
        void accept(int nodeOrSite, long cost);
    }

    RouteCosts(RoadGraph graph, RouteMetric metric) {
        this.graph = graph;
        this.metric = metric;
        towardsSite = new Arcs(graph.nodeCount(), sink -> {
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                sink.add(graph.tails()[edge], graph.heads()[edge], cost(edge, 0, graph.lengths()[edge]));
                sink.add(graph.heads()[edge], graph.tails()[edge], cost(edge, graph.lengths()[edge], 0));
            }
        });
        towardsDemand = towardsSite.reversed();
        bucketBits = (int) Math.max(
                0,
                IntStream.range(0, towardsSite.end(graph.nodeCount() - 1))
                                .map(arc -> Long.SIZE - Long.numberOfLeadingZeros(towardsSite.cost(arc)))
                                .average()
                                .orElse(0)
                        - 1.5);
    }

    /** A search of the nodes, and of so many more vertices after them. */
    Dijkstra newSearch(int moreVertices) {
        return new Dijkstra(graph.nodeCount() + moreVertices, bucketBits);
    }

    /** Arcs from the nodes to some sites, or backwards to some demand points, which are numbered after the nodes. */
    Arcs arcsTo(Snap[] places, boolean areDemand) {
        return new Arcs(graph.nodeCount(), sink -> {
            for (int place = 0; place < places.length; place++) {
                int vertex = graph.nodeCount() + place;
                forEachEnd(places[place], areDemand, (node, cost) -> sink.add(node, vertex, cost));
            }
        });
    }

    /** An edge's polyline, as longitudes and latitudes. */
    double[] lineOf(int edge) {
        int start = 2 * graph.shapeStarts()[edge];
        double[] line = new double[2 * graph.shapeStarts()[edge + 1] - start];
        for (int at = 0; at < line.length; at++) {
            line[at] = graph.shape()[start + at] / RoadGraph.UNITS_PER_DEGREE;
        }
        return line;
    }

    /** The position between two on an edge from which it costs the same to go on by way of either, given their costs. */
    int peakBetween(int edge, int from, long fromCost, int to, long toCost) {
        double back = (double) cost(edge, to, from);
        double forth = (double) cost(edge, from, to);
        double share = ((double) toCost - (double) fromCost + forth) / (back + forth);
        return from + (int) ((to - from) * Math.max(0, Math.min(1, share)));
    }

    /**
     * The cost of travel between two positions on an edge; {@link Arcs#INFINITE} against a one-way street. A time is
     * the difference of two rounded times from the tail, so that the costs of an edge's pieces add up exactly.
     *
     * @param from the start, in millimetres from the edge's tail
     * @param to the end, likewise
     */
    private long cost(int edge, int from, int to) {
        if (from == to) {
            return 0;
        }
        int speed = (from < to) == metric.isToSite() ? graph.forward()[edge] : graph.backward()[edge];
        if (speed == 0) {
            return Arcs.INFINITE;
        }
        return metric.isTime()
                ? Math.abs(to * MICROSECONDS_PER_MILLIMETRE / speed - from * MICROSECONDS_PER_MILLIMETRE / speed)
                : Math.abs(to - from);
    }

    /** Gives each end of the point's edge that a route from the point can go to, with the cost. */
    void forEachExit(Snap point, CostConsumer consumer) {
        forEachEnd(point, true, consumer);
    }

    /** Gives each end of the site's edge that a route to the site can come from, with the cost. */
    void forEachEntry(Snap site, CostConsumer consumer) {
        forEachEnd(site, false, consumer);
    }

    private void forEachEnd(Snap snap, boolean leaves, CostConsumer consumer) {
        if (!snap.hasRoad()) {
            return;
        }
        int edge = snap.edge();
        int length = graph.lengths()[edge];
        long tail = leaves ? cost(edge, snap.along(), 0) : cost(edge, 0, snap.along());
        long head = leaves ? cost(edge, snap.along(), length) : cost(edge, length, snap.along());
        // A position at one end of the edge is that node. The other end is then reached by the graph's own arc.
        if (tail != Arcs.INFINITE && snap.along() < length) {
            consumer.accept(graph.tails()[edge], tail + walk(snap.leg()));
        }
        if (head != Arcs.INFINITE && snap.along() > 0) {
            consumer.accept(graph.heads()[edge], head + walk(snap.leg()));
        }
    }

    /** The cost of a straight line off the road, which is walked whatever the mode of travel. */
    long walk(double metres) {
        long millimetres = Math.round(1000 * metres);
        return metric.isTime() ? millimetres * MICROSECONDS_PER_MILLIMETRE / WALKING_SPEED : millimetres;
    }

    /** The part of the best route between two points that is off the road. Both must have a road. */
    long offRoad(Snap point, Snap site) {
        return Shortcuts.existsBetween(point, site)
                ? walk(Shortcuts.metresBetween(point, site))
                : walk(point.leg()) + walk(site.leg());
    }

    /** The routes to some sites that pass no node: along one edge, or wholly off the road. Thread-safe. */
    final class DirectRoutes {
        private final Snap[] sites;
        private final Arcs sitesOnEdge;
        private final Shortcuts shortcuts;

        DirectRoutes(Snap[] sites) {
            this.sites = sites;
            shortcuts = new Shortcuts(sites);
            sitesOnEdge = new Arcs(graph.edgeCount(), sink -> {
                for (int site = 0; site < sites.length; site++) {
                    if (sites[site].hasRoad()) {
                        sink.add(sites[site].edge(), site, walk(sites[site].leg()));
                    }
                }
            });
        }

        /** The positions of the sites that are on an edge, in rising order. */
        int[] along(int edge) {
            int[] positions = new int[sitesOnEdge.end(edge) - sitesOnEdge.first(edge)];
            Arrays.setAll(positions, at -> sites[sitesOnEdge.target(sitesOnEdge.first(edge) + at)].along());
            Arrays.sort(positions);
            return positions;
        }

        /** Gives the site and the cost of each such route from a point. A site may come twice. */
        void forEachFrom(Snap point, CostConsumer consumer) {
            if (!point.hasRoad()) {
                return;
            }
            for (int arc = sitesOnEdge.first(point.edge()); arc < sitesOnEdge.end(point.edge()); arc++) {
                int site = sitesOnEdge.target(arc);
                long onRoad = cost(point.edge(), point.along(), sites[site].along());
                if (onRoad != Arcs.INFINITE) {
                    consumer.accept(site, walk(point.leg()) + onRoad + sitesOnEdge.cost(arc));
                }
            }
            shortcuts.forEachFrom(point, site -> consumer.accept(site, offRoad(point, sites[site])));
        }
    }

    /** Converts a cost to minutes or metres. */
    double inUnits(long cost) {
        return cost == Arcs.INFINITE ? Double.POSITIVE_INFINITY : (double) cost / perUnit();
    }

    /** Converts minutes or metres to a cost, rounding down. One beyond any route is cut short, so that sums cannot overflow. */
    long fromUnits(double amount) {
        return (long) Math.min(BEYOND_ANY_ROUTE, amount * perUnit());
    }

    private double perUnit() {
        return metric.isTime() ? 60e6 : 1e3;
    }

    /** The strongly connected component of the point's edge; -1 for a point that is on no road. */
    int componentOf(Snap snap) {
        return snap.hasRoad() ? graph.components()[graph.tails()[snap.edge()]] : -1;
    }
}
