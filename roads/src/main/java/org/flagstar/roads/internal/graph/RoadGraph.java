package org.flagstar.roads.internal.graph;

/**
 * The roads that one mode of travel may use. All arrays but the last three have an entry for each edge. Immutable.
 *
 * @param tails the node where an edge begins
 * @param heads the node where it ends
 * @param lengths in millimetres, from 1 up
 * @param forward the speed from tail to head, in km/h; 0 if that way is closed
 * @param backward the speed from head to tail
 * @param reaches from how many metres away a point may be moved to it; 0 if none may
 * @param bends where its points begin in the shape, and then where the last edge's end
 * @param shape the edges' points, with both ends, as interleaved longitudes and latitudes in {@link #PER_DEGREE}
 * @param networks for each node, a number that it shares with those that it can reach and be reached from
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them once they are made, and graphs are never compared.
public record RoadGraph(
        int[] tails,
        int[] heads,
        int[] lengths,
        int[] forward,
        int[] backward,
        int[] reaches,
        int[] bends,
        int[] shape,
        int[] networks) {
    /** OpenStreetMap's own unit. */
    public static final double PER_DEGREE = 1e7;

    /** The reach of an ordinary road, and so the farthest that any point is moved. */
    public static final int FULL_REACH = 5000;

    public int nodeCount() {
        return networks.length;
    }

    public int edgeCount() {
        return tails.length;
    }

    public double longitude(int point) {
        return shape[2 * point] / PER_DEGREE;
    }

    public double latitude(int point) {
        return shape[2 * point + 1] / PER_DEGREE;
    }
}
