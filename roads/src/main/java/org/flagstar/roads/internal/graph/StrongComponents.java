package org.flagstar.roads.internal.graph;

import java.util.Arrays;

/**
 * Keeps points from being snapped to fragments of road that are cut off from the rest, as behind a gate or at the edge
 * of an extract. It finds the strongly connected components by Kosaraju's algorithm, and excludes the small ones. Lower
 * thresholds admit smaller islands, but also more fragments.
 */
public final class StrongComponents {
    /** A component with this much road and enough edges is kept, however large the others are. */
    private static final long LARGE_LENGTH_MM = 5_000_000;

    /** This excludes a forest track, which is long but has few edges. */
    private static final int LARGE_EDGE_COUNT = 50;

    /** A component that has this share of the longest one's road is kept too, which matters in a small file. */
    private static final double MIN_SHARE_OF_LONGEST = 0.25;

    private StrongComponents() {}

    /** Labels a new graph's components, and zeroes the snap radius of edges in small components or between two. */
    public static void labelAndExcludeSmall(RoadGraph graph) {
        NodeOrder.sort(graph);
        label(graph);
        int[] labels = graph.components();
        long[] lengths = new long[graph.nodeCount()];
        int[] edges = new int[graph.nodeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int component = labels[graph.tails()[edge]];
            if (component != labels[graph.heads()[edge]]) {
                graph.snapRadii()[edge] = 0;
            } else if (graph.snapRadii()[edge] > 0) {
                lengths[component] += graph.lengths()[edge];
                edges[component]++;
            }
        }
        long longest = Arrays.stream(lengths).max().orElse(0);
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int component = labels[graph.tails()[edge]];
            boolean isLarge = lengths[component] >= LARGE_LENGTH_MM && edges[component] >= LARGE_EDGE_COUNT;
            if (!isLarge && (double) lengths[component] < MIN_SHARE_OF_LONGEST * (double) longest) {
                graph.snapRadii()[edge] = 0;
            }
        }
    }

    /** Labels each component with the number of one of its nodes. */
    private static void label(RoadGraph graph) {
        Arcs out = new Arcs(graph.nodeCount(), sink -> {
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                sink.add(graph.tails()[edge], graph.heads()[edge], graph.forward()[edge] > 0 ? 0 : Arcs.INFINITE);
                sink.add(graph.heads()[edge], graph.tails()[edge], graph.backward()[edge] > 0 ? 0 : Arcs.INFINITE);
            }
        });
        Arcs in = out.reversed();
        int[] labels = graph.components();
        Arrays.fill(labels, -1);
        int[] stack = new int[labels.length];
        for (int root : reversePostorder(out, labels.length)) {
            int depth = 0;
            if (labels[root] < 0) {
                labels[root] = root;
                stack[depth++] = root;
            }
            while (depth > 0) {
                int node = stack[--depth];
                for (int arc = in.first(node); arc < in.end(node); arc++) {
                    if (labels[in.target(arc)] < 0) {
                        labels[in.target(arc)] = root;
                        stack[depth++] = in.target(arc);
                    }
                }
            }
        }
    }

    private static int[] reversePostorder(Arcs out, int nodes) {
        int[] order = new int[nodes];
        int unfinished = nodes;
        int[] nextArcs = new int[nodes];
        Arrays.setAll(nextArcs, out::first);
        boolean[] isSeen = new boolean[nodes];
        int[] path = new int[nodes];
        for (int root = 0; root < nodes; root++) {
            int depth = 0;
            if (!isSeen[root]) {
                isSeen[root] = true;
                path[depth++] = root;
            }
            while (depth > 0) {
                int node = path[depth - 1];
                if (nextArcs[node] == out.end(node)) {
                    order[--unfinished] = path[--depth];
                    continue;
                }
                int next = out.target(nextArcs[node]++);
                if (!isSeen[next]) {
                    isSeen[next] = true;
                    path[depth++] = next;
                }
            }
        }
        return order;
    }
}
