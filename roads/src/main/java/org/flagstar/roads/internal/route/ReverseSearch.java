package org.flagstar.roads.internal.route;

import java.util.Arrays;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * Finds the demand points that have a site within their own radius, by a search backwards from that site. It is for
 * sites that are far fewer than the points. Thread-safe.
 *
 * <p>One search from all the points first gives each node the most radius that any point has left on reaching it. The
 * search from a site ends at the nodes that are farther from it than that, and so visits no more than it must.
 */
final class ReverseSearch {
    private final RouteCosts routeCosts;
    private final Snap[] sites;
    private final long[] radii;
    private final long greatestRadius;

    /** Each node's label is the greatest radius, less the most that is left there. */
    private final Dijkstra used;

    private final Arcs arcsToPoints;
    private final Arcs directFromSites;
    private final Pool<Dijkstra> searches;

    /** Prepares the searches. A point with a negative radius is never found. */
    ReverseSearch(Targets targets, Snap[] points, long[] radii) {
        this.radii = radii;
        routeCosts = targets.routeCosts;
        sites = targets.sites;
        greatestRadius = Math.max(0, Arrays.stream(radii).max().orElse(0));
        Snap[] sought = new Snap[points.length];
        Arrays.setAll(sought, point -> radii[point] < 0 ? Snap.NONE : points[point]);

        used = routeCosts.newSearch(0);
        for (int point = 0; point < sought.length; point++) {
            long lacking = greatestRadius - radii[point];
            routeCosts.forEachExit(sought[point], (node, cost) -> used.offer(node, lacking + cost));
        }
        used.run(routeCosts.towardsSite, greatestRadius);

        int nodes = routeCosts.graph.nodeCount();
        arcsToPoints = routeCosts.arcsTo(sought, true);
        directFromSites = new Arcs(sites.length, sink -> {
            for (int point = 0; point < sought.length; point++) {
                int vertex = nodes + point;
                targets.direct.forEachFrom(sought[point], (site, cost) -> sink.add(site, vertex, cost));
            }
        });
        searches = new Pool<>(() -> routeCosts.newSearch(points.length));
    }

    /** Gives each point that has the site within its radius, with the cost. */
    void forEachPointOf(int site, RouteCosts.CostConsumer consumer) {
        Dijkstra search = searches.take();
        routeCosts.forEachEntry(sites[site], search::offer);
        search.run(routeCosts.towardsDemand, greatestRadius, used);
        int firstPoint = search.visitedCount();
        search.labelTargets(arcsToPoints);
        for (int arc = directFromSites.first(site); arc < directFromSites.end(site); arc++) {
            search.lower(directFromSites.target(arc), directFromSites.cost(arc));
        }

        int nodes = routeCosts.graph.nodeCount();
        for (int index = firstPoint; index < search.visitedCount(); index++) {
            int vertex = search.visited(index);
            if (search.cost(vertex) <= radii[vertex - nodes]) {
                consumer.accept(vertex - nodes, search.cost(vertex));
            }
        }
        search.clear();
        searches.giveBack(search);
    }
}
