package org.flagstar.roads.internal.route;

import org.flagstar.roads.internal.graph.Arcs;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * The costs of the parts of a route: whole edges, and at each end a part of an edge and the straight leg off the road.
 * Routes are always searched as from the demand to the site; for travel the other way, the two speeds of each edge are
 * swapped. Costs are whole microseconds or millimetres, so sums do not depend on their order.
 */
final class RouteCosts {
    private static final long MICROSECONDS_PER_MILLIMETRE = 3_600_000; // At 1 metre an hour.
    private static final int WALKING_SPEED = RoadGraph.speedOf(5);

    final RoadGraph graph;
    final Arcs towardsSite;
    final Arcs towardsDemand;
    private final RouteMetric metric;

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
        return cost == Arcs.INFINITE ? Double.POSITIVE_INFINITY : (double) cost / (metric.isTime() ? 60e6 : 1e3);
    }

    /** The strongly connected component of the point's edge; -1 for a point that is on no road. */
    int componentOf(Snap snap) {
        return snap.hasRoad() ? graph.components()[graph.tails()[snap.edge()]] : -1;
    }
}
