package org.flagstar.placement.internal.bound;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** The work that a proof may take, in looks at a patch or a cost, and whoever watches it. For one thread, except {@link #isStopped}. */
public final class Budget {
    private final double whole;
    private final DoubleConsumer progress;
    private final BooleanSupplier stop;
    private long spent;

    public Budget(double whole, DoubleConsumer progress, BooleanSupplier stop) {
        this.whole = whole;
        this.progress = progress;
        this.stop = stop;
    }

    public void spend(long work) {
        spent += work;
        progress.accept(Math.min(1, share()));
    }

    /** How much of it is spent. */
    public double share() {
        return spent / whole;
    }

    /** So much of the whole, in work. */
    long part(double share) {
        return (long) (share * whole);
    }

    public boolean isStopped() {
        return stop.getAsBoolean();
    }
}
