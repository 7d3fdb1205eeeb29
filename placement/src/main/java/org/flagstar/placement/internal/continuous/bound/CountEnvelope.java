package org.flagstar.placement.internal.continuous.bound;

import java.util.Arrays;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Bounds the total distance plus an opening cost for each site, over every number of sites from 1 up. Not thread-safe.
 *
 * <p>Any multipliers bound the distance for all counts at once, by a straight line. This keeps the upper envelope of
 * those lines, and fits new multipliers towards the count at which it leaves the least total, as in the cutting-plane
 * method of Kelley (1960).
 */
public final class CountEnvelope {
    /** The most counts at which multipliers are fitted. More can tighten the bound, and takes longer. */
    private static final int MAX_FITS = 5;

    /**
     * The first step to another count, as a share of the incumbent's. Tangents so far apart lose about 0.02% between
     * them.
     */
    private static final double FIRST_STEP = 0.04;

    /** The share of the effort for each fit after the first. */
    private static final double LATER_EFFORT = 0.5;

    private final double openingCost;
    private final double incumbentTotal;

    /** At each count from 1, a lower bound on the total distance. */
    private final double[] bounds;

    /**
     * Starts from a bound that is known already. All values are in the units of the task that may follow.
     *
     * @param incumbentTotal a total that some sites attain, so that counts whose opening costs exceed it need no bound
     */
    public CountEnvelope(double openingCost, double incumbentTotal, int maxCount, IntToDoubleFunction known) {
        this.openingCost = openingCost;
        this.incumbentTotal = incumbentTotal;
        bounds = new double[1 + (int) Math.max(1, Math.min(maxCount, incumbentTotal / openingCost))];
        Arrays.setAll(bounds, count -> count == 0 ? 0 : known.applyAsDouble(count));
    }

    /** Returns a total that no sites can beat. It is at most the incumbent's. */
    public double bound() {
        return Math.min(incumbentTotal, totalAt(weakestCount()));
    }

    private double totalAt(int count) {
        return bounds[count] + openingCost * count;
    }

    private int weakestCount() {
        int weakest = 1;
        for (int count = 2; count < bounds.length; count++) {
            weakest = totalAt(count) < totalAt(weakest) ? count : weakest;
        }
        return weakest;
    }

    /** Fits multipliers at the task's count and a few near it, with the arguments of {@link LagrangianBound#of}. */
    public void tighten(BoundTask task, double effort, Workers workers, DoubleConsumer progress, BooleanSupplier stop) {
        NavigableSet<Integer> fitted = new TreeSet<>();
        int count = Math.min(task.count(), bounds.length - 1);
        int step = (int) Math.max(1, FIRST_STEP * count);
        double firstGap = 0;
        while (fitted.size() < MAX_FITS && !stop.getAsBoolean() && fitted.add(count)) {
            int done = fitted.size() - 1;
            double needed = Math.max(0, incumbentTotal - openingCost * count);
            double proven = LagrangianBound.of(
                    task.forCount(count, needed, openingCost),
                    done == 0 ? effort : LATER_EFFORT * effort,
                    workers,
                    fraction -> progress.accept((done + fraction) / MAX_FITS),
                    stop,
                    this::addLine);
            bounds[count] = Math.max(bounds[count], proven);
            firstGap = done == 0 ? incumbentTotal - totalAt(count) : firstGap;
            if (incumbentTotal - bound() <= 1.1 * firstGap) {
                return;
            }
            count = Math.max(fitted.first() - step, Math.min(fitted.last() + step, weakestCount()));
            step *= done % 2 == 1 ? 2 : 1;
        }
    }

    /** The bound is concave in the count, so the chord between its ends is a bound too. */
    private void addLine(IntToDoubleFunction bound) {
        double first = bound.applyAsDouble(1);
        double slope = (bound.applyAsDouble(bounds.length) - first) / (bounds.length - 1);
        for (int count = 1; count < bounds.length; count++) {
            bounds[count] = Math.max(bounds[count], first + slope * (count - 1));
        }
    }
}
