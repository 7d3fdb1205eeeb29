package org.flagstar.placement;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Coordinate;

/** The best arrangement that a {@link Placer} found, with its score. Immutable. */
public final class Placement {
    private final double[] xy;
    private final int decimals;
    private final Score score;
    private final Evaluation evaluation;
    private final List<Double> loads;
    private final int[] assigned;
    private final boolean complete;

    Placement(double[] xy, int decimals, Score score, Evaluation evaluation, Solution solution, boolean complete) {
        loads = solution.problem().rule().isNearest()
                ? List.of()
                : Arrays.stream(solution.assignment().usedCapacities()).boxed().toList();
        assigned = solution.assignment() instanceof PointAssignment points
                ? IntStream.range(0, points.demand().weights().length)
                        .map(points::site)
                        .toArray()
                : new int[0];
        this.evaluation = evaluation;
        this.xy = xy;
        this.decimals = decimals;
        this.score = score;
        this.complete = complete;
    }

    /**
     * The new points, all in the region, rounded to {@link #decimals} places and in reading order: by y, then by x. The list cannot be
     * changed, and hands out a new {@code Coordinate} each time.
     */
    public List<Coordinate> points() {
        return new PointList(xy);
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return decimals;
    }

    /** The exact score of the points as rounded, together with any fixed sites. */
    public Score score() {
        return score;
    }

    /** The share of the weight or area that is {@linkplain Placer#withReach within reach}, from 0 to 1, if a reach is set. */
    public OptionalDouble covered() {
        return evaluation.covered();
    }

    /**
     * For another goal than the mean, what no arrangement can beat, if that is known: the farthest distance, the covered
     * share or the number of new points.
     */
    public OptionalDouble goalBound() {
        return evaluation.bound();
    }

    /**
     * Under a limit or with equal shares, the load of each new point and then of each fixed site; else empty. That is the weight or
     * area that it serves, unless the demand has loads of its own.
     */
    public List<Double> loads() {
        return loads;
    }

    /** For each point of a weighted demand, the site that serves it, counted from 0 as in {@link #loads}, or -1 if none does; else empty. */
    public int[] assignedSites() {
        return assigned.clone();
    }

    /** The weight that has no site, as all are too far or have no room. It counts in no distance of the score. */
    public double unservedWeight() {
        return evaluation.unserved();
    }

    /** True only if a bound proves, to 1e-9, that no arrangement is better for the goal. */
    public boolean isOptimal() {
        return evaluation.isOptimal();
    }

    /** False if a {@link Monitor} ended the search early. Only a complete placement is repeatable. */
    public boolean isComplete() {
        return complete;
    }
}
