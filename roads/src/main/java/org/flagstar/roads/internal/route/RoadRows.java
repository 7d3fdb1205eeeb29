package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * Rows of the cost matrix, computed on demand. A row is one run of Dijkstra's algorithm from a demand point, which
 * stops when enough sites are settled. Sites are extra vertices numbered after the nodes, so they are settled in the
 * order that a row needs: by cost, and then by index.
 */
final class RoadRows implements CostRows {
    private final RouteCosts routeCosts;
    private final Snap[] points;
    private final Snap[] sites;
    private final int nodes;
    private final Arcs arcsToSites;
    private final RouteCosts.DirectRoutes direct;
    private final Queue<Dijkstra> searchPool = new ConcurrentLinkedQueue<>();
    /** Computed on first use. */
    private double longest = Double.NaN;

    RoadRows(RouteCosts routeCosts, Snap[] points, Snap[] sites) {
        this.routeCosts = routeCosts;
        this.points = points;
        this.sites = sites;
        nodes = routeCosts.graph.nodeCount();
        arcsToSites = new Arcs(nodes, sink -> {
            for (int site = 0; site < sites.length; site++) {
                int vertex = routeCosts.graph.nodeCount() + site;
                routeCosts.forEachEntry(sites[site], (node, cost) -> sink.add(node, vertex, cost));
            }
        });
        direct = routeCosts.new DirectRoutes(sites);
    }

    @Override
    public CostRow nearest(int point, int wanted) {
        return rowOf(points[point], wanted);
    }

    private CostRow rowOf(Snap point, int wanted) {
        if (!point.hasRoad()) {
            return new CostRow(new int[0], new double[0], true);
        }
        Dijkstra search = Objects.requireNonNullElseGet(searchPool.poll(), () -> new Dijkstra(nodes + sites.length));
        routeCosts.forEachExit(point, search::offer);
        direct.forEachFrom(point, (site, cost) -> search.offer(nodes + site, cost));
        CostRow row = collect(search, Math.min(Math.max(1, wanted), sites.length));
        search.clear();
        searchPool.add(search);
        return row;
    }

    private CostRow collect(Dijkstra search, int wanted) {
        int[] found = new int[wanted];
        double[] costs = new double[wanted];
        int count = 0;
        while (count < wanted) {
            int vertex = search.settleNext();
            if (vertex < 0) {
                return new CostRow(Arrays.copyOf(found, count), Arrays.copyOf(costs, count), true);
            }
            if (vertex < nodes) {
                search.relax(vertex, routeCosts.towardsSite);
                search.relax(vertex, arcsToSites);
            } else {
                found[count] = vertex - nodes;
                costs[count++] = routeCosts.inUnits(search.cost(vertex));
            }
        }
        return new CostRow(found, costs, wanted == sites.length);
    }

    /**
     * An upper bound on every finite cost. By the triangle inequality, no route is longer than one by way of the spot
     * where the first demand point of the same strongly connected component joins the road. Nor is a shortcut, which is
     * at most its point's leg.
     */
    @Override
    public synchronized double longest() {
        if (Double.isNaN(longest)) {
            Map<Integer, List<Snap>> byComponent = Arrays.stream(points)
                    .filter(Snap::hasRoad)
                    .collect(Collectors.groupingBy(routeCosts::componentOf, TreeMap::new, Collectors.toList()));
            longest = 0;
            for (List<Snap> members : byComponent.values()) {
                Snap hub = members.get(0).withoutLeg();
                double[] toHub = new NetworkVoronoi(routeCosts, new Snap[] {hub})
                        .nearestSites(members.toArray(Snap[]::new))
                        .distances();
                double byHub = max(toHub) + max(rowOf(hub, sites.length).costs());
                longest = Math.max(longest, byHub + 2 * Math.ulp(byHub));
            }
        }
        return longest;
    }

    private static double max(double[] costs) {
        return Arrays.stream(costs).max().orElse(0);
    }
}
