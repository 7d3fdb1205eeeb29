package org.flagstar.placement.internal.optimise;

/** Where a descent ended. Immutable: nobody writes to the array. */
public final class LocalMinimum {
    private final double[] variables;
    private final double value;
    private final int work;
    private final boolean settled;

    public LocalMinimum(double[] variables, double value, int work, boolean settled) {
        this.variables = variables;
        this.value = value;
        this.work = work;
        this.settled = settled;
    }

    public double[] variables() {
        return variables;
    }

    /** The objective: positive, and lower is better. */
    public double value() {
        return value;
    }

    /** How many evaluations of the objective the descent took. */
    public int work() {
        return work;
    }

    /** Whether the descent arrived, rather than running out of steps or being stopped. */
    public boolean isSettled() {
        return settled;
    }
}
