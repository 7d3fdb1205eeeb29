package org.flagstar.roads.internal.route;

import org.flagstar.placement.internal.model.Distance;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * The network Voronoi diagram: the nearest site of every node, from one run of Dijkstra's algorithm that starts at all
 * the sites and follows arcs backwards. A tie goes to the lowest-numbered site. Immutable.
 */
final class NetworkVoronoi {
    private final RouteCosts routeCosts;
    private final Dijkstra search;
    private final int[] owners;
    private final RouteCosts.DirectRoutes direct;

    NetworkVoronoi(RouteCosts routeCosts, Snap[] sites) {
        this.routeCosts = routeCosts;
        search = routeCosts.newSearch(0);
        owners = new int[routeCosts.graph.nodeCount()];
        direct = routeCosts.new DirectRoutes(sites);
        for (int site = 0; site < sites.length; site++) {
            int owner = site;
            routeCosts.forEachEntry(sites[site], (node, cost) -> claim(node, cost, owner));
        }

        Arcs arcs = routeCosts.towardsDemand;
        for (int node = search.next(); node >= 0; node = search.next()) {
            for (int arc = arcs.first(node); arc < arcs.end(node); arc++) {
                claim(arcs.target(arc), search.cost(node) + arcs.cost(arc), owners[node]);
            }
        }
    }

    private void claim(int node, long cost, int site) {
        if (search.lower(node, cost) || (cost == search.cost(node) && site < owners[node])) {
            owners[node] = site;
            search.enqueue(node);
        }
    }

    Distance.Matches nearestSites(Snap[] points) {
        Distance.Matches matches = new Distance.Matches(new int[points.length], new double[points.length]);
        for (int at = 0; at < points.length; at++) {
            Nearest nearest = nearestTo(points[at]);
            matches.sites()[at] = nearest.site;
            matches.distances()[at] = routeCosts.inUnits(nearest.cost);
        }
        return matches;
    }

    /** A point's nearest site: by way of either end of its edge, or by a route that passes no node. */
    Nearest nearestTo(Snap point) {
        Nearest nearest = new Nearest();
        routeCosts.forEachExit(point, nearest);
        direct.forEachFrom(point, nearest::offer);
        return nearest;
    }

    /** The positions of the sites that are on an edge, in millimetres from its tail, in rising order. */
    int[] sitesAlong(int edge) {
        return direct.along(edge);
    }

    /** A site, or -1, and the cost to it. */
    final class Nearest implements RouteCosts.CostConsumer {
        int site = -1;
        long cost = Arcs.INFINITE;

        /** Offers the site that is nearest to a node, given the cost to that node. */
        @Override
        public void accept(int node, long toNode) {
            if (search.cost(node) != Arcs.INFINITE) {
                offer(owners[node], toNode + search.cost(node));
            }
        }

        private void offer(int other, long otherCost) {
            if (otherCost < cost || (otherCost == cost && other < site)) {
                site = other;
                cost = otherCost;
            }
        }
    }
}
