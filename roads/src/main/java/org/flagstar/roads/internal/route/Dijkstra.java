package org.flagstar.roads.internal.route;

import java.util.Arrays;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * The labels and the heap of a shortest-path search. Vertices are settled by cost, and then by number. Starting again
 * takes time only for those that were reached. For one thread at a time.
 */
final class Dijkstra {
    private final long[] costs;
    private int[] reached = new int[64];
    private int reachedCount;

    /** A binary heap, in which an entry that has been bettered is passed over when it comes up. */
    private long[] keys = new long[64];

    private int[] vertices = new int[64];
    private int size;

    Dijkstra(int vertexCount) {
        costs = new long[vertexCount];
        Arrays.fill(costs, Arcs.CLOSED);
    }

    void clear() {
        while (reachedCount > 0) {
            costs[reached[--reachedCount]] = Arcs.CLOSED;
        }
        size = 0;
    }

    /** The least so far; {@link Arcs#CLOSED} if the vertex has not been reached. */
    long cost(int vertex) {
        return costs[vertex];
    }

    /** Says whether the cost is the vertex's least so far. */
    boolean offer(int vertex, long cost) {
        if (cost >= costs[vertex]) {
            return false;
        }
        if (costs[vertex] == Arcs.CLOSED) {
            reached = reachedCount < reached.length ? reached : Arrays.copyOf(reached, 2 * reachedCount);
            reached[reachedCount++] = vertex;
        }
        costs[vertex] = cost;
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            vertices = Arrays.copyOf(vertices, 2 * size);
        }
        rise(size++, cost, vertex);
        return true;
    }

    /** Offers the far ends of a settled vertex's arcs. */
    void relax(int vertex, Arcs arcs) {
        for (int arc = arcs.first(vertex), end = arcs.end(vertex); arc < end; arc++) {
            offer(arcs.target(arc), costs[vertex] + arcs.cost(arc));
        }
    }

    /** The next vertex whose cost is final; -1 if no more can be reached. */
    int settle() {
        while (size > 0) {
            int vertex = vertices[0];
            boolean isCurrent = keys[0] == costs[vertex];
            size--;
            int gap = 0;
            for (int child = 1; child < size; child = 2 * gap + 1) {
                child += child + 1 < size && isBefore(keys[child + 1], vertices[child + 1], child) ? 1 : 0;
                move(child, gap);
                gap = child;
            }
            rise(gap, keys[size], vertices[size]);
            if (isCurrent) {
                return vertex;
            }
        }
        return -1;
    }

    private void rise(int from, long key, int vertex) {
        int gap = from;
        while (gap > 0 && isBefore(key, vertex, (gap - 1) / 2)) {
            move((gap - 1) / 2, gap);
            gap = (gap - 1) / 2;
        }
        keys[gap] = key;
        vertices[gap] = vertex;
    }

    private boolean isBefore(long key, int vertex, int entry) {
        return key < keys[entry] || (key == keys[entry] && vertex < vertices[entry]);
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        vertices[to] = vertices[from];
    }
}
