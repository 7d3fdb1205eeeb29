package org.flagstar.placement.internal.continuous.area;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * Adds sites one at a time, each at the patch where it gains most. A gain can only fall as sites are added, so it is
 * worked out again only when its old value leads (lazy greedy, Minoux, 1978). For one use.
 */
final class GreedySites {
    private static final int LEAF = 8;

    /** The first sites are picked from this many patches each, as their gains reach far and take long to add up. */
    private static final int CHOICES_PER_SITE = 16;

    private final Patches patches;

    /** From each patch to its nearest site. */
    private final double[] distance;

    /** Over runs of patches, in heap order: the least x and y, the greatest, and the longest distance. */
    private final double[] nodes;

    /** What a site at a patch would gain, as of when there were so many sites. */
    record Offer(int patch, double gain, int sitesThen) {}

    GreedySites(Patches patches, CostEstimate byFixed) {
        this.patches = patches;
        distance = new double[patches.count()];
        Arrays.setAll(distance, patch -> Math.max(byFixed.distance(patch), patches.radius[patch]));
        nodes = new double[5 * 4 * Integer.highestOneBit(distance.length / LEAF + 1)];
        enclose(1, 0, distance.length);
    }

    /** So many sites, in the order in which they are added. There must be as many patches. */
    List<Offer> pick(int count) {
        List<Offer> picked = new ArrayList<>();
        boolean[] isTaken = new boolean[distance.length];
        for (int done = 0; done < count; ) {
            int objective = Math.min(count, 4 * done + 4);
            int stride = objective == count ? 1 : Math.max(1, distance.length / (CHOICES_PER_SITE * objective));
            PriorityQueue<Offer> offers = new PriorityQueue<>(
                    Comparator.comparingDouble((Offer offer) -> -offer.gain()).thenComparingInt(Offer::patch));
            for (int patch = stride / 2; patch < distance.length; patch += stride) {
                if (!isTaken[patch]) {
                    offers.add(new Offer(patch, Double.POSITIVE_INFINITY, -1));
                }
            }
            while (done < objective) {
                Offer best = offers.remove();
                boolean isFresh = best.sitesThen() == done;
                double gain = gain(1, 0, distance.length, best.patch(), isFresh);
                if (isFresh) {
                    isTaken[best.patch()] = true;
                    picked.add(best);
                    done++;
                } else {
                    offers.add(new Offer(best.patch(), gain, done));
                }
            }
        }
        return picked;
    }

    /** What one more site would gain. */
    Offer offer(int patch) {
        return new Offer(patch, gain(1, 0, distance.length, patch, false), -1);
    }

    /** To the sites so far. */
    double meanDistance() {
        double total = 0;
        for (int patch = 0; patch < distance.length; patch++) {
            total += patches.area[patch] * distance[patch];
        }
        return total / Arrays.stream(patches.area).sum();
    }

    private void enclose(int node, int from, int to) {
        double[] box = RingGeometry.emptyBounds();
        RingGeometry.widenBounds(box, Arrays.copyOfRange(patches.xy, 2 * from, 2 * to), 2 * (to - from));
        System.arraycopy(box, 0, nodes, 5 * node, 4);
        nodes[5 * node + 4] = Arrays.stream(distance, from, to).max().orElse(0);
        if (to - from > LEAF) {
            enclose(2 * node, from, (from + to) / 2);
            enclose(2 * node + 1, (from + to) / 2, to);
        }
    }

    /** What a site at a patch gains among a node's patches. If it is added, their distances are brought down. */
    private double gain(int node, int from, int to, int site, boolean adds) {
        double x = patches.xy[2 * site];
        double y = patches.xy[2 * site + 1];
        int at = 5 * node;
        double dx = x < nodes[at] ? nodes[at] - x : x > nodes[at + 2] ? x - nodes[at + 2] : 0;
        double dy = y < nodes[at + 1] ? nodes[at + 1] - y : y > nodes[at + 3] ? y - nodes[at + 3] : 0;
        if (dx * dx + dy * dy >= nodes[at + 4] * nodes[at + 4]) {
            return 0;
        }
        if (to - from > LEAF) {
            double gain = gain(2 * node, from, (from + to) / 2, site, adds)
                    + gain(2 * node + 1, (from + to) / 2, to, site, adds);
            nodes[at + 4] = adds ? Math.max(nodes[2 * at + 4], nodes[2 * at + 9]) : nodes[at + 4];
            return gain;
        }
        double gain = 0;
        for (int patch = from; patch < to; patch++) {
            dx = patches.xy[2 * patch] - x;
            dy = patches.xy[2 * patch + 1] - y;
            double squared = dx * dx + dy * dy + patches.radius[patch] * patches.radius[patch];
            if (squared < distance[patch] * distance[patch]) {
                gain += patches.area[patch] * (distance[patch] - Math.sqrt(squared));
                distance[patch] = adds ? Math.sqrt(squared) : distance[patch];
            }
        }
        nodes[at + 4] = adds ? Arrays.stream(distance, from, to).max().orElse(0) : nodes[at + 4];
        return gain;
    }
}
