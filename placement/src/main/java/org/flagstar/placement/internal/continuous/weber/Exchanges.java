package org.flagstar.placement.internal.continuous.weber;

import org.flagstar.placement.internal.optimise.Rng;

/** Small changes that can lead an {@link Allocation} from one local minimum to a better one. Not thread-safe. */
final class Exchanges {
    private final Allocation allocation;
    private final Cluster[] clusters;
    private final Rng rng;

    Exchanges(Allocation allocation, Rng rng) {
        this.allocation = allocation;
        this.rng = rng;
        clusters = allocation.clusters();
    }

    /** Makes one. A {@link Allocation#relocate} must follow. */
    void makeOne() {
        double choice = rng.unit();
        Cluster cluster = clusters[rng.below(allocation.free())];
        if (choice < 0.2 || cluster.length == 0) {
            jump(cluster.length == 0 ? cluster : leastMissed(), costly());
        } else if (choice < 0.4) {
            jump(cluster, neighbour(cluster));
        } else if (choice < 0.7) {
            shake(cluster);
        } else {
            passOn(cluster);
            return;
        }
        allocation.reassign();
    }

    /** Gives a site that serves nothing a point of its own. */
    void employ(Cluster idle) {
        jump(idle, costly());
    }

    private void jump(Cluster site, Cluster into) {
        if (into.length > 0) {
            int at = into.memberAtCost(rng.unit());
            allocation.move(site, into.members[at], into.members[at + 1], into.memberZ(at));
        }
    }

    /** A random cluster, in proportion to its cost. */
    private Cluster costly() {
        double left = rng.unit() * allocation.total();
        int chosen = 0;
        while (chosen + 1 < clusters.length && left >= clusters[chosen].cost) {
            left -= clusters[chosen++].cost;
        }
        return clusters[chosen];
    }

    /** Of a few random sites, the one whose members would have least far to go to the next. */
    private Cluster leastMissed() {
        Cluster chosen = clusters[0];
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1 + rng.below(6); i > 0; i--) {
            Cluster cluster = clusters[rng.below(allocation.free())];
            Cluster next = nearestOther(cluster, cluster.x, cluster.y, cluster.z);
            double loss = cluster.weight * Math.sqrt(cluster.squaredDistance(next)) - cluster.cost;
            if (loss < least) {
                least = loss;
                chosen = cluster;
            }
        }
        return chosen;
    }

    /** The cluster itself if there is no other. */
    private Cluster nearestOther(Cluster cluster, double x, double y, double z) {
        Cluster nearest = cluster;
        double least = Double.POSITIVE_INFINITY;
        for (Cluster other : clusters) {
            double squared = other.squaredDistance(x, y, z);
            if (squared < least && other.number != cluster.number) {
                least = squared;
                nearest = other;
            }
        }
        return nearest;
    }

    private Cluster neighbour(Cluster cluster) {
        Cluster next = nearestOther(cluster, cluster.x, cluster.y, cluster.z);
        double reach = 1.5 * Math.sqrt(cluster.squaredDistance(next));
        return nearestOther(
                cluster,
                cluster.x + reach * rng.between(-1, 1),
                cluster.y + reach * rng.between(-1, 1),
                allocation.dimensions() > 2 ? cluster.z + reach * rng.between(-1, 1) : 0);
    }

    /** Moves a site, and at times its neighbours, part of the way to one of its members. */
    private void shake(Cluster first) {
        Cluster cluster = first;
        do {
            if (cluster.number < allocation.free() && cluster.length > 0) {
                int at = cluster.memberAtCost(rng.unit());
                double share = rng.between(0.3, 1.2);
                allocation.move(
                        cluster,
                        cluster.x + share * (cluster.members[at] - cluster.x),
                        cluster.y + share * (cluster.members[at + 1] - cluster.y),
                        cluster.z + share * (cluster.memberZ(at) - cluster.z));
            }
            cluster = neighbour(first);
        } while (rng.chance(0.5));
    }

    /**
     * Hands the members nearest to a border over it. A site leans towards each of its members, so one may be better off
     * with a site that is now a little farther.
     */
    private void passOn(Cluster cluster) {
        int member = cluster.stride * rng.below(cluster.size());
        Cluster other =
                nearestOther(cluster, cluster.members[member], cluster.members[member + 1], cluster.memberZ(member));
        do {
            int chosen = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int at = 0; at < cluster.length; at += cluster.stride) {
                double margin = other.squaredDistance(cluster, at) - cluster.squaredDistance(cluster, at);
                if (margin < least) {
                    least = margin;
                    chosen = at;
                }
            }
            allocation.transfer(cluster, chosen, other);
        } while (cluster.length > 0 && rng.chance(0.5));
    }
}
