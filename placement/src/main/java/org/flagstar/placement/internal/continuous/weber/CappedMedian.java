package org.flagstar.placement.internal.continuous.weber;

/**
 * The median for distances that count only up to a cap (Drezner, Mehrez and Wesolowsky, 1991). It moves the site to the
 * plain median of the members within the cap, and repeats while that changes who they are. Every round gains, as the
 * members that it leaves out can only come to cost less. Not thread-safe.
 */
final class CappedMedian implements Median {
    /** A site that still drifts after so many rounds goes on when its cluster next changes. */
    private static final int MAX_ROUNDS = 100;

    private final Median plain;
    private final double cap;
    private final double squaredChord;

    /** The current cluster's members within the cap. */
    private final Cluster near;

    private double farWeight;
    private long visits;

    private CappedMedian(Median plain, int dimensions, double cap, double chord) {
        this.plain = plain;
        this.cap = cap;
        squaredChord = chord * chord;
        near = new Cluster(-1, dimensions);
    }

    /**
     * Returns the plain median itself if the cap is infinite. {@code chord} is the straight line that spans the cap.
     */
    static Median of(Median plain, int dimensions, double cap, double chord) {
        return Double.isInfinite(cap) ? plain : new CappedMedian(plain, dimensions, cap, chord);
    }

    @Override
    public void confine(double[] site) {
        plain.confine(site);
    }

    @Override
    public void measure(Cluster cluster) {
        near.length = 0;
        near.moveTo(cluster);
        farWeight = 0;
        double farthest = 0;
        for (int at = 0; at < cluster.length; at += cluster.stride) {
            double squared = cluster.squaredDistance(cluster, at);
            if (squared < squaredChord) {
                near.add(cluster.members[at], cluster.members[at + 1], cluster.memberZ(at), cluster.members[at + 2]);
            } else {
                farWeight += cluster.members[at + 2];
            }
            farthest = squared > farthest ? squared : farthest;
        }
        visits += cluster.size();
        plain.measure(near);
        cluster.cost = near.cost + cap * farWeight;
        cluster.weight = near.weight + farWeight;
        cluster.radius = Math.sqrt(farthest);
    }

    @Override
    public boolean settle(Cluster cluster, double tolerance) {
        measure(cluster);
        boolean moved = false;
        for (int round = 0; round < MAX_ROUNDS && plain.settle(near, tolerance); round++) {
            double expected = near.cost + cap * farWeight;
            cluster.moveTo(near);
            measure(cluster);
            moved = true;
            if (!(expected - cluster.cost > tolerance * near.cost)) {
                break;
            }
        }
        return moved;
    }

    @Override
    public long takeVisits() {
        long taken = visits + plain.takeVisits();
        visits = 0;
        return taken;
    }
}
