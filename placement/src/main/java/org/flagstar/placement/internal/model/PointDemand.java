package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.jspecify.annotations.Nullable;

/** Points with weights. Repeated ones add up, and one of weight 0 counts for nothing. Immutable. */
public final class PointDemand implements DemandModel {
    private final double[] xy;
    private final double[] weights;
    private final double[] loads;
    private final double weightUnit;
    private final boolean isSample;
    private volatile Map.@Nullable Entry<Object, Draws> lastDraws;

    /** Refuses weights that are negative, not finite or all 0, and coordinates that are out of range. */
    public PointDemand(double[] xy, double[] weights) {
        this(xy, weights, weights, false);
    }

    private PointDemand(double[] xy, double[] weights, double[] loads, boolean isSample) {
        if (weights.length != xy.length / 2) {
            throw NoteCode.BAD_WEIGHT.refusal(
                    "there are {} demand points, but {} weights", xy.length / 2, weights.length);
        }
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            if (!(weights[i] >= 0 && Double.isFinite(weights[i]))) {
                throw NoteCode.BAD_WEIGHT.refusal(
                        "weight {} must be a finite number from 0 up, not {}", i + 1, weights[i]);
            }
            if (Math.max(Math.abs(xy[2 * i]), Math.abs(xy[2 * i + 1])) > Ranges.MAX_SIZE) {
                throw NoteCode.OUT_OF_RANGE.refusal("demand point {} must have coordinates within ±1e15", i + 1);
            }
            total += weights[i];
        }
        if (!(total > 0 && Double.isFinite(total))) {
            throw NoteCode.BAD_WEIGHT.refusal(
                    total > 0 ? "the weights add up to more than a number can hold" : "no point has a weight above 0");
        }
        this.xy = xy;
        this.weights = weights;
        this.loads = loads;
        this.isSample = isSample;
        weightUnit = Math.scalb(1.0, Math.getExponent(total));
    }

    /** The same points, each taking so much of a site's capacity in place of its weight. */
    public PointDemand withLoads(double[] own) {
        if (own.length != weights.length
                || !Arrays.stream(own).allMatch(load -> load >= 0)
                || !Double.isFinite(Arrays.stream(own).sum())) {
            throw NoteCode.BAD_WEIGHT.refusal(
                    "each of the {} demand points must have one finite load, from 0 up", weights.length);
        }
        return new PointDemand(xy, weights, own, isSample);
    }

    /** The same points as a {@linkplain #isSample sample}. */
    public PointDemand asSample() {
        return new PointDemand(xy, weights, loads, true);
    }

    /**
     * Whether the points only stand for polygons, which limits must not split. Like any demand that is spread out, they
     * go to their nearest sites, and are refused where that breaks a limit.
     */
    public boolean isSample() {
        return isSample;
    }

    /** What each point takes of a site's capacity. By default that is its weight. */
    public double[] loads() {
        return loads;
    }

    public double[] xy() {
        return xy;
    }

    public double[] weights() {
        return weights;
    }

    /**
     * A power of two near the total weight. Dividing a weight by it is exact, and keeps sums of weighted distances from
     * overflowing.
     */
    public double weightUnit() {
        return weightUnit;
    }

    /**
     * The step of which all {@link #scaledWeights} are multiples, or 0 if the weights are not integers. With integer
     * costs too, it lets a lower bound be rounded up.
     */
    public double weightStep() {
        return Arrays.stream(weights).allMatch(weight -> weight == Math.rint(weight)) ? 1 / weightUnit : 0;
    }

    /** The weights, in the {@link #weightUnit}. */
    public double[] scaledWeights() {
        double[] scaled = new double[weights.length];
        Arrays.setAll(scaled, point -> weights[point] / weightUnit);
        return scaled;
    }

    /** Keeps the last draws that were worked out, and gives them again for an equal question. */
    Draws competitorsDraws(Object question, Supplier<Draws> answer) {
        Map.Entry<Object, Draws> known = lastDraws;
        if (known == null || !known.getKey().equals(question)) {
            known = Map.entry(question, answer.get());
            lastDraws = known;
        }
        return known.getValue();
    }

    @Override
    public <T> T match(Cases<T> cases) {
        return cases.points(this);
    }
}
