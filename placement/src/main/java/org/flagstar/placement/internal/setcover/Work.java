package org.flagstar.placement.internal.setcover;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.flagstar.placement.internal.bound.Budget;
import org.jspecify.annotations.Nullable;

/** Some work that may be done, in looks at an entry of a table or at a point. For one thread. */
public final class Work {
    private static final long PER_REPORT = 2_000_000;

    private final @Nullable Work whole;
    private final Budget budget;
    private final long limit;
    private long spent;
    private long reported;

    private Work(@Nullable Work whole, Budget budget, long limit) {
        this.whole = whole;
        this.budget = budget;
        this.limit = limit;
    }

    /** Tells now and then what share of it is spent. */
    public static Work of(double limit, DoubleConsumer progress, BooleanSupplier stop) {
        return new Work(null, new Budget(limit, progress, stop), (long) limit);
    }

    public static Work of(double limit, BooleanSupplier stop) {
        return of(limit, share -> {}, stop);
    }

    /** At most so much of this work. */
    public Work part(double most) {
        return new Work(this, budget, (long) Math.min(most, (double) left()));
    }

    /** What is left of this work, or so much if that is more. */
    public Work atLeast(double least) {
        return new Work(this, budget, (long) Math.max(least, (double) left()));
    }

    public void spend(long visits) {
        spent += visits;
        if (whole != null) {
            whole.spend(visits);
        } else if (spent - reported > PER_REPORT) {
            budget.spend(spent - reported);
            reported = spent;
        }
    }

    public long spent() {
        return spent;
    }

    public long left() {
        return Math.max(0, limit - spent);
    }

    public boolean isOver() {
        return spent >= limit || isStopped();
    }

    public boolean isStopped() {
        return budget.isStopped();
    }

    /** What is left, for the solver of tables of costs. */
    Budget rest() {
        long before = spent;
        long rest = Math.max(1, left());
        return new Budget(rest, share -> spend(before + (long) (share * rest) - spent), this::isStopped);
    }
}
