package org.flagstar.placement.internal.continuous.weber;

import org.flagstar.placement.internal.optimise.Rng;

/**
 * Random moves that take an {@link Allocation} out of a local minimum: a site jumps to a demand point, some sites
 * shift, or points near a border change cluster. Not thread-safe.
 */
final class RandomMoves {
    // The cumulative probabilities of the first three moves: a jump to any cluster, a jump to a neighbouring one, and a
    // shake. The rest transfer members across a border.
    private static final double UP_TO_FAR_JUMP = 0.2;
    private static final double UP_TO_NEAR_JUMP = 0.4;
    private static final double UP_TO_SHAKE = 0.7;

    /** The share of moves that close a site, if the count is free. A jump of a closed site opens it. */
    private static final double CLOSING = 0.12;

    private final Allocation allocation;
    private final double cap;
    private final Cluster[] clusters;
    private final Rng rng;

    RandomMoves(Allocation allocation, Rng rng) {
        this.allocation = allocation;
        this.rng = rng;
        cap = allocation.terms().cap();
        clusters = allocation.clusters();
    }

    /** Makes one random move. {@link Allocation#relocate} must follow. */
    void makeOne() {
        if (allocation.terms().choosesCount() && rng.chance(CLOSING)) {
            closeSome();
            return;
        }
        double choice = rng.nextDouble();
        Cluster cluster = clusters[rng.nextInt(allocation.free())];
        if (choice < UP_TO_FAR_JUMP || cluster.length == 0) {
            jump(cluster.length == 0 ? cluster : cheapestToRemove(), drawByCost());
        } else if (choice < UP_TO_NEAR_JUMP) {
            jump(cluster, neighbour(cluster));
        } else if (choice < UP_TO_SHAKE) {
            shake(cluster);
        } else {
            transferBorderMembers(cluster);
            return;
        }
        allocation.reassign();
    }

    /** Closes a site, and sometimes its neighbours, as one site amid three points may beat three where two do not. */
    private void closeSome() {
        Cluster spare = cheapestToRemove();
        for (boolean goesOn = true;
                goesOn && !spare.isClosed && spare.number < allocation.free();
                goesOn = rng.chance(0.3)) {
            Cluster next = nearestOther(spare, spare.x, spare.y, spare.z);
            allocation.close(spare, next);
            spare = next;
        }
    }

    /** Moves a site that serves nothing to a costly demand point. */
    void reviveEmpty(Cluster empty) {
        jump(empty, drawByCost());
    }

    /** Moves a site to a member of a cluster, drawn in proportion to its cost. */
    private void jump(Cluster site, Cluster into) {
        if (into.length > 0) {
            int at = into.memberAtCost(rng.nextDouble(), cap);
            allocation.move(site, into.members[at], into.members[at + 1], into.memberZ(at));
        }
    }

    /** Draws a cluster with probability proportional to its cost. */
    private Cluster drawByCost() {
        double left = rng.nextDouble() * allocation.travel();
        int chosen = 0;
        while (chosen + 1 < clusters.length && left >= clusters[chosen].cost) {
            left -= clusters[chosen++].cost;
        }
        return clusters[chosen];
    }

    /** Among a few random free sites, the one whose removal is estimated to cost least. */
    private Cluster cheapestToRemove() {
        Cluster chosen = clusters[0];
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1 + rng.nextInt(6); i > 0; i--) {
            Cluster cluster = clusters[rng.nextInt(allocation.free())];
            Cluster next = nearestOther(cluster, cluster.x, cluster.y, cluster.z);
            double loss = cluster.weight * Math.min(cap, Math.sqrt(cluster.squaredDistance(next))) - cluster.cost;
            if (loss < least && !cluster.isClosed) {
                least = loss;
                chosen = cluster;
            }
        }
        return chosen;
    }

    /** The cluster nearest to a position, other than the given one unless there is no other. */
    private Cluster nearestOther(Cluster cluster, double x, double y, double z) {
        Cluster nearest = cluster;
        double least = Double.POSITIVE_INFINITY;
        for (Cluster other : clusters) {
            double squared = other.squaredDistance(x, y, z);
            if (squared < least && other.number != cluster.number && !other.isClosed) {
                least = squared;
                nearest = other;
            }
        }
        return nearest;
    }

    /** A random cluster near this one. */
    private Cluster neighbour(Cluster cluster) {
        Cluster next = nearestOther(cluster, cluster.x, cluster.y, cluster.z);
        double spread = 1.5 * Math.sqrt(cluster.squaredDistance(next));
        return nearestOther(
                cluster,
                cluster.x + spread * rng.uniform(-1, 1),
                cluster.y + spread * rng.uniform(-1, 1),
                allocation.dimensions() > 2 ? cluster.z + spread * rng.uniform(-1, 1) : 0);
    }

    /** Moves a site, and sometimes its neighbours, towards a random member. */
    private void shake(Cluster first) {
        Cluster cluster = first;
        do {
            if (cluster.number < allocation.free() && cluster.length > 0) {
                int at = cluster.memberAtCost(rng.nextDouble(), cap);
                double fraction = rng.uniform(0.3, 1.2);
                allocation.move(
                        cluster,
                        cluster.x + fraction * (cluster.members[at] - cluster.x),
                        cluster.y + fraction * (cluster.members[at + 1] - cluster.y),
                        cluster.z + fraction * (cluster.memberZ(at) - cluster.z));
            }
            cluster = neighbour(first);
        } while (rng.chance(0.5));
    }

    /**
     * Transfers the members closest to the border with a neighbour. A median is drawn towards each of its members, so
     * after relocation a point may be better served by the site that is now slightly farther.
     */
    private void transferBorderMembers(Cluster cluster) {
        int member = cluster.stride * rng.nextInt(cluster.size());
        Cluster other =
                nearestOther(cluster, cluster.members[member], cluster.members[member + 1], cluster.memberZ(member));
        do {
            int chosen = -1;
            double least = Double.POSITIVE_INFINITY;
            for (int at = 0; at < cluster.length; at += cluster.stride) {
                double margin = other.squaredDistance(cluster, at) - cluster.squaredDistance(cluster, at);
                if (margin < least && other.squaredDistance(cluster, at) <= cap * cap) {
                    least = margin;
                    chosen = at;
                }
            }
            if (chosen < 0) {
                // No member is within the cap of the neighbour, so none would draw it.
                return;
            }
            allocation.lend(cluster, chosen, other);
        } while (cluster.length > 0 && rng.chance(0.5));
    }
}
