package org.flagstar.placement.internal.continuous.weber;

/**
 * The sites that could take members from a cluster. By the triangle inequality, a point at distance d from its site can
 * be nearer only to one that is within 2d of that site. Not thread-safe.
 */
final class NeighbourSites {
    /** Sorting more than this many costs more than it saves, as for a site that has just jumped far. */
    private static final int MOST_SORTED = 32;

    private final Cluster[] sites;

    /** A quarter of each one's squared distance from the cluster's site; ascending, or all 0. */
    private final double[] thresholds;

    private int size;

    NeighbourSites(int capacity) {
        sites = new Cluster[capacity];
        thresholds = new double[capacity];
    }

    /** Picks them from the first so many candidates. */
    void find(Cluster cluster, Cluster[] candidates, int count) {
        double reach = cluster.radius * cluster.radius;
        size = 0;
        for (int i = 0; i < count; i++) {
            Cluster other = candidates[i];
            double threshold = 0.25 * cluster.squaredDistance(other);
            if (threshold < reach && other.number != cluster.number) {
                int at = size++;
                while (at > 0 && size <= MOST_SORTED && thresholds[at - 1] > threshold) {
                    sites[at] = sites[at - 1];
                    thresholds[at] = thresholds[at - 1];
                    at--;
                }
                sites[at] = other;
                thresholds[at] = threshold;
            }
        }
        for (int i = 0; size > MOST_SORTED && i < size; i++) {
            thresholds[i] = 0;
        }
    }

    boolean any() {
        return size > 0;
    }

    /** The site that is nearest to a member, which on a tie is its own. */
    Cluster nearest(Cluster cluster, int at) {
        double own = cluster.squaredDistance(cluster, at);
        double least = own;
        Cluster nearest = cluster;
        for (int i = 0; i < size && thresholds[i] < own; i++) {
            double squared = sites[i].squaredDistance(cluster, at);
            if (squared < least) {
                least = squared;
                nearest = sites[i];
            }
        }
        return nearest;
    }
}
