package org.flagstar.roads.internal.route;

/**
 * A point, and the position on the roads to which it is snapped.
 *
 * @param along millimetres from the edge's tail
 * @param offset the distance from the point to that position, in metres
 * @param longitude of the point itself, from -180 to 180
 */
record Snap(int edge, int along, double offset, double longitude, double latitude) {
    /** For a point that has no road near it. */
    static final Snap NONE = new Snap(-1, 0, Double.POSITIVE_INFINITY, 0, 0);

    /** In metres. The import straightens roads by this much, so a point that is nearer may well be on the road. */
    private static final double ON_THE_ROAD = 0.5;

    boolean hasRoad() {
        return edge >= 0;
    }

    /** The length of the straight leg to the road, in metres; infinite if there is no road. */
    double leg() {
        return offset < ON_THE_ROAD ? 0 : offset;
    }

    /** The position on the road, as a point of its own. */
    Snap withoutLeg() {
        return new Snap(edge, along, 0, longitude, latitude);
    }
}
