package org.flagstar.roads.internal.route;

/**
 * Where a point gets on the roads.
 *
 * @param along millimetres from the edge's tail
 * @param offset metres from the point
 */
record Snap(int edge, int along, double offset) {
    /** For a point that has no road near it. */
    static final Snap NONE = new Snap(-1, 0, Double.POSITIVE_INFINITY);

    boolean isOnRoad() {
        return edge >= 0;
    }
}
