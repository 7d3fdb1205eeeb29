package org.flagstar.roads.internal.route;

import org.flagstar.roads.internal.graph.Arcs;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * What the parts of a route cost. Every route is taken from the demand to the site: for travel the other way, the streets
 * are turned round. Costs are whole microseconds or millimetres, so a sum is the same in whatever order it is made.
 */
final class RoadLegs {
    private static final long MICROSECONDS_PER_MILLIMETRE = 3600; // At 1 km/h.

    final RoadGraph graph;
    final Arcs towardsSite;
    final Arcs towardsDemand;
    private final Measure measure;

    /** Takes a node and a cost. */
    interface End {
        void at(int node, long cost);
    }

    RoadLegs(RoadGraph graph, Measure measure) {
        this.graph = graph;
        this.measure = measure;
        towardsSite = new Arcs(graph.nodeCount(), sink -> {
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                sink.add(graph.tails()[edge], graph.heads()[edge], cost(edge, 0, graph.lengths()[edge]));
                sink.add(graph.heads()[edge], graph.tails()[edge], cost(edge, graph.lengths()[edge], 0));
            }
        });
        towardsDemand = towardsSite.reversed();
    }

    /** Between two places along an edge; {@link Arcs#CLOSED} against a one-way street. */
    long cost(int edge, int from, int to) {
        if (from == to) {
            return 0;
        }
        int speed = (from < to) == measure.isToSite() ? graph.forward()[edge] : graph.backward()[edge];
        if (speed == 0) {
            return Arcs.CLOSED;
        }
        return measure.isTime()
                ? Math.abs(to * MICROSECONDS_PER_MILLIMETRE / speed - from * MICROSECONDS_PER_MILLIMETRE / speed)
                : Math.abs(to - from);
    }

    /** The nodes that a route from a point of demand may reach first. */
    void leave(Snap point, End end) {
        ends(point, true, end);
    }

    /** The nodes that a route to a site may pass last. */
    void arrive(Snap site, End end) {
        ends(site, false, end);
    }

    private void ends(Snap snap, boolean leaves, End end) {
        if (!snap.isOnRoad()) {
            return;
        }
        int edge = snap.edge();
        int length = graph.lengths()[edge];
        long tail = leaves ? cost(edge, snap.along(), 0) : cost(edge, 0, snap.along());
        long head = leaves ? cost(edge, snap.along(), length) : cost(edge, length, snap.along());
        if (tail != Arcs.CLOSED && snap.along() < length) {
            end.at(graph.tails()[edge], tail);
        }
        if (head != Arcs.CLOSED && snap.along() > 0) {
            end.at(graph.heads()[edge], head);
        }
    }

    /** From each edge to the sites on it, for the routes that pass no node. */
    Arcs sitesByEdge(Snap[] sites) {
        return new Arcs(graph.edgeCount(), sink -> {
            for (int site = 0; site < sites.length; site++) {
                if (sites[site].isOnRoad()) {
                    sink.add(sites[site].edge(), site, 0);
                }
            }
        });
    }

    /** In minutes or metres. */
    double inUnits(long cost) {
        return cost == Arcs.CLOSED ? Double.POSITIVE_INFINITY : (double) cost / (measure.isTime() ? 60e6 : 1e3);
    }

    /** -1 for a point that is on no road. */
    int networkOf(Snap snap) {
        return snap.isOnRoad() ? graph.networks()[graph.tails()[snap.edge()]] : -1;
    }
}
