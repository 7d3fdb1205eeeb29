package org.flagstar.placement.internal.discrete.interchange;

import java.util.function.IntFunction;

/**
 * The term of an {@link Interchange} that charges a penalty for each pair of open candidates that are in conflict. A
 * candidate pays it as an opening cost, once for each of its open neighbours. Not thread-safe.
 */
final class ConflictPenalty {
    private static final int[] NO_NEIGHBOURS = {};

    final double penalty;
    private final IntFunction<int[]> graph;
    private final int[] openNeighbours;
    private int pairs;

    ConflictPenalty(int candidates, IntFunction<int[]> graph, double penalty) {
        this.graph = graph;
        this.penalty = penalty;
        openNeighbours = new int[candidates];
    }

    static ConflictPenalty none() {
        return new ConflictPenalty(0, column -> NO_NEIGHBOURS, 0);
    }

    int[] neighbours(int column) {
        return graph.apply(column);
    }

    /** Counts a column as opened (sign 1) or closed (sign -1), and returns the columns whose cost that changes. */
    int[] count(int column, int sign) {
        int[] neighbours = neighbours(column);
        for (int other : neighbours) {
            openNeighbours[other] += sign;
        }
        pairs += neighbours.length == 0 ? 0 : sign * openNeighbours[column];
        return neighbours;
    }

    double costOf(int column) {
        return penalty * openNeighbours[column];
    }

    int pairs() {
        return pairs;
    }
}
