package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * Each row is a search from its point, which stops when it has met enough sites. The sites are vertices that are numbered
 * after the nodes, so they are settled in the order that a row wants.
 */
final class RoadRows implements CostRows {
    private final RoadLegs legs;
    private final Snap[] points;
    private final Snap[] sites;
    private final int nodes;
    private final Arcs lastLegs;
    private final Arcs neighbours;
    private final Queue<Dijkstra> idle = new ConcurrentLinkedQueue<>();
    private double longest = Double.NaN;

    RoadRows(RoadLegs legs, Snap[] points, Snap[] sites) {
        this.legs = legs;
        this.points = points;
        this.sites = sites;
        nodes = legs.graph.nodeCount();
        lastLegs = new Arcs(nodes, sink -> {
            for (int site = 0; site < sites.length; site++) {
                int vertex = legs.graph.nodeCount() + site;
                legs.arrive(sites[site], (node, cost) -> sink.add(node, vertex, cost));
            }
        });
        neighbours = legs.sitesByEdge(sites);
    }

    @Override
    public CostRow nearest(int point, int wanted) {
        return rowOf(points[point], wanted);
    }

    private CostRow rowOf(Snap point, int wanted) {
        if (!point.isOnRoad()) {
            return new CostRow(new int[0], new double[0], true);
        }
        Dijkstra search = idle.poll();
        search = search == null ? new Dijkstra(nodes + sites.length) : search;
        legs.leave(point, search::offer);
        for (int arc = neighbours.first(point.edge()); arc < neighbours.end(point.edge()); arc++) {
            int site = neighbours.target(arc);
            search.offer(nodes + site, legs.cost(point.edge(), point.along(), sites[site].along()));
        }
        CostRow row = collect(search, Math.min(Math.max(1, wanted), sites.length));
        search.clear();
        idle.add(search);
        return row;
    }

    private CostRow collect(Dijkstra search, int wanted) {
        int[] found = new int[wanted];
        double[] costs = new double[wanted];
        int count = 0;
        while (count < wanted) {
            int vertex = search.settle();
            if (vertex < 0) {
                return new CostRow(Arrays.copyOf(found, count), Arrays.copyOf(costs, count), true);
            }
            if (vertex < nodes) {
                search.relax(vertex, legs.towardsSite);
                search.relax(vertex, lastLegs);
            } else {
                found[count] = vertex - nodes;
                costs[count++] = legs.inUnits(search.cost(vertex));
            }
        }
        return new CostRow(found, costs, wanted == sites.length);
    }

    /** No route is longer than one by way of the first point in the same network. */
    @Override
    public synchronized double longest() {
        if (Double.isNaN(longest)) {
            Map<Integer, List<Snap>> byNetwork = Arrays.stream(points)
                    .filter(Snap::isOnRoad)
                    .collect(Collectors.groupingBy(legs::networkOf, TreeMap::new, Collectors.toList()));
            longest = 0;
            for (List<Snap> joined : byNetwork.values()) {
                Snap hub = joined.get(0);
                double[] toHub = new Catchments(legs, new Snap[] {hub})
                        .match(joined.toArray(Snap[]::new))
                        .distances();
                double byHub =
                        greatest(toHub) + greatest(rowOf(hub, sites.length).costs());
                longest = Math.max(longest, byHub + 2 * Math.ulp(byHub));
            }
        }
        return longest;
    }

    private static double greatest(double[] costs) {
        return Arrays.stream(costs).max().orElse(0);
    }
}
