package org.flagstar.roads.internal.graph;

import java.util.Arrays;

/**
 * Tells networks from scraps: the bits of road behind a gate, at the end of a one-way street or at the edge of an
 * extract. Both are strongly connected components, found by Kosaraju's two searches, and a network is a long one.
 */
public final class Scraps {
    /** In millimetres: so much road is a network, however large the rest, if it has enough edges too. */
    private static final long ENOUGH_LENGTH = 5_000_000;

    /** A forest track is long, but has few. */
    private static final int ENOUGH_EDGES = 50;

    /** In a small file, so is this share of the longest. */
    private static final double ENOUGH_SHARE = 0.25;

    private Scraps() {}

    /** Fills in a new graph's networks, and takes the reach from every edge that lies in none. */
    public static void mark(RoadGraph graph) {
        label(graph);
        int[] networks = graph.networks();
        long[] lengths = new long[graph.nodeCount()];
        int[] edges = new int[graph.nodeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int network = networks[graph.tails()[edge]];
            if (network != networks[graph.heads()[edge]]) {
                graph.reaches()[edge] = 0;
            } else if (graph.reaches()[edge] > 0) {
                lengths[network] += graph.lengths()[edge];
                edges[network]++;
            }
        }
        long longest = Arrays.stream(lengths).max().orElse(0);
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int network = networks[graph.tails()[edge]];
            boolean isLarge = lengths[network] >= ENOUGH_LENGTH && edges[network] >= ENOUGH_EDGES;
            if (!isLarge && (double) lengths[network] < ENOUGH_SHARE * (double) longest) {
                graph.reaches()[edge] = 0;
            }
        }
    }

    /** A component's number is that of one of its nodes. */
    private static void label(RoadGraph graph) {
        Arcs out = new Arcs(graph.nodeCount(), sink -> {
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                sink.add(graph.tails()[edge], graph.heads()[edge], graph.forward()[edge] > 0 ? 0 : Arcs.CLOSED);
                sink.add(graph.heads()[edge], graph.tails()[edge], graph.backward()[edge] > 0 ? 0 : Arcs.CLOSED);
            }
        });
        Arcs in = out.reversed();
        int[] labels = graph.networks();
        Arrays.fill(labels, -1);
        int[] stack = new int[labels.length];
        for (int root : lastFinishedFirst(out, labels.length)) {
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

    private static int[] lastFinishedFirst(Arcs out, int nodes) {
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
