package org.flagstar.placement.internal.continuous.weber;

/** Some clusters, in the order in which they were added. It allocates nothing. */
final class ClusterSet {
    private final Cluster[] items;
    private final boolean[] isIn;
    private int size;

    ClusterSet(int capacity) {
        items = new Cluster[capacity];
        isIn = new boolean[capacity];
    }

    /** Says whether it is new. */
    boolean add(Cluster cluster) {
        if (isIn[cluster.number]) {
            return false;
        }
        isIn[cluster.number] = true;
        items[size++] = cluster;
        return true;
    }

    boolean contains(Cluster cluster) {
        return isIn[cluster.number];
    }

    int size() {
        return size;
    }

    Cluster get(int index) {
        return items[index];
    }

    /** Valid up to {@link #size}. Read it, never write. */
    Cluster[] items() {
        return items;
    }

    void clear() {
        while (size > 0) {
            isIn[items[--size].number] = false;
        }
    }
}
