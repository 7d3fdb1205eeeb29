package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.outline.Confinement;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * A function of the new sites that is built on an {@link Uncovered} measure, with the sites kept where they are allowed. The last two
 * variables are a radius, in a unit of the function's own, and a spare. Not thread-safe.
 */
abstract class CoverFunction implements SmoothFunction {
    /** The new sites and then the fixed ones, where they were last evaluated. */
    final double[] xy;

    /** By each of {@link #xy}. */
    final double[] fullGradient;

    final int length;
    private final double stride;
    private final Confinement confinement;
    private final double[] free;
    private final double[] freeGradient;
    private final Lbfgs lbfgs;

    /** A site moves at most {@code stride} in a step. */
    CoverFunction(DiscTask task, Outline allowed, double stride) {
        this.stride = stride;
        length = 2 * task.count;
        free = new double[length];
        freeGradient = new double[length];
        xy = task.sites.withFixed(free);
        fullGradient = new double[xy.length];
        confinement = new Confinement(allowed, task.count, 2 * stride);
        lbfgs = new Lbfgs(this, length + 2, Workers.serial());
    }

    /** The value at {@link #xy}. Fills in {@link #fullGradient}, and the radius's entry of the other if that is a variable. */
    abstract double measure(double radiusVariable, double[] gradient);

    /** The result has the two variables more. */
    final LocalMinimum minimize(double[] sites, double radiusVariable, StoppingRule rule) {
        double[] start = Arrays.copyOf(sites, length + 2);
        start[length] = radiusVariable;
        return lbfgs.minimize(start, rule);
    }

    final double[] sitesOf(LocalMinimum minimum) {
        return Arrays.copyOf(minimum.variables(), length);
    }

    @Override
    public final double evaluate(double[] variables, double[] gradient) {
        System.arraycopy(variables, 0, xy, 0, length);
        double value = measure(variables[length], gradient);
        System.arraycopy(variables, 0, free, 0, length);
        System.arraycopy(fullGradient, 0, freeGradient, 0, length);
        confinement.hold(free, freeGradient);
        System.arraycopy(freeGradient, 0, gradient, 0, length);
        return value;
    }

    @Override
    public final void project(double[] variables, int from, int to) {
        confinement.project(variables, from, Math.min(to, length));
    }

    @Override
    public final void restrict(double[] direction, int from, int to) {
        confinement.restrict(direction, from, Math.min(to, length));
    }

    @Override
    public final double longestMove() {
        return stride;
    }
}
