package org.flagstar.placement.internal.geometry;

/**
 * The sites that could take points from one site. By the triangle inequality, a point at distance d from its site can be nearer
 * only to one that is within 2d of that site (Phillips, 2002). Not thread-safe.
 */
public final class NeighbourSites {
    /** Sorting more than this many costs more than it saves, as for a site that has just jumped far. */
    private static final int MOST_SORTED = 32;

    private final int[] numbers;

    /** For each: a quarter of its squared distance from the site, in rising order if they are few, and its x, y and z. */
    private final double[] entries;

    private int size;

    public NeighbourSites(int capacity) {
        numbers = new int[capacity];
        entries = new double[4 * capacity];
    }

    public void clear() {
        size = 0;
    }

    /**
     * Adds another site. One that is twice as far from the site as any of its points need not be added.
     *
     * @param squaredGap its squared distance from the site
     */
    public void add(int number, double x, double y, double z, double squaredGap) {
        double threshold = 0.25 * squaredGap;
        int at = 4 * size++;
        for (; at > 0 && size <= MOST_SORTED && entries[at - 4] > threshold; at -= 4) {
            numbers[at / 4] = numbers[at / 4 - 1];
            entries[at] = entries[at - 4];
            entries[at + 1] = entries[at - 3];
            entries[at + 2] = entries[at - 2];
            entries[at + 3] = entries[at - 1];
        }
        numbers[at / 4] = number;
        entries[at] = threshold;
        entries[at + 1] = x;
        entries[at + 2] = y;
        entries[at + 3] = z;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The number of the nearest of them to a point, if that beats the squared distance to its own site; else -1. */
    public int nearer(double x, double y, double z, double own) {
        double limit = size > MOST_SORTED ? Double.POSITIVE_INFINITY : own;
        double least = own;
        int nearest = -1;
        for (int at = 0; at < 4 * size && entries[at] < limit; at += 4) {
            double dx = x - entries[at + 1];
            double dy = y - entries[at + 2];
            double dz = z - entries[at + 3];
            double squared = dx * dx + dy * dy + dz * dz;
            if (squared < least) {
                least = squared;
                nearest = numbers[at / 4];
            }
        }
        return nearest;
    }
}
