package org.flagstar.placement.internal.solve.method.terms;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.EpsilonNet;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Finds where among many points a site would have most attendance. With a short reach only those places matter, and
 * centroids of patches would miss them.
 */
final class AttendancePeaks {
    /**
     * The spacing of the peaks, as a share of the reach. Less finds them more exactly, but lists fewer different ones.
     */
    private static final double SPACING = 0.4;

    /** The points from which {@link #pairsWithinReach} is estimated. */
    private static final int SAMPLES = 100;

    private final Problem problem;
    private final PointDemand points;
    private final double reach;
    private final double[] positions;

    AttendancePeaks(Problem problem, PointDemand points, double reach) {
        this.problem = problem;
        this.points = points;
        this.reach = reach;
        positions = problem.distance().straight().toSpace(points.xy());
    }

    /** Estimates the size of a table that has each point's distances to all the points within reach of it. */
    double pairsWithinReach() {
        int size = positions.length / 3;
        Rng rng = new Rng(0, 0);
        long pairs = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double[] from = Vectors.at(positions, rng.nextInt(size));
            pairs += IntStream.range(0, size)
                    .filter(point -> Vectors.distance(positions, point, from) < reach)
                    .count();
        }
        return (double) pairs / SAMPLES * size;
    }

    /** Returns up to so many of the points: those at which one more site beside the fixed ones would gain most. */
    double[] highest(int wanted) {
        double[] weights = points.scaledWeights();
        EpsilonNet net = EpsilonNet.of(
                positions,
                weights,
                Indices.descending(IntStream.range(0, weights.length), weights),
                SPACING * reach,
                rows -> true,
                WorkBudget.of(0, () -> false));
        double[] xy = PointList.select(points.xy(), net.rows());
        double[] toFixed = problem.distance().toNearest(xy, problem.fixed(), Workers.serial());
        double[] kept = Vectors.select(positions, net.rows());
        SiteIndex index = new SiteIndex(kept, 3);
        double[] gains = new double[toFixed.length];
        for (int at = 0; at < gains.length; at++) {
            int peak = at;
            double[] position = Vectors.at(kept, peak);
            index.within(
                    position[0],
                    position[1],
                    position[2],
                    reach,
                    other -> gains[peak] += net.weights()[other]
                            * Math.max(0, Math.min(reach, toFixed[other]) - Vectors.distance(kept, other, position)));
        }

        // Peaks where no site is allowed would crowd out those where one is.
        return PointList.select(
                xy,
                Arrays.stream(Indices.descending(IntStream.range(0, gains.length), gains))
                        .filter(peak -> problem.allowed().allows(xy[2 * peak], xy[2 * peak + 1]))
                        .limit(wanted)
                        .toArray());
    }

    /** Returns the points that sites at or near some places could reach, or all if that is none. */
    PointDemand around(double[] places) {
        SiteIndex index = new SiteIndex(problem.distance().straight().toSpace(places), 3);
        int[] near = IntStream.range(0, positions.length / 3)
                .filter(point -> {
                    index.nearest(positions[3 * point], positions[3 * point + 1], positions[3 * point + 2]);
                    return points.weights()[point] > 0 && index.distance() < (1 + SPACING) * reach;
                })
                .toArray();
        return near.length == 0
                ? points
                : new PointDemand(PointList.select(points.xy(), near), Indices.select(points.weights(), near));
    }
}
