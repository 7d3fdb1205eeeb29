package org.flagstar.placement.internal.discrete.interchange;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Rng;

/**
 * Escapes the local optima of an {@link Interchange} by iterated local search. Each step forces a few swaps, or a
 * change in a free count, and descends from there. The result is kept if it is worse by less than a random threshold,
 * which falls to zero as the budget is spent (threshold accepting; Dueck and Scheuer, 1990). Not thread-safe.
 */
public final class ThresholdAccepting {
    /**
     * The highest first threshold, as a share of the mean cost of a site. More wanders farther from the start. Each run
     * multiplies it by the square of a uniform draw, so that runs differ and most are cautious.
     */
    private static final double MAX_THRESHOLD = 0.05;

    /**
     * With a share s of the budget spent, the threshold is its first value times max(0, 1 − COOLING_SPEED × s)². More
     * reaches zero sooner, and leaves longer to descend.
     */
    private static final double COOLING_SPEED = 1.25;

    /** The share of the steps that move a little-used site to a costly row. The others shift neighbouring sites. */
    private static final double RELOCATION_SHARE = 0.3;

    /** If the count is free, the share of the steps that open or close a site before the others adjust to it. */
    private static final double RESIZING_SHARE = 0.3;

    /** The chance that a shift goes on to a neighbouring site. More gives larger perturbations, and longer descents. */
    private static final double CHAIN_CHANCE = 0.5;

    /** The most sites that {@link #cheapToClose} compares. More is greedier, and less varied. */
    private static final int SITE_TOURNAMENT = 8;

    /** The most rows that {@link #costlyRow} compares, with the same trade. */
    private static final int ROW_TOURNAMENT = 4;

    /** The most columns that {@link #closedNear} compares. More follows the priorities more closely. */
    private static final int COLUMN_TOURNAMENT = 7;

    private final CostTable table;
    private final Interchange state;
    private final double[] priorities;
    private final Rng rng;
    private final IntList tabu = new IntList();

    /**
     * Prepares a search that works on {@code state} in place.
     *
     * @param priorities for each candidate, a score that is higher the more likely it is to be in a good solution
     */
    public ThresholdAccepting(CostTable table, Interchange state, double[] priorities, Rng rng) {
        this.table = table;
        this.state = state;
        this.priorities = priorities;
        this.rng = rng;
    }

    /** The best candidates found before the state's work reaches the budget, or its value falls to the lower bound. */
    public int[] run(long budget, double lowerBound, BooleanSupplier stop) {
        state.descend(stop);
        int[] best = state.openCandidates();
        double bestValue = state.value();
        double draw = rng.nextDouble();
        double threshold = MAX_THRESHOLD * draw * draw * table.total(best).cost() / Math.max(1, best.length);
        while (state.work() < budget
                && bestValue > lowerBound
                && (state.count() < table.candidates || state.canClose())
                && !stop.getAsBoolean()) {
            double remaining = Math.max(0, 1 - COOLING_SPEED * state.work() / budget);
            double limit = state.value() + state.tolerance() + threshold * remaining * remaining * rng.nextDouble();
            double before = state.value();
            state.commit();
            step(stop);
            if (state.value() > limit) {
                state.undo();
            } else if (state.value() != before) {
                while (state.tryDistantSwap()) {
                    state.descendNearby(stop);
                }
            }
            if (state.value() < bestValue - state.tolerance()) {
                bestValue = state.value();
                best = state.openCandidates();
            }
        }
        return best;
    }

    /** Perturbs and descends. A site that was forced out is tabu at first, or the descent would just reopen it. */
    private void step(BooleanSupplier stop) {
        IntList entered = new IntList();
        boolean canSwap = state.count() > 0 && state.count() < table.candidates;
        if ((state.canOpen() || state.canClose()) && (!canSwap || rng.chance(RESIZING_SHARE))) {
            if (state.canOpen() && (!state.canClose() || rng.chance(0.5))) {
                forceSwap(Interchange.NONE, closedNear(costlyRow()), entered);
            } else {
                forceSwap(cheapToClose(), Interchange.NONE, entered);
            }
            state.holdCount(true);
        } else if (rng.chance(RELOCATION_SHARE)) {
            forceSwap(cheapToClose(), closedNear(costlyRow()), entered);
        } else {
            int out = state.openAt(rng.nextInt(state.count()));
            do {
                int row = state.rowNear(out, rng);
                int next = row < 0 ? -1 : state.secondNearest(row);
                forceSwap(out, closedNear(row < 0 ? costlyRow() : row), entered);
                out = next;
            } while (out >= 0 && out < table.candidates && state.isOpen(out) && rng.chance(CHAIN_CHANCE));
        }
        state.descendNearby(stop);
        state.holdCount(false);
        while (tabu.size() > 0) {
            state.setTabu(tabu.removeLast(), false);
        }
        while (entered.size() > 0) {
            state.enqueue(entered.removeLast());
        }
        state.descendNearby(stop);
    }

    private void forceSwap(int out, int in, IntList entered) {
        state.swap(out, in);
        if (out >= 0) {
            state.setTabu(out, true);
            tabu.add(out);
        }
        entered.add(in);
    }

    /** Of a few random open candidates, the one that costs least to close. */
    private int cheapToClose() {
        int chosen = state.openAt(rng.nextInt(state.count()));
        for (int tries = rng.nextInt(SITE_TOURNAMENT); tries > 0; tries--) {
            int other = state.openAt(rng.nextInt(state.count()));
            chosen = state.loss(other) < state.loss(chosen) ? other : chosen;
        }
        return chosen;
    }

    /** Of a few random rows, the one with the highest weighted cost. */
    private int costlyRow() {
        int chosen = rng.nextInt(table.size());
        for (int tries = rng.nextInt(ROW_TOURNAMENT); tries > 0; tries--) {
            int other = rng.nextInt(table.size());
            chosen = state.costOf(other) > state.costOf(chosen) ? other : chosen;
        }
        return chosen;
    }

    /** Of a few random closed columns near a row, the one with the highest priority; or else any closed candidate. */
    private int closedNear(int row) {
        int chosen = -1;
        for (int tries = 2 + rng.nextInt(COLUMN_TOURNAMENT - 1); tries > 0; tries--) {
            int other = state.columnNear(row, rng.nextDouble());
            chosen = other >= 0 && !state.isOpen(other) && (chosen < 0 || priorities[other] > priorities[chosen])
                    ? other
                    : chosen;
        }
        while (chosen < 0 || state.isOpen(chosen)) {
            chosen = rng.nextInt(table.candidates);
        }
        return chosen;
    }
}
