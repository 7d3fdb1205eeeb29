package org.flagstar.placement.internal.optimise;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How much work a solver may do, and whoever watches it. Work is counted in looks at a cost, a point or a patch, and never in
 * time, so that a run gives the same result on every machine. For one thread, except {@link #isStopped}.
 */
public final class WorkBudget {
    /** Progress is reported after so much work: often enough for a progress line, and seldom enough to cost nothing. */
    private static final long PER_REPORT = 2_000_000;

    private final @Nullable WorkBudget whole;
    private final long limit;
    private final DoubleConsumer progress;
    private final BooleanSupplier stop;
    private long spent;
    private long reported;

    private WorkBudget(@Nullable WorkBudget whole, double limit, DoubleConsumer progress, BooleanSupplier stop) {
        this.whole = whole;
        this.limit = (long) limit;
        this.progress = progress;
        this.stop = stop;
    }

    /** A budget that tells now and then what share of it is spent. */
    public static WorkBudget of(double limit, DoubleConsumer progress, BooleanSupplier stop) {
        return new WorkBudget(null, limit, progress, stop);
    }

    public static WorkBudget of(double limit, BooleanSupplier stop) {
        return of(limit, share -> {}, stop);
    }

    /** At most so much of what is left. Work that is spent on the part counts here too. */
    public WorkBudget part(double most) {
        return new WorkBudget(this, Math.min(most, (double) left()), progress, stop);
    }

    /** What is left, or so much if that is more. */
    public WorkBudget atLeast(double least) {
        return new WorkBudget(this, Math.max(least, (double) left()), progress, stop);
    }

    public void spend(long work) {
        spent += work;
        if (whole != null) {
            whole.spend(work);
        } else if (spent - reported > PER_REPORT) {
            progress.accept(Math.min(1, share()));
            reported = spent;
        }
    }

    public long limit() {
        return limit;
    }

    public long spent() {
        return spent;
    }

    public long left() {
        return Math.max(0, limit - spent);
    }

    /** The share that is spent, which passes 1 if the last step overran the limit. */
    public double share() {
        return (double) spent / Math.max(1, limit);
    }

    /** Whether it is spent, or the user has asked to stop. */
    public boolean isOver() {
        return spent >= limit || isStopped();
    }

    public boolean isStopped() {
        return stop.getAsBoolean();
    }
}
