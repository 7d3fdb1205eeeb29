package org.flagstar.placement.internal.loads;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.IntList;
import org.flagstar.placement.internal.mesh.HilbertOrder;
import org.flagstar.placement.internal.problem.PointDemand;

/**
 * Some points of a demand that stand for all of it, in the order of a Hilbert curve. Immutable.
 *
 * @param isAll whether they are all that have a weight
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and samples are never compared.
public record RowSample(int[] points, double[] weights, boolean isAll) {
    /** If there are too many, each stretch of the curve with the same weight gives it to one of its points. */
    static RowSample of(PointDemand demand, long most) {
        double[] all = demand.weights();
        int[] curve = Arrays.stream(HilbertOrder.of(demand.xy()))
                .filter(point -> all[point] > 0)
                .toArray();
        if (curve.length <= most) {
            return new RowSample(
                    curve, Arrays.stream(curve).mapToDouble(point -> all[point]).toArray(), true);
        }
        double stretch = Arrays.stream(all).sum() / (double) most;
        IntList points = new IntList();
        DoubleStream.Builder weights = DoubleStream.builder();
        double passed = stretch / 2;
        for (int point : curve) {
            passed += all[point] < stretch ? all[point] : 0;
            if (all[point] >= stretch || passed >= stretch) {
                points.add(point);
                weights.add(Math.max(stretch, all[point]));
                passed -= all[point] < stretch ? stretch : 0;
            }
        }
        double[] drawn = weights.build().toArray();
        double scale = Arrays.stream(all).sum() / Arrays.stream(drawn).sum();
        return new RowSample(
                points.toArray(),
                Arrays.stream(drawn).map(weight -> weight * scale).toArray(),
                false);
    }

    int count() {
        return points.length;
    }
}
