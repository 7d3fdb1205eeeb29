package org.flagstar.coins.web.internal.layout;

import java.util.Arrays;

/** The radius at which a page draws a board's points, where the layout is 1 wide. */
public final class PointSize {
    /** Neighbours this many radii apart leave enough of the line between them to be seen. */
    private static final double SPACING = 2.8;

    /** Points shrink to no less than this share of their largest size, even when they are dragged into a heap. */
    private static final double LEAST_SHARE = 0.6;

    private PointSize() {}

    /** The radius for so many points that have room. */
    public static double largest(int points) {
        // This is a share of the picture's width. The last term keeps neighbours apart when all stand on one ring.
        double share = Math.min(0.05, Math.min(0.9 / Math.pow(points, 0.85), 1.35 / (points + 4)));
        // The picture has a margin of one and a half radii round the layout.
        return share / (1 - 3 * share);
    }

    /**
     * The radius in one layout, which is smaller if that is crowded, as two unfolded rings are. It follows the median
     * distance to the nearest point, so that dragging one point does not resize all.
     */
    public static double in(double[] xy) {
        double[] nearest = new double[xy.length / 2];
        Arrays.fill(nearest, 1);
        for (int point = 0; point < nearest.length; point++) {
            for (int other = 0; other < nearest.length; other++) {
                if (other != point) {
                    nearest[point] = Math.min(nearest[point], Drawings.squaredDistance(xy, point, other));
                }
            }
        }
        Arrays.sort(nearest);
        double largest = largest(nearest.length);
        return Math.max(LEAST_SHARE * largest, Math.min(largest, Math.sqrt(nearest[nearest.length / 2]) / SPACING));
    }
}
