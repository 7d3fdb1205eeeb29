package org.flagstar.placement.internal.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;

/**
 * Finds the nearest of some sites, in the plane or in space, which may repeat or line up: a tree of boxes over their
 * Hilbert order. It is quickest when one position follows another near it. Each thread needs its own {@link #copy}.
 */
public final class SiteIndex {
    private static final int LEAF = 6;

    private final double[] sites;
    private final int dimensions;
    private final int[] order;

    /** For each node, in heap order: the least x, y and z, then the greatest. */
    private final double[] boxes;

    private int best;
    private double least;
    private int ignored = -1;

    /** Takes at least one site, with two or three interleaved coordinates. In the plane every z is ignored. */
    public SiteIndex(double[] sites, int dimensions) {
        this.sites = sites;
        this.dimensions = dimensions;
        order = HilbertOrder.of(dimensions == 2 ? sites : widestView(sites));
        boxes = new double[6 * 4 * Integer.highestOneBit(order.length / LEAF + 1)];
        enclose(1, 0, order.length);
    }

    private SiteIndex(SiteIndex other) {
        sites = other.sites;
        dimensions = other.dimensions;
        order = other.order;
        boxes = other.boxes;
    }

    public SiteIndex copy() {
        return new SiteIndex(this);
    }

    /** Spots in space, without the coordinate in which they differ least. */
    private static double[] widestView(double[] positions) {
        double[] spreads = new double[3];
        for (int at = 0; at < positions.length; at++) {
            spreads[at % 3] += Math.abs(positions[at] - positions[at % 3]);
        }
        int dropped = spreads[0] < Math.min(spreads[1], spreads[2]) ? 0 : spreads[1] < spreads[2] ? 1 : 2;
        double[] xy = new double[positions.length / 3 * 2];
        Arrays.setAll(xy, at -> positions[at / 2 * 3 + (dropped + 1 + at % 2) % 3]);
        return xy;
    }

    private void enclose(int node, int from, int to) {
        int box = 6 * node;
        if (to - from > LEAF) {
            enclose(2 * node, from, (from + to) / 2);
            enclose(2 * node + 1, (from + to) / 2, to);
        }
        for (int c = 0; c < dimensions; c++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            if (to - from > LEAF) {
                low = Math.min(boxes[2 * box + c], boxes[2 * box + 6 + c]);
                high = Math.max(boxes[2 * box + 3 + c], boxes[2 * box + 9 + c]);
            }
            for (int i = from; to - from <= LEAF && i < to; i++) {
                low = Math.min(low, sites[dimensions * order[i] + c]);
                high = Math.max(high, sites[dimensions * order[i] + c]);
            }
            boxes[box + c] = low;
            boxes[box + 3 + c] = high;
        }
    }

    /** Of sites that are as near, gives the first. */
    public int nearest(double x, double y, double z) {
        least = squaredDistance(best, x, y, z);
        search(1, 0, order.length, x, y, z);
        return best;
    }

    /** From the last position asked about to its nearest site. */
    public double distance() {
        return Math.sqrt(least);
    }

    /** From a position to the nearest site but one; infinite if there is no other. */
    public double distanceToOther(double x, double y, double z, int site) {
        least = Double.POSITIVE_INFINITY;
        ignored = site;
        search(1, 0, order.length, x, y, z);
        ignored = -1;
        return distance();
    }

    /** Visits the sites that are at most this far from a position. */
    public void within(double x, double y, double z, double reach, IntConsumer visitor) {
        visit(1, 0, order.length, x, y, z, reach * reach, visitor);
    }

    private void visit(int node, int from, int to, double x, double y, double z, double squared, IntConsumer visitor) {
        if (to - from <= LEAF) {
            for (int i = from; i < to; i++) {
                if (squaredDistance(order[i], x, y, z) <= squared) {
                    visitor.accept(order[i]);
                }
            }
        } else if (squaredGap(node, x, y, z) <= squared) {
            visit(2 * node, from, (from + to) / 2, x, y, z, squared, visitor);
            visit(2 * node + 1, (from + to) / 2, to, x, y, z, squared, visitor);
        }
    }

    private void search(int node, int from, int to, double x, double y, double z) {
        if (to - from <= LEAF) {
            for (int i = from; i < to; i++) {
                double squared = squaredDistance(order[i], x, y, z);
                if ((squared < least || (squared == least && order[i] < best)) && order[i] != ignored) {
                    least = squared;
                    best = order[i];
                }
            }
            return;
        }
        int middle = (from + to) / 2;
        double toFirst = squaredGap(2 * node, x, y, z);
        double toSecond = squaredGap(2 * node + 1, x, y, z);
        if (toSecond < toFirst && toSecond <= least) {
            search(2 * node + 1, middle, to, x, y, z);
        }
        if (toFirst <= least) {
            search(2 * node, from, middle, x, y, z);
        }
        if (toSecond >= toFirst && toSecond <= least) {
            search(2 * node + 1, middle, to, x, y, z);
        }
    }

    private double squaredDistance(int site, double x, double y, double z) {
        double dx = sites[dimensions * site] - x;
        double dy = sites[dimensions * site + 1] - y;
        double dz = dimensions > 2 ? sites[dimensions * site + 2] - z : 0;
        return dx * dx + dy * dy + dz * dz;
    }

    private double squaredGap(int node, double x, double y, double z) {
        int box = 6 * node;
        double dx = gap(boxes[box] - x, x - boxes[box + 3]);
        double dy = gap(boxes[box + 1] - y, y - boxes[box + 4]);
        double dz = dimensions > 2 ? gap(boxes[box + 2] - z, z - boxes[box + 5]) : 0;
        return dx * dx + dy * dy + dz * dz;
    }

    private static double gap(double below, double above) {
        return below > 0 ? below : above > 0 ? above : 0;
    }

    /**
     * The n sites that are nearest to a position, where there are at least n. The farthest of them is the first, and the others are
     * in no order. Any thread may ask.
     */
    public int[] nearest(double x, double y, double z, int n) {
        double[] heap = new double[n];
        int[] found = new int[n];
        Arrays.fill(heap, Double.POSITIVE_INFINITY);
        gather(1, 0, order.length, x, y, z, heap, found);
        return found;
    }

    /** The heap has the least squared distances so far, with the greatest of them first. */
    private void gather(int node, int from, int to, double x, double y, double z, double[] heap, int[] found) {
        if (squaredGap(node, x, y, z) >= heap[0]) {
            return;
        }
        int middle = (from + to) / 2;
        if (to - from <= LEAF) {
            for (int i = from; i < to; i++) {
                offer(order[i], squaredDistance(order[i], x, y, z), heap, found);
            }
        } else if (squaredGap(2 * node, x, y, z) <= squaredGap(2 * node + 1, x, y, z)) {
            gather(2 * node, from, middle, x, y, z, heap, found);
            gather(2 * node + 1, middle, to, x, y, z, heap, found);
        } else {
            gather(2 * node + 1, middle, to, x, y, z, heap, found);
            gather(2 * node, from, middle, x, y, z, heap, found);
        }
    }

    private static void offer(int site, double squared, double[] heap, int[] found) {
        if (squared >= heap[0]) {
            return;
        }
        int at = 0;
        for (int child = 1; child < heap.length; child = 2 * at + 1) {
            child += child + 1 < heap.length && heap[child + 1] > heap[child] ? 1 : 0;
            if (heap[child] <= squared) {
                break;
            }
            heap[at] = heap[child];
            found[at] = found[child];
            at = child;
        }
        heap[at] = squared;
        found[at] = site;
    }
}
