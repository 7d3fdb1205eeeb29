package org.flagstar.placement.internal.solve.capacity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.Total;
import org.flagstar.placement.internal.discrete.capacity.CapacitatedSearch;
import org.flagstar.placement.internal.discrete.lagrangian.BranchAndBound;
import org.flagstar.placement.internal.discrete.lagrangian.RootNode;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Lagrangian bounds for the objectives that are about a radius. All three ask one question of the capacitated covering model:
 * how much weight must so many sites leave without a place within the radius? Immutable.
 */
public final class CoverageBound {
    /** The farthest distance is bounded to within this share, as each halving costs a relaxation. */
    private static final double PRECISION = 0.002;

    /** The work of one relaxation, without branching. */
    private static final double RELAXATION = 3e8;

    private final Instance instance;
    private final int[] open;

    /**
     * Prepares the bounds of an instance.
     *
     * @param open good candidates, whose prices the multipliers start from
     */
    CoverageBound(Instance instance, int[] open) {
        this.instance = instance;
        this.open = open;
    }

    /**
     * No sites leave less weight uncovered.
     *
     * @param enough the bound need not rise beyond this
     * @param proof the work to spend on branching
     */
    private double uncovered(Instance rows, double radius, double enough, WorkBudget proof) {
        double all = Arrays.stream(rows.weights()).sum();
        if (!rows.reachesWithin(radius)) {
            return all;
        }
        CapacitatedSearch search = rows.covering(radius);
        double beyond = IntStream.range(0, rows.weights().length)
                .filter(row -> rows.toNearest(row) > radius)
                .mapToDouble(row -> rows.weights()[row])
                .sum();
        if (beyond >= enough || proof.isStopped()) {
            return beyond;
        }
        RootNode root = search.relaxation(
                search.resized(open, rows.size().count()),
                new Total(enough - beyond, 0, 1),
                RELAXATION,
                proof::isStopped);
        return beyond
                + Math.max(
                        0,
                        proof.isOver()
                                ? root.bound()
                                : BranchAndBound.of(root, rows.workers(), proof).bound());
    }

    /** No sites cover a greater share of the weight. */
    public double share(Plan plan, WorkBudget proof) {
        double reach = instance.terms().problem().objective().reach().orElseThrow();
        double[] weights = instance.terms().points().scaledWeights();
        double all = Arrays.stream(weights).sum();
        double tokens = Arrays.stream(instance.weights()).sum() - all;
        return 1
                - Math.max(0, uncovered(instance, reach, plan.weightBeyond(reach, instance.weights()), proof) - tokens)
                        / all;
    }

    /** No sites that serve all the demand have a shorter farthest distance than the result, which is at least the floor. */
    public double farthest(Plan plan, double floor, WorkBudget proof) {
        double[] weights = instance.weights();
        double radius = plan.farthest(instance.terms().points().weights());
        if (plan.unserved(weights) > 0
                || radius <= floor
                || !Arrays.equals(weights, instance.terms().points().scaledWeights())) {
            return floor;
        }
        Instance rows = instance.unweighted();
        if (uncovered(rows, Math.nextDown(radius), 1, proof.part(proof.left() / 2.0)) > 0) {
            return radius;
        }
        double low = floor;
        for (double high = radius; high - low > PRECISION * radius && !proof.isStopped(); ) {
            double middle = (low + high) / 2;
            boolean isTooShort = uncovered(rows, middle, 1, proof.part(proof.left() / 3.0)) > 0;
            low = isTooShort ? middle : low;
            high = isTooShort ? high : middle;
        }
        return low;
    }

    /** No fewer sites than the result, which is from {@code least} to the plan's count, leave so small a share uncovered. */
    int count(double allowance, int least, WorkBudget proof) {
        double reach = instance.terms().problem().objective().reach().orElseThrow();
        double spare = allowance
                        * Arrays.stream(instance.terms().points().scaledWeights())
                                .sum()
                + (Arrays.stream(instance.weights()).sum()
                        - Arrays.stream(instance.terms().points().scaledWeights())
                                .sum());
        double enough = spare
                + Math.max(
                        instance.grain(),
                        1e-4 * Arrays.stream(instance.weights()).sum());
        int low = least;
        for (int high = open.length; low < high && !proof.isStopped(); ) {
            int count = high == open.length ? high - 1 : (low + high) / 2;
            boolean isTooFew = count > 0
                    && uncovered(instance.withCount(count), reach, enough, proof.part(proof.left() / 2.0))
                            > spare + 1e-12;
            low = isTooFew ? count + 1 : low;
            high = isTooFew ? high : count;
        }
        return low;
    }
}
