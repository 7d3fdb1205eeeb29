package org.flagstar.roads.internal.graph;

/**
 * The roads that one mode of travel may use. The first six arrays have one entry for each edge.
 *
 * @param tails the node where an edge begins
 * @param heads the node where it ends
 * @param lengths in millimetres, at least 1
 * @param forward the speed from tail to head, in metres an hour; 0 if that direction is closed
 * @param backward the same from head to tail
 * @param snapRadii the greatest distance, in metres, from which a point may be snapped to the edge; 0 if none may
 * @param shapeStarts the index of each edge's first point in the shape, followed by the number of points
 * @param shape the edges' polylines, as interleaved longitudes and latitudes times {@link #UNITS_PER_DEGREE}
 * @param components for each node, the label of its strongly connected component
 */
public record RoadGraph(
        int[] tails,
        int[] heads,
        int[] lengths,
        int[] forward,
        int[] backward,
        int[] snapRadii,
        int[] shapeStarts,
        int[] shape,
        int[] components) {
    /** OpenStreetMap's own precision. */
    public static final double UNITS_PER_DEGREE = 1e7;

    /** The snap radius of an ordinary road, in metres. */
    public static final int MAX_SNAP_RADIUS = 5000;

    /** A speed in km/h as the graph keeps it. */
    public static int speedOf(double kmh) {
        return (int) Math.round(1000 * kmh);
    }

    public int nodeCount() {
        return components.length;
    }

    public int edgeCount() {
        return tails.length;
    }

    public double longitude(int point) {
        return shape[2 * point] / UNITS_PER_DEGREE;
    }

    public double latitude(int point) {
        return shape[2 * point + 1] / UNITS_PER_DEGREE;
    }
}
