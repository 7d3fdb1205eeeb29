package org.flagstar.placement.internal.discrete.capacity;

import java.util.Arrays;

/** Pairs of numbers in a binary heap, with the cheapest on top. Most often a pair is a move of load from one arc of a row to another. */
final class MoveHeap {
    private double[] costs = new double[4];
    private long[] arcs = new long[4];
    private int size;

    void add(double cost, int from, int to) {
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, 2 * size);
            arcs = Arrays.copyOf(arcs, 2 * size);
        }
        int at = size++;
        for (; at > 0 && costs[(at - 1) / 2] > cost; at = (at - 1) / 2) {
            costs[at] = costs[(at - 1) / 2];
            arcs[at] = arcs[(at - 1) / 2];
        }
        costs[at] = cost;
        arcs[at] = (long) from << Integer.SIZE | to;
    }

    /** Drops moves from the top whose first arc has no flow left, and says whether any remains. */
    boolean hasMove(double[] flows) {
        while (size > 0 && flows[from()] == 0) {
            drop();
        }
        return size > 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    void drop() {
        size--;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && costs[child + 1] < costs[child] ? 1 : 0;
            if (costs[child] >= costs[size]) {
                break;
            }
            costs[at] = costs[child];
            arcs[at] = arcs[child];
            at = child;
        }
        costs[at] = costs[size];
        arcs[at] = arcs[size];
    }

    double cost() {
        return costs[0];
    }

    int from() {
        return (int) (arcs[0] >>> Integer.SIZE);
    }

    int to() {
        return (int) arcs[0];
    }
}
