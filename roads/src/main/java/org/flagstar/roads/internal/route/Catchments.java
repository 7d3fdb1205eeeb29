package org.flagstar.roads.internal.route;

import org.flagstar.placement.internal.model.Distance;
import org.flagstar.roads.internal.graph.Arcs;

/** Every node's nearest site, from one search that spreads from all the sites at once. */
final class Catchments {
    private final RoadLegs legs;
    private final Snap[] sites;
    private final Dijkstra search;
    private final int[] owners;

    Catchments(RoadLegs legs, Snap[] sites) {
        this.legs = legs;
        this.sites = sites;
        search = new Dijkstra(legs.graph.nodeCount());
        owners = new int[legs.graph.nodeCount()];
        for (int site = 0; site < sites.length; site++) {
            int owner = site;
            legs.arrive(sites[site], (node, cost) -> claim(node, cost, owner));
        }
        Arcs arcs = legs.towardsDemand;
        // No arc is free, so a node has had all its equal claims when it is settled.
        for (int node = search.settle(); node >= 0; node = search.settle()) {
            for (int arc = arcs.first(node); arc < arcs.end(node); arc++) {
                claim(arcs.target(arc), search.cost(node) + arcs.cost(arc), owners[node]);
            }
        }
    }

    private void claim(int node, long cost, int site) {
        if (search.offer(node, cost) || (cost == search.cost(node) && site < owners[node])) {
            owners[node] = site;
        }
    }

    Distance.Matches match(Snap[] points) {
        Arcs neighbours = legs.sitesByEdge(sites);
        Distance.Matches matches = new Distance.Matches(new int[points.length], new double[points.length]);
        for (int at = 0; at < points.length; at++) {
            Snap point = points[at];
            Best best = new Best();
            legs.leave(point, (node, cost) -> {
                if (search.cost(node) != Arcs.CLOSED) {
                    best.offer(owners[node], cost + search.cost(node));
                }
            });
            if (point.isOnRoad()) {
                for (int arc = neighbours.first(point.edge()); arc < neighbours.end(point.edge()); arc++) {
                    int site = neighbours.target(arc);
                    best.offer(site, legs.cost(point.edge(), point.along(), sites[site].along()));
                }
            }
            matches.sites()[at] = best.site;
            matches.distances()[at] = legs.inUnits(best.cost);
        }
        return matches;
    }

    private static final class Best {
        int site = -1;
        long cost = Arcs.CLOSED;

        void offer(int other, long otherCost) {
            if (otherCost < cost || (otherCost == cost && other < site)) {
                site = other;
                cost = otherCost;
            }
        }
    }
}
