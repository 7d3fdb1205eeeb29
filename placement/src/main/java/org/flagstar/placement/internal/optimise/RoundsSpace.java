package org.flagstar.placement.internal.optimise;

import org.jspecify.annotations.Nullable;

/**
 * A search whose trials each build on the last, as one that bisects does. They run one at a time, so the search gives them their
 * generators, counts them against the effort, and keeps the best.
 */
public final class RoundsSpace implements SearchSpace {
    private final int rounds;
    private final int patience;
    private final Round round;
    private Rng next = new Rng(0, 0);
    private @Nullable LocalMinimum last;

    /** Returns the best so far, which is settled if more rounds would be in vain. */
    public interface Round {
        LocalMinimum play(Rng rng);
    }

    /** Takes how many rounds the default effort has, and after how many without a gain it ends. */
    public RoundsSpace(int rounds, int patience, Round round) {
        this.rounds = rounds;
        this.patience = patience;
        this.round = round;
    }

    @Override
    public Schedule schedule() {
        return new Schedule(1, 1, Integer.MAX_VALUE, rounds, patience, 1, 1, 0, 0, 0);
    }

    @Override
    public double floor() {
        return last != null && last.isSettled() ? Double.POSITIVE_INFINITY : -1;
    }

    @Override
    public double[] start(int number, Rng rng) {
        next = rng;
        return new double[0];
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return variables;
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, rule) -> {
            if (last == null || !rule.isFinal()) {
                last = round.play(next);
            }
            return new LocalMinimum(last.variables(), last.value(), rule.isFinal() ? 0 : 1, true);
        };
    }
}
