package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Stands for many demand points by some of them, each of which gets the weight of the points that are nearest to it
 * by the problem's distance. So along roads no row has weight from across a river. Immutable.
 *
 * @param points the point that each row is at
 * @param rowOfPoint -1 for a point without weight
 */
record ClusteredRows(PointDemand demand, int[] points, int[] rowOfPoint) {
    /** About so many rows, or one for each point that has a weight if that is fewer. */
    static ClusteredRows of(PointDemand all, Distance distance, int wanted, Workers workers) {
        double[] weights = all.weights();
        int[] rowOfPoint = new int[weights.length];
        Arrays.fill(rowOfPoint, -1);
        IntList points = new IntList();
        if (Arrays.stream(weights).filter(weight -> weight > 0).count() > wanted) {
            int[] centres = centresOf(all, distance, wanted);
            Arrays.stream(centres).forEach(points::add);
            int[] nearest = ((PricingDistance) distance)
                    .estimated()
                    .nearest(all.xy(), Sites.at(PointList.select(all.xy(), centres)), workers)
                    .sites();
            Arrays.setAll(rowOfPoint, point -> weights[point] > 0 ? nearest[point] : -1);
            IntStream.range(0, centres.length).forEach(row -> rowOfPoint[centres[row]] = row);
        }
        // Rows that are near each other are used together, and so should be near each other in memory.
        for (int point : HilbertOrder.of(all.xy())) {
            if (rowOfPoint[point] < 0 && weights[point] > 0) {
                rowOfPoint[point] = points.size();
                points.add(point);
            }
        }

        int[] kept = points.toArray();

        double[] sums = new double[kept.length];
        for (int point = 0; point < weights.length; point++) {
            if (rowOfPoint[point] >= 0) {
                sums[rowOfPoint[point]] += weights[point];
            }
        }
        return new ClusteredRows(new PointDemand(PointList.select(all.xy(), kept), sums), kept, rowOfPoint);
    }

    /** The point of each of so many clusters that is nearest to its centroid. */
    private static int[] centresOf(PointDemand all, Distance distance, int count) {
        double[] positions = distance.straight().toSpace(all.xy());
        double[] weights = all.scaledWeights();
        PointGroups groups = PointGroups.of(positions, weights, new double[weights.length], count, false);
        double[] centroids = groups.centroids();
        return IntStream.range(0, groups.members().size())
                .map(group -> Arrays.stream(groups.members().get(group))
                        .reduce((one, other) -> Vectors.distance(positions, other, centroids, group)
                                        < Vectors.distance(positions, one, centroids, group)
                                ? other
                                : one)
                        .orElseThrow())
                .toArray();
    }

    /** The points of each row, with the rows along a Hilbert curve, so that successive searches use the same memory. */
    List<int[]> members() {
        int[][] members = new int[points.length][];
        int[] sizes = new int[points.length];
        Arrays.stream(rowOfPoint).filter(row -> row >= 0).forEach(row -> sizes[row]++);
        Arrays.setAll(members, row -> new int[sizes[row]]);
        for (int point = 0; point < rowOfPoint.length; point++) {
            if (rowOfPoint[point] >= 0) {
                members[rowOfPoint[point]][--sizes[rowOfPoint[point]]] = point;
            }
        }
        return Arrays.stream(HilbertOrder.of(demand.xy()))
                .mapToObj(row -> members[row])
                .toList();
    }
}
