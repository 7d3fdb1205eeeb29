package org.flagstar.placement.internal.points;

import org.flagstar.placement.internal.mesh.HilbertOrder;

/**
 * Finds the nearest of some sites, which may repeat or line up: a tree of boxes over their Hilbert order. It is
 * quickest when one spot follows another near it. Not thread-safe.
 */
public final class SiteIndex {
    private static final int LEAF = 6;

    private final double[] xy;
    private final int[] order;

    /** For each node, in heap order: the least x and y, then the greatest. */
    private final double[] boxes;

    private int best;
    private double least;

    /** Takes at least one site, interleaved x, y. */
    public SiteIndex(double[] xy) {
        this.xy = xy;
        order = HilbertOrder.of(xy);
        boxes = new double[4 * 4 * Integer.highestOneBit(order.length / LEAF + 1)];
        enclose(1, 0, order.length);
    }

    private void enclose(int node, int from, int to) {
        int box = 4 * node;
        if (to - from > LEAF) {
            enclose(2 * node, from, (from + to) / 2);
            enclose(2 * node + 1, (from + to) / 2, to);
        }
        for (int c = 0; c < 2; c++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            if (to - from > LEAF) {
                low = Math.min(boxes[2 * box + c], boxes[2 * box + 4 + c]);
                high = Math.max(boxes[2 * box + 2 + c], boxes[2 * box + 6 + c]);
            }
            for (int i = from; to - from <= LEAF && i < to; i++) {
                low = Math.min(low, xy[2 * order[i] + c]);
                high = Math.max(high, xy[2 * order[i] + c]);
            }
            boxes[box + c] = low;
            boxes[box + 2 + c] = high;
        }
    }

    /** Of sites that are as near, gives the first. */
    public int nearest(double x, double y) {
        least = squaredDistance(best, x, y);
        search(1, 0, order.length, x, y);
        return best;
    }

    /** From the last spot asked about to its nearest site. */
    public double distance() {
        return Math.sqrt(least);
    }

    private double squaredDistance(int site, double x, double y) {
        double dx = xy[2 * site] - x;
        double dy = xy[2 * site + 1] - y;
        return dx * dx + dy * dy;
    }

    private void search(int node, int from, int to, double x, double y) {
        if (to - from <= LEAF) {
            for (int i = from; i < to; i++) {
                double squared = squaredDistance(order[i], x, y);
                if (squared < least || (squared == least && order[i] < best)) {
                    least = squared;
                    best = order[i];
                }
            }
            return;
        }
        int middle = (from + to) / 2;
        double toFirst = squaredGap(2 * node, x, y);
        double toSecond = squaredGap(2 * node + 1, x, y);
        if (toSecond < toFirst && toSecond <= least) {
            search(2 * node + 1, middle, to, x, y);
        }
        if (toFirst <= least) {
            search(2 * node, from, middle, x, y);
        }
        if (toSecond >= toFirst && toSecond <= least) {
            search(2 * node + 1, middle, to, x, y);
        }
    }

    private double squaredGap(int node, double x, double y) {
        double dx = gap(boxes[4 * node] - x, x - boxes[4 * node + 2]);
        double dy = gap(boxes[4 * node + 1] - y, y - boxes[4 * node + 3]);
        return dx * dx + dy * dy;
    }

    private static double gap(double below, double above) {
        return below > 0 ? below : above > 0 ? above : 0;
    }
}
