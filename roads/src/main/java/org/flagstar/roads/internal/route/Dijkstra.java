package org.flagstar.roads.internal.route;

import java.util.Arrays;
import org.flagstar.roads.internal.graph.Arcs;

/**
 * The distance labels and the queue of a shortest-path search. Not thread-safe.
 *
 * <p>The queue is an array of buckets, each about as wide as a short arc (Dial, 1969; Meyer and Sanders, 2003). That is
 * several times faster than a heap. Vertices come in no order within a bucket, so one may come again with a lower cost,
 * and only the labels below {@link #finalBelow} are final. Clearing takes time only for the vertices that were visited.
 */
final class Dijkstra {
    /** Costs beyond the last bucket share it, which is slower but still correct. */
    private static final int LAST_BUCKET = (1 << 20) - 1;

    private static final int NONE = -1;

    private final long[] costs;
    private final int bucketBits;
    private int[] visited = new int[64];
    private int visitedCount;

    /** The first entry of each bucket. */
    private int[] heads = {NONE};

    private int bucket;
    private int highestBucket;

    /** The entries that were taken from the current bucket together, and are yet to be scanned. */
    private int batch = NONE;

    // The entries, as linked lists. One whose vertex has since got a lower cost is skipped.
    private long[] keys = new long[64];
    private int[] vertices = new int[64];
    private int[] successors = new int[64];
    private int entryCount;
    private int firstFree = NONE;

    /** Prepares a search whose buckets are 2 to the power of {@code bucketBits} wide. */
    Dijkstra(int vertexCount, int bucketBits) {
        this.bucketBits = bucketBits;
        costs = new long[vertexCount];
        Arrays.fill(costs, Arcs.INFINITE);
    }

    void clear() {
        while (visitedCount > 0) {
            costs[visited[--visitedCount]] = Arcs.INFINITE;
        }
        Arrays.fill(heads, bucket, highestBucket + 1, NONE);
        bucket = 0;
        highestBucket = 0;
        batch = NONE;
        entryCount = 0;
        firstFree = NONE;
    }

    /** The least cost found so far; {@link Arcs#INFINITE} if there is none. */
    long cost(int vertex) {
        return costs[vertex];
    }

    /** How many vertices have a label. */
    int visitedCount() {
        return visitedCount;
    }

    /** The vertices that have a label, in the order in which they got one. */
    int visited(int index) {
        return visited[index];
    }

    /** No label below this will change any more. */
    long finalBelow() {
        return (long) bucket << bucketBits;
    }

    /** Lowers a vertex's label without queuing it, and returns whether that was an improvement. */
    boolean lower(int vertex, long cost) {
        long known = costs[vertex];
        if (cost >= known) {
            return false;
        }
        if (known == Arcs.INFINITE) {
            if (visitedCount == visited.length) {
                visited = Arrays.copyOf(visited, 2 * visitedCount);
            }
            visited[visitedCount++] = vertex;
        }
        costs[vertex] = cost;
        return true;
    }

    /** Lowers a vertex's label and queues it, if that is an improvement. */
    void offer(int vertex, long cost) {
        if (lower(vertex, cost)) {
            enqueue(vertex);
        }
    }

    /** Queues a vertex, whose cost must not be below that of the last one taken. */
    void enqueue(int vertex) {
        int own = (int) Math.min(LAST_BUCKET, costs[vertex] >> bucketBits);
        if (own > highestBucket) {
            raiseHighestBucket(own);
        }
        int entry = firstFree;
        if (entry == NONE) {
            entry = newEntry();
        } else {
            firstFree = successors[entry];
        }
        keys[entry] = costs[vertex];
        vertices[entry] = vertex;
        successors[entry] = heads[own];
        heads[own] = entry;
    }

    private void raiseHighestBucket(int highest) {
        highestBucket = highest;
        int known = heads.length;
        if (highest >= known) {
            heads = Arrays.copyOf(heads, 2 * highest);
            Arrays.fill(heads, known, heads.length, NONE);
        }
    }

    private int newEntry() {
        if (entryCount == keys.length) {
            keys = Arrays.copyOf(keys, 2 * entryCount);
            vertices = Arrays.copyOf(vertices, 2 * entryCount);
            successors = Arrays.copyOf(successors, 2 * entryCount);
        }
        return entryCount++;
    }

    /** Takes a vertex from the lowest bucket; -1 if the queue is empty. */
    int next() {
        while (true) {
            // Taking a bucket's entries in batches bounds how often a vertex comes again, as in Bellman and Ford's
            // method.
            while (batch == NONE) {
                batch = heads[bucket];
                heads[bucket] = NONE;
                if (batch == NONE) {
                    if (bucket == highestBucket) {
                        return -1;
                    }
                    bucket++;
                }
            }
            int entry = batch;
            batch = successors[entry];
            successors[entry] = firstFree;
            firstFree = entry;
            if (keys[entry] == costs[vertices[entry]]) {
                return vertices[entry];
            }
        }
    }

    /** Relaxes the arcs that leave a vertex. */
    void relax(int vertex, Arcs arcs) {
        long cost = costs[vertex];
        for (int arc = arcs.first(vertex), end = arcs.end(vertex); arc < end; arc++) {
            offer(arcs.target(arc), cost + arcs.cost(arc));
        }
    }

    /** Runs until the queue is empty, without going on from the vertices that cost more than a limit. */
    void run(Arcs arcs, long limit) {
        for (int vertex = next(); vertex >= 0; vertex = next()) {
            if (costs[vertex] <= limit) {
                relax(vertex, arcs);
            }
        }
    }

    /** The same, where the limit is on the sum of a vertex's labels in this search and in a finished one. */
    void run(Arcs arcs, long limit, Dijkstra other) {
        for (int vertex = next(); vertex >= 0; vertex = next()) {
            if (costs[vertex] <= limit - other.costs[vertex]) {
                relax(vertex, arcs);
            }
        }
    }

    /** Labels the targets of the arcs that leave the vertices visited so far. The targets are not queued. */
    void labelTargets(Arcs arcs) {
        for (int index = 0, count = visitedCount; index < count; index++) {
            int vertex = visited[index];
            for (int arc = arcs.first(vertex), end = arcs.end(vertex); arc < end; arc++) {
                lower(arcs.target(arc), costs[vertex] + arcs.cost(arc));
            }
        }
    }
}
