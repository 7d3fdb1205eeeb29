package org.flagstar.placement.internal.continuous.discs;

import java.util.List;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * A run of a ring's edges, with a circle around it and the two halves that it is made of. A run that lies in one cell, and
 * wholly on one side of that cell's circle, counts by these sums alone, so a detailed outline costs little. Immutable.
 */
final class EdgeRun {
    private static final int LEAF_EDGES = 4;

    final double[] ring;

    /** Where in the ring its first vertex is. */
    final int from;

    /** Where its last vertex is; the ring's length stands for 0. */
    final int to;

    final @Nullable EdgeRun first;
    final @Nullable EdgeRun second;
    final double x;
    final double y;
    final double radius;

    /** The signed area between the run and its chord. */
    final double bulge;

    // Along the run, the integrals of 1, of the offset from the circle's centre, and of its square.
    final double length;
    final double momentX;
    final double momentY;
    final double inertia;

    /** One for each whole ring. */
    static List<EdgeRun> of(Outline outline) {
        return outline.rings().stream()
                .map(ring -> new EdgeRun(ring, 0, ring.length))
                .toList();
    }

    private EdgeRun(double[] ring, int from, int to) {
        this.ring = ring;
        this.from = from;
        this.to = to;
        boolean isLeaf = to - from <= 2 * LEAF_EDGES;
        int middle = from + (to - from) / 4 * 2;
        first = isLeaf ? null : new EdgeRun(ring, from, middle);
        second = isLeaf ? null : new EdgeRun(ring, middle, to);
        Envelope box = new Envelope();
        for (int at = from; at <= to; at += 2) {
            box.expandToInclude(x(at), y(at));
        }
        x = (box.getMinX() + box.getMaxX()) / 2;
        y = (box.getMinY() + box.getMaxY()) / 2;
        double farthest = 0;
        double twiceBulge = 0;
        double[] sums = new double[4];
        for (int at = from; at < to; at += 2) {
            double dx = x(at + 2) - x(at);
            double dy = y(at + 2) - y(at);
            double side = Math.sqrt(dx * dx + dy * dy);
            double middleX = x(at) + dx / 2 - x;
            double middleY = y(at) + dy / 2 - y;
            farthest = Math.max(farthest, Math.max(squaredOffset(at), squaredOffset(at + 2)));
            twiceBulge += (x(at) - x(from)) * dy - (y(at) - y(from)) * dx;
            sums[0] += side;
            sums[1] += side * middleX;
            sums[2] += side * middleY;
            sums[3] += side * (middleX * middleX + middleY * middleY + side * side / 12);
        }
        radius = Math.sqrt(farthest);
        bulge = twiceBulge / 2;
        length = sums[0];
        momentX = sums[1];
        momentY = sums[2];
        inertia = sums[3];
    }

    private double squaredOffset(int at) {
        return (x(at) - x) * (x(at) - x) + (y(at) - y) * (y(at) - y);
    }

    double x(int at) {
        return ring[at == ring.length ? 0 : at];
    }

    double y(int at) {
        return ring[at == ring.length ? 1 : at + 1];
    }
}
