package org.flagstar.placement.internal.geometry;

import java.util.Arrays;
import java.util.List;

/** Some weighted points, in the plane or in space. */
public final class PointsPiece implements DemandPiece {
    private final double[] positions;
    private final double[] weights;
    private final int[] members;
    private final Patch patch;

    /** Takes an x, y and z for each weight, and the numbers of at least one point that has a weight. */
    public PointsPiece(double[] positions, double[] weights, int[] members) {
        this.positions = positions;
        this.weights = weights;
        this.members = members;
        double weight = 0;
        double[] shift = new double[3];
        for (int point : members) {
            weight += weights[point];
            for (int c = 0; c < 3; c++) {
                shift[c] += weights[point] * (positions[3 * point + c] - positions[3 * members[0] + c]);
            }
        }
        double[] centroid = new double[3];
        for (int c = 0; c < 3; c++) {
            centroid[c] = positions[3 * members[0] + c] + shift[c] / weight;
        }
        patch = about(centroid, weight);
    }

    private Patch about(double[] centroid, double weight) {
        double[] moments = new double[9];
        double[] offset = new double[3];
        double squared = 0;
        for (int point : members) {
            Arrays.setAll(offset, c -> positions[3 * point + c] - centroid[c]);
            squared = Math.max(squared, offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2]);
            for (int k = 0; k < 9; k++) {
                moments[k] += weights[point] / weight * offset[k / 3] * offset[k % 3];
            }
        }
        if (moments[8] == 0 && centroid[2] == 0) {
            return Patch.inPlane(
                    weight, centroid[0], centroid[1], Math.sqrt(squared), moments[0], moments[1], moments[4]);
        }
        double norm = 0;
        for (double moment : moments) {
            norm += moment * moment;
        }
        return Patch.inSpace(
                weight, centroid, Math.sqrt(squared), moments[0] + moments[4] + moments[8], Math.sqrt(norm));
    }

    @Override
    public Patch patch() {
        return patch;
    }

    /** Halves the longest side of their box. */
    @Override
    public List<DemandPiece> split() {
        int axis = 0;
        double low = 0;
        double high = 0;
        for (int c = 0; c < 3; c++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int point : members) {
                least = Math.min(least, positions[3 * point + c]);
                most = Math.max(most, positions[3 * point + c]);
            }
            if (most - least > high - low) {
                axis = c;
                low = least;
                high = most;
            }
        }
        if (low == high) {
            return List.of();
        }
        int across = axis;
        double cut = Math.min((low + high) / 2, Math.nextDown(high));
        return List.of(
                new PointsPiece(
                        positions,
                        weights,
                        Arrays.stream(members)
                                .filter(point -> positions[3 * point + across] <= cut)
                                .toArray()),
                new PointsPiece(
                        positions,
                        weights,
                        Arrays.stream(members)
                                .filter(point -> positions[3 * point + across] > cut)
                                .toArray()));
    }

    /** The numbers of its points. Read them, never write. */
    public int[] members() {
        return members;
    }

    /** As {@link #split}, but points that share one position are parted too. A single point has no halves. */
    public List<PointsPiece> halves() {
        List<DemandPiece> parts = split();
        if (!parts.isEmpty() || members.length == 1) {
            return parts.stream().map(PointsPiece.class::cast).toList();
        }
        return List.of(
                new PointsPiece(positions, weights, Arrays.copyOfRange(members, 0, members.length / 2)),
                new PointsPiece(positions, weights, Arrays.copyOfRange(members, members.length / 2, members.length)));
    }
}
