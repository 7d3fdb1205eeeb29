package org.flagstar.roads.internal.route;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * The sites, as the ends of searches that start at demand points. Each is an extra vertex, numbered after the nodes.
 * Thread-safe.
 */
final class Targets {
    final RouteCosts routeCosts;
    final Snap[] sites;
    final RouteCosts.DirectRoutes direct;

    private final int nodes;
    private final Arcs arcsToSites;
    private final Pool<Dijkstra> searches;

    Targets(RouteCosts routeCosts, Snap[] sites) {
        this.routeCosts = routeCosts;
        this.sites = sites;
        nodes = routeCosts.graph.nodeCount();
        arcsToSites = routeCosts.arcsTo(sites, false);
        direct = routeCosts.new DirectRoutes(sites);
        searches = new Pool<>(() -> routeCosts.newSearch(sites.length));
    }

    /** A point's nearest sites: exactly so many, or all that it can reach. */
    CostRow nearest(Snap point, int wanted) {
        Dijkstra search = searches.take();
        routeCosts.forEachExit(point, search::offer);
        direct.forEachFrom(point, (site, cost) -> search.offer(nodes + site, cost));
        CostRow row = search(search, Math.min(Math.max(1, wanted), sites.length));
        search.clear();
        searches.giveBack(search);
        return row;
    }

    private CostRow search(Dijkstra search, int wanted) {
        IntList found = new IntList();
        long checked = 0;
        for (int vertex = search.next(); vertex >= 0; vertex = search.next()) {
            if (found.size() >= wanted && search.finalBelow() > checked) {
                checked = search.finalBelow();
                int[] known = finalAmong(found, search, checked);
                if (known.length >= wanted) {
                    return rowOf(known, search, wanted == sites.length).first(wanted);
                }
            }
            if (vertex < nodes) {
                search.relax(vertex, routeCosts.towardsSite);
                search.relax(vertex, arcsToSites);
            } else {
                found.add(vertex - nodes);
            }
        }
        return rowOf(finalAmong(found, search, Arcs.INFINITE), search, true).first(wanted);
    }

    /** The sites that cost less than a limit, each once. */
    private int[] finalAmong(IntList found, Dijkstra search, long limit) {
        int[] known = found.toArray();
        Arrays.sort(known);
        int count = 0;
        for (int site : known) {
            if (search.cost(nodes + site) < limit && (count == 0 || known[count - 1] != site)) {
                known[count++] = site;
            }
        }
        return Arrays.copyOf(known, count);
    }

    private CostRow rowOf(int[] known, Dijkstra search, boolean isComplete) {
        double[] costs = new double[known.length];
        Arrays.setAll(costs, at -> routeCosts.inUnits(search.cost(nodes + known[at])));
        return CostRow.of(known, costs, known.length, isComplete ? Double.POSITIVE_INFINITY : Double.MAX_VALUE);
    }

    /** The sites that are within a limit of a point. */
    CostRow within(Snap point, long limit) {
        IntList found = new IntList();
        DoubleStream.Builder costs = DoubleStream.builder();
        forEachWithin(new Snap[] {point}, new long[1], limit, (site, cost) -> {
            found.add(site);
            costs.add(routeCosts.inUnits(cost));
        });
        return CostRow.of(found.toArray(), costs.build().toArray(), found.size(), Double.MAX_VALUE);
    }

    /**
     * Gives each site that is within a limit of some points, with the least cost from any of them. It takes one search.
     *
     * @param offsets what is added to the costs from each point
     */
    void forEachWithin(Snap[] points, long[] offsets, long limit, RouteCosts.CostConsumer consumer) {
        Dijkstra search = searches.take();
        for (int point = 0; point < points.length; point++) {
            long offset = offsets[point];
            routeCosts.forEachExit(points[point], (node, cost) -> search.offer(node, offset + cost));
        }
        search.run(routeCosts.towardsSite, limit);
        int firstSite = search.visitedCount();
        search.labelTargets(arcsToSites);
        for (int point = 0; point < points.length; point++) {
            long offset = offsets[point];
            direct.forEachFrom(points[point], (site, cost) -> search.lower(nodes + site, offset + cost));
        }
        for (int index = firstSite; index < search.visitedCount(); index++) {
            int vertex = search.visited(index);
            if (search.cost(vertex) <= limit) {
                consumer.accept(vertex - nodes, search.cost(vertex));
            }
        }
        search.clear();
        searches.giveBack(search);
    }
}
