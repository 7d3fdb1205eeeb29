package org.flagstar.placement.internal.geometry.outline;

import java.util.Arrays;

/**
 * Keeps the points of a descent in a region, as an active set. A point that would leave goes to the nearest position of the
 * boundary, and while the gradient presses it outwards it is held: it may only slide along.
 *
 * <p>Each point remembers a disc that is known to be inside, so one far from the boundary costs a subtraction. The
 * discs only save time; no result depends on them.
 */
public final class Confinement {
    private final OutlineTree tree;
    private final double tolerance;
    private final double sight;

    /** For each point, a disc's centre and squared radius. */
    private final double[] discs;

    /** For each point, the unit vector that it may move along; NaN if it is free. */
    private final double[] ways;

    private final BoundaryPoint held = new BoundaryPoint();

    /** {@code sight} is how far to look for the boundary: a few steps' worth. */
    public Confinement(Outline outline, int points, double sight) {
        tree = outline.tree();
        tolerance = outline.tolerance();
        this.sight = Math.max(sight, 4 * tolerance);
        discs = new double[3 * points];
        ways = new double[2 * points];
    }

    private boolean isInItsDisc(double[] xy, int at) {
        int disc = at / 2 * 3;
        double dx = xy[at] - discs[disc];
        double dy = xy[at + 1] - discs[disc + 1];
        return dx * dx + dy * dy < discs[disc + 2];
    }

    /** Separate ranges may be projected at once. */
    public void project(double[] xy, int from, int to) {
        BoundaryPoint edgePoint = new BoundaryPoint();
        for (int at = from; at < to; at += 2) {
            if (isInItsDisc(xy, at)) {
                continue;
            }
            if (tree.contains(xy[at], xy[at + 1])) {
                tree.findBoundaryPoint(xy[at], xy[at + 1], sight, edgePoint);
                double radius = Math.max(0, Math.sqrt(edgePoint.squaredDistance) - 2 * tolerance);
                discs[at / 2 * 3] = xy[at];
                discs[at / 2 * 3 + 1] = xy[at + 1];
                discs[at / 2 * 3 + 2] = radius * radius;
            } else if (tree.findBoundaryPoint(xy[at], xy[at + 1], Double.POSITIVE_INFINITY, edgePoint)) {
                xy[at] = edgePoint.x;
                xy[at + 1] = edgePoint.y;
            }
        }
    }

    /** Decides which points are held, and leaves only the part of their gradient that they can follow. */
    public void hold(double[] xy, double[] gradient) {
        Arrays.fill(ways, Double.NaN);
        for (int at = 0; at < xy.length; at += 2) {
            if (!isInItsDisc(xy, at) && tree.findBoundaryPoint(xy[at], xy[at + 1], tolerance, held)) {
                double[] way = held.wayAlong(-gradient[at], -gradient[at + 1], tolerance);
                System.arraycopy(way, 0, ways, at, way.length);
            }
        }
        restrict(gradient, 0, gradient.length);
    }

    /** Leaves only the part of a direction that the held points can follow. */
    public void restrict(double[] direction, int from, int to) {
        for (int at = from; at < to; at += 2) {
            if (!Double.isNaN(ways[at])) {
                double along = direction[at] * ways[at] + direction[at + 1] * ways[at + 1];
                direction[at] = along * ways[at];
                direction[at + 1] = along * ways[at + 1];
            }
        }
    }
}
