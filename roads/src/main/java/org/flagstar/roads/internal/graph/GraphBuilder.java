package org.flagstar.roads.internal.graph;

import org.flagstar.placement.internal.optimise.IntList;

/** Collects the edges of a {@link RoadGraph}. The points of each edge are added first, and then the edge itself. */
public final class GraphBuilder {
    private final IntList tails = new IntList();
    private final IntList heads = new IntList();
    private final IntList lengths = new IntList();
    private final IntList forward = new IntList();
    private final IntList backward = new IntList();
    private final IntList snapRadii = new IntList();
    private final IntList shapeStarts = new IntList();
    private final IntList shape = new IntList();
    /** For each of the caller's numbers, that of its node in the graph plus one; 0 until an edge uses it. */
    private final int[] nodes;

    private int nodeCount;

    /** Starts a graph whose nodes the caller knows by numbers below this limit. Only those with an edge are kept. */
    public GraphBuilder(int numberLimit) {
        nodes = new int[numberLimit];
        shapeStarts.add(0);
    }

    public void addPoint(double longitude, double latitude) {
        shape.add((int) Math.round(RoadGraph.UNITS_PER_DEGREE * longitude));
        shape.add((int) Math.round(RoadGraph.UNITS_PER_DEGREE * latitude));
    }

    /** Adds the edge along the points since the last one. Its speeds are in km/h, and 0 for a closed direction. */
    public void addEdge(int tail, int head, double metres, double forwardKmh, double backwardKmh, int snapRadius) {
        tails.add(nodeOf(tail));
        heads.add(nodeOf(head));
        lengths.add(Math.max(1, (int) Math.round(1000 * metres)));
        forward.add(RoadGraph.speedOf(forwardKmh));
        backward.add(RoadGraph.speedOf(backwardKmh));
        snapRadii.add(snapRadius);
        shapeStarts.add(shape.size() / 2);
    }

    private int nodeOf(int number) {
        if (nodes[number] == 0) {
            nodes[number] = ++nodeCount;
        }
        return nodes[number] - 1;
    }

    /** The graph, whose components are yet to be labelled. */
    public RoadGraph build() {
        return new RoadGraph(
                tails.toArray(),
                heads.toArray(),
                lengths.toArray(),
                forward.toArray(),
                backward.toArray(),
                snapRadii.toArray(),
                shapeStarts.toArray(),
                shape.toArray(),
                new int[nodeCount]);
    }
}
