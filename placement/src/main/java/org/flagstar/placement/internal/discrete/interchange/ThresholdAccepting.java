package org.flagstar.placement.internal.discrete.interchange;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Iterated local search on one {@link Interchange}: it forces a few swaps, descends around them, and keeps what gains and,
 * early on, what loses little (threshold accepting). Not thread-safe.
 */
public final class ThresholdAccepting {
    /** The most that a step may lose at first, as a share of the mean cost of a site. */
    private static final double MOST_SLACK = 0.05;

    private final CostTable table;
    private final Interchange state;
    private final double[] appeal;
    private final Rng rng;
    private final IntList barred = new IntList();

    /** Takes a figure for each candidate that is higher the likelier it is to be wanted. */
    public ThresholdAccepting(CostTable table, Interchange state, double[] appeal, Rng rng) {
        this.table = table;
        this.state = state;
        this.appeal = appeal;
        this.rng = rng;
    }

    /** The best picks that it meets within so many work. It ends early at a value that cannot be beaten. */
    public int[] run(long budget, double floor, BooleanSupplier stop) {
        state.descend(stop);
        int[] best = state.picks();
        double least = state.value();
        double heat = rng.unit();
        double slack = MOST_SLACK * heat * heat * table.total(best).cost() / table.count;
        while (state.work() < budget && least > floor && table.count < table.candidates && !stop.getAsBoolean()) {
            double left = Math.max(0, 1 - 1.25 * state.work() / budget);
            double limit = state.value() + state.tolerance() + slack * left * left * rng.unit();
            double before = state.value();
            state.keep();
            step(stop);
            if (state.value() > limit) {
                state.undo();
            } else if (state.value() != before) {
                while (state.swapsAfar()) {
                    state.descendNearby(stop);
                }
            }
            if (state.value() < least - state.tolerance()) {
                least = state.value();
                best = state.picks();
            }
        }
        return best;
    }

    /** What was forced out stays out until its neighbours have adapted, or the first swap would just bring it back. */
    private void step(BooleanSupplier stop) {
        IntList entered = new IntList();
        if (rng.chance(0.3)) {
            force(leastMissed(), promising(costlyRow()), entered);
        } else {
            int out = state.pick(rng.below(table.count));
            do {
                int row = state.rowNear(out, rng);
                int next = row < 0 ? -1 : state.runnerUp(row);
                force(out, promising(row < 0 ? costlyRow() : row), entered);
                out = next;
            } while (out >= 0 && out < table.candidates && state.isOpen(out) && rng.chance(0.5));
        }
        state.descendNearby(stop);
        while (barred.size() > 0) {
            state.setBarred(barred.removeLast(), false);
        }
        while (entered.size() > 0) {
            state.wake(entered.removeLast());
        }
        state.descendNearby(stop);
    }

    private void force(int out, int in, IntList entered) {
        state.swap(out, in);
        state.setBarred(out, true);
        barred.add(out);
        entered.add(in);
    }

    private int leastMissed() {
        int chosen = state.pick(rng.below(table.count));
        for (int tries = rng.below(8); tries > 0; tries--) {
            int other = state.pick(rng.below(table.count));
            chosen = state.loss(other) < state.loss(chosen) ? other : chosen;
        }
        return chosen;
    }

    private int costlyRow() {
        int chosen = rng.below(table.size());
        for (int tries = rng.below(4); tries > 0; tries--) {
            int other = rng.below(table.size());
            chosen = state.costOf(other) > state.costOf(chosen) ? other : chosen;
        }
        return chosen;
    }

    /** The most appealing of a few closed columns near a row, or else any closed one. */
    private int promising(int row) {
        int chosen = -1;
        for (int tries = 2 + rng.below(6); tries > 0; tries--) {
            int other = state.columnNear(row, rng.unit());
            chosen = !state.isOpen(other) && (chosen < 0 || appeal[other] > appeal[chosen]) ? other : chosen;
        }
        while (chosen < 0 || state.isOpen(chosen)) {
            chosen = rng.below(table.candidates);
        }
        return chosen;
    }
}
