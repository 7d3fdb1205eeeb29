package org.flagstar.roads.internal.route;

import org.flagstar.placement.internal.model.Distance;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * The network Voronoi diagram: the nearest site of every node, from one run of Dijkstra's algorithm that starts at all
 * the sites and follows arcs backwards. A tie goes to the lowest-numbered site.
 */
final class NetworkVoronoi {
    private final RouteCosts routeCosts;
    private final Snap[] sites;
    private final Dijkstra search;
    private final int[] owners;

    NetworkVoronoi(RouteCosts routeCosts, Snap[] sites) {
        this.routeCosts = routeCosts;
        this.sites = sites;
        search = new Dijkstra(routeCosts.graph.nodeCount());
        owners = new int[routeCosts.graph.nodeCount()];
        for (int site = 0; site < sites.length; site++) {
            int owner = site;
            routeCosts.forEachEntry(sites[site], (node, cost) -> claim(node, cost, owner));
        }
        Arcs arcs = routeCosts.towardsDemand;
        // Arc costs are positive, so all ties for a node have been seen by the time it is settled.
        for (int node = search.settleNext(); node >= 0; node = search.settleNext()) {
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

    /** Each point's nearest site: by way of either end of its edge, or by a route that passes no node. */
    Distance.Matches nearestSites(Snap[] points) {
        RouteCosts.DirectRoutes direct = routeCosts.new DirectRoutes(sites);
        Distance.Matches matches = new Distance.Matches(new int[points.length], new double[points.length]);
        for (int at = 0; at < points.length; at++) {
            Snap point = points[at];
            Best best = new Best();
            routeCosts.forEachExit(point, (node, cost) -> {
                if (search.cost(node) != Arcs.INFINITE) {
                    best.offer(owners[node], cost + search.cost(node));
                }
            });
            direct.forEachFrom(point, best::offer);
            matches.sites()[at] = best.site;
            matches.distances()[at] = routeCosts.inUnits(best.cost);
        }
        return matches;
    }

    private static final class Best {
        int site = -1;
        long cost = Arcs.INFINITE;

        void offer(int other, long otherCost) {
            if (otherCost < cost || (otherCost == cost && other < site)) {
                site = other;
                cost = otherCost;
            }
        }
    }
}
