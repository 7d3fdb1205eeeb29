package org.flagstar.placement.internal.aggregate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointsPiece;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;

/**
 * Points in groups of neighbours, each of which can stand for its members in a problem with limits on the loads. No group of
 * several points is much heavier than the mean, so groups pack nearly as well as their points do. Immutable.
 *
 * @param members the points of each group
 * @param loads the sum of each group's loads
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and groups are never compared.
public record PointGroups(List<Patch> patches, List<int[]> members, double[] loads) {
    /** A group with so many times the mean load is split before any other. */
    private static final double HEAVY = 2.5;

    private record Group(PointsPiece piece, double load, double coarseness) {}

    /**
     * So many groups, or a group for each point that has a weight if those are fewer.
     *
     * @param positions an x, y and z for each point
     * @param isEven whether the groups are to have about the same radius; if not, heavy ones are smaller, as suits a mean
     */
    public static PointGroups of(double[] positions, double[] weights, double[] loads, int count, boolean isEven) {
        double heavy = HEAVY * Arrays.stream(loads).sum() / count;
        Function<PointsPiece, Group> grouped = piece -> {
            double load = Arrays.stream(piece.members())
                    .mapToDouble(point -> loads[point])
                    .sum();
            double coarseness = isEven ? piece.patch().radius() : piece.patch().coarseness();
            return new Group(piece, load, load > heavy ? Double.POSITIVE_INFINITY : coarseness);
        };
        int[] all = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .toArray();
        List<Group> groups = Refinement.toCount(
                List.of(grouped.apply(new PointsPiece(positions, weights, all))),
                count,
                Long.MAX_VALUE,
                Comparator.comparingDouble((Group group) -> -group.coarseness)
                        .thenComparingDouble(group -> -group.load)
                        .thenComparingInt(group -> group.piece.members()[0]),
                group -> group.piece.halves().stream().map(grouped).toList());
        int[] order = HilbertOrder.of(groups.stream()
                .flatMapToDouble(group -> DoubleStream.of(
                        group.piece.patch().x(), group.piece.patch().y()))
                .toArray());
        return new PointGroups(
                Arrays.stream(order)
                        .mapToObj(at -> groups.get(at).piece.patch())
                        .toList(),
                Arrays.stream(order)
                        .mapToObj(at -> groups.get(at).piece.members())
                        .toList(),
                Arrays.stream(order).mapToDouble(at -> groups.get(at).load).toArray());
    }

    /** An x, y and z for each group. */
    public double[] centroids() {
        return patches.stream()
                .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y(), patch.z()))
                .toArray();
    }

    public double[] weights() {
        return patches.stream().mapToDouble(Patch::weight).toArray();
    }
}
