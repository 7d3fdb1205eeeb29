package org.flagstar.placement;

import java.util.List;
import java.util.OptionalDouble;

/** How well some points serve a {@link Demand}. Distances are in the demand's own unit. Immutable. */
public final class Score {
    private final int count;
    private final double weight;
    private final double meanDistance;
    private final double maxDistance;
    private final OptionalDouble lowerBound;
    private final int outside;

    private Score(
            int count, double weight, double meanDistance, double maxDistance, OptionalDouble lowerBound, int outside) {
        this.count = count;
        this.weight = weight;
        this.meanDistance = meanDistance;
        this.maxDistance = maxDistance;
        this.lowerBound = lowerBound;
        this.outside = outside;
    }

    /** For figures that were measured elsewhere, such as on the Earth. */
    public static Score of(
            int count, double weight, double meanDistance, double maxDistance, OptionalDouble lowerBound, int outside) {
        return new Score(count, weight, meanDistance, maxDistance, lowerBound, outside);
    }

    /**
     * The score of several demands, each served by its own points. Means and bounds count by {@link #weight}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Score combined(List<Score> scores) {
        if (scores.isEmpty()) {
            throw new IllegalArgumentException("there must be at least one score to combine");
        }
        double whole = 0;
        for (Score score : scores) {
            whole += score.weight;
        }
        int count = 0;
        int outside = 0;
        double mean = 0;
        double max = 0;
        double bound = 0;
        for (Score score : scores) {
            double share = whole > 0 ? score.weight / whole : 0;
            count += score.count;
            outside += score.outside;
            mean += share * score.meanDistance;
            max = Math.max(max, score.maxDistance);
            bound += share * score.lowerBound.orElse(Double.NaN);
        }
        OptionalDouble known = Double.isNaN(bound) ? OptionalDouble.empty() : OptionalDouble.of(bound);
        return new Score(count, whole, mean, max, known, outside);
    }

    /** The number of points, repeats included. */
    public int count() {
        return count;
    }

    /** How much demand is served: a region's area, or the sum of the weights. If that is none, the distances are 0. */
    public double weight() {
        return weight;
    }

    /** The mean distance from a spot to its nearest point: what a placement makes least. */
    public double meanDistance() {
        return meanDistance;
    }

    /** The distance from the worst-served spot to its nearest point. */
    public double maxDistance() {
        return maxDistance;
    }

    /** A mean distance that no arrangement of this many points can beat, where one is known. */
    public OptionalDouble lowerBound() {
        return lowerBound;
    }

    /** The mean distance over the lower bound, less 1: an upper limit on what a better arrangement could gain. */
    public OptionalDouble gap() {
        return lowerBound.isPresent()
                ? OptionalDouble.of(
                        meanDistance == lowerBound.getAsDouble() ? 0 : meanDistance / lowerBound.getAsDouble() - 1)
                : lowerBound;
    }

    /** How many of the points lie outside the region. Its edge counts as inside. */
    public int outside() {
        return outside;
    }

    @Override
    public String toString() {
        return "Score[count=" + count + ", meanDistance=" + meanDistance + ", maxDistance=" + maxDistance + "]";
    }

    /** The same figures with another lower bound. */
    public Score withLowerBound(double bound) {
        return new Score(count, weight, meanDistance, maxDistance, OptionalDouble.of(bound), outside);
    }
}
