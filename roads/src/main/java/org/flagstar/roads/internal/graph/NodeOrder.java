package org.flagstar.roads.internal.graph;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;

/** Numbers nodes along a Hilbert curve, so that a search stays within the processor's cache. */
final class NodeOrder {
    private NodeOrder() {}

    /** Renumbers the nodes of a new graph, whose components have no labels yet. */
    static void sort(RoadGraph graph) {
        double[] xy = new double[2 * graph.nodeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            for (int axis = 0; axis < 2; axis++) {
                xy[2 * graph.tails()[edge] + axis] = graph.shape()[2 * graph.shapeStarts()[edge] + axis];
                xy[2 * graph.heads()[edge] + axis] = graph.shape()[2 * graph.shapeStarts()[edge + 1] - 2 + axis];
            }
        }
        int[] order = HilbertOrder.of(xy);
        int[] numbers = new int[order.length];
        for (int at = 0; at < order.length; at++) {
            numbers[order[at]] = at;
        }
        Arrays.setAll(graph.tails(), edge -> numbers[graph.tails()[edge]]);
        Arrays.setAll(graph.heads(), edge -> numbers[graph.heads()[edge]]);
    }
}
