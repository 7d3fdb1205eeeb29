package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.optimise.IntList;

/** Boxes over runs of patches, to find those whose price reaches a position. Safe to search from many threads. */
final class PatchTree {
    static final int LEAF = 8;

    private final int size;
    private final int firstLeaf;

    /** For each node, in heap order: the least x, y and z of the centroids, the greatest, and their longest reach. */
    private final double[] nodes;

    PatchTree(Patch[] patches) {
        size = patches.length;
        firstLeaf = 2 * Integer.highestOneBit(Math.max(1, (size - 1) / LEAF));
        nodes = new double[7 * 2 * firstLeaf];
        for (int at = 0; at < nodes.length; at += 7) {
            Arrays.fill(nodes, at, at + 3, Double.POSITIVE_INFINITY);
            Arrays.fill(nodes, at + 3, at + 6, Double.NEGATIVE_INFINITY);
        }
        for (int i = 0; i < size; i++) {
            double[] centroid = {patches[i].x(), patches[i].y(), patches[i].z()};
            for (int node = firstLeaf + i / LEAF; node > 0; node /= 2) {
                for (int c = 0; c < 3; c++) {
                    nodes[7 * node + c] = Math.min(nodes[7 * node + c], centroid[c]);
                    nodes[7 * node + 3 + c] = Math.max(nodes[7 * node + 3 + c], centroid[c]);
                }
            }
        }
    }

    private PatchTree(PatchTree other) {
        size = other.size;
        firstLeaf = other.firstLeaf;
        nodes = other.nodes.clone();
    }

    /** Takes how far from its centroid each patch matters. */
    PatchTree withReaches(IntToDoubleFunction reach) {
        PatchTree copy = new PatchTree(this);
        copy.setReaches(reach);
        return copy;
    }

    private void setReaches(IntToDoubleFunction reach) {
        for (int leaf = 0; leaf * LEAF < size; leaf++) {
            double longest = 0;
            for (int i = leaf * LEAF; i < Math.min(size, (leaf + 1) * LEAF); i++) {
                longest = Math.max(longest, reach.applyAsDouble(i));
            }
            nodes[7 * (firstLeaf + leaf) + 6] = longest;
        }
        for (int node = firstLeaf - 1; node > 0; node--) {
            nodes[7 * node + 6] = Math.max(nodes[14 * node + 6], nodes[14 * node + 13]);
        }
    }

    /** Lists the start and the end of each run of patches that may reach to within a margin of a position. Gives the work. */
    int find(double[] position, double margin, IntList runs) {
        runs.clear();
        int work = 0;
        int start = 0;
        int end = 0;
        for (int node = 1; ; ) {
            int at = 7 * node;
            double dx = gap(nodes[at] - position[0], position[0] - nodes[at + 3]);
            double dy = gap(nodes[at + 1] - position[1], position[1] - nodes[at + 4]);
            double dz = gap(nodes[at + 2] - position[2], position[2] - nodes[at + 5]);
            double reach = nodes[at + 6] + margin;
            boolean isNear = dx * dx + dy * dy + dz * dz <= reach * reach;
            work += 3;
            if (isNear && node < firstLeaf) {
                node *= 2;
                continue;
            }
            if (isNear) {
                int from = (node - firstLeaf) * LEAF;
                if (from != end) {
                    runs.add(start);
                    runs.add(end);
                    start = from;
                }
                end = Math.min(size, from + LEAF);
                work += LEAF;
            }
            // Up past the right-hand children, and on to the next sibling.
            node = (node >> Integer.numberOfTrailingZeros(~node)) + 1;
            if (node == 1) {
                runs.add(start);
                runs.add(end);
                return work;
            }
        }
    }

    private static double gap(double below, double above) {
        return below > 0 ? below : above > 0 ? above : 0;
    }
}
