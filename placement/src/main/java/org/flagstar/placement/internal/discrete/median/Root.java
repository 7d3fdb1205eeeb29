package org.flagstar.placement.internal.discrete.median;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.optimise.Rng;

/** The relaxation of a whole {@link Selection}, with the best picks that it has led to. For one thread at a time. */
public final class Root {
    private static final int STEPS_PER_ROUND = 30;
    private static final int MOST_ROUNDS = 50;
    private static final double FIRST_STRIDE = 0.1;
    private static final double LEAST_STRIDE = 2e-3;

    /** The most costs to look at, each time that the bound is raised. */
    private static final double BUDGET = 1e9;

    /** The size of patches leaves a gap that no prices can close, so less is spent on them. */
    private static final double BUDGET_FOR_PATCHES = 1.5e8;

    /** It ends when three rounds close less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.03;

    private final Selection selection;
    private final Ascent ascent;
    private Selection.Picks best;
    private long swapVisits;

    /** What no picks can beat, as far as it is known. */
    private double proven;

    /** Starts from some picks, which may be poor. */
    public Root(Selection selection, int[] start, BooleanSupplier stop) {
        this.selection = selection;
        CostTable table = selection.table();
        best = selection.rate(start).orBetter(descended(start, stop));
        Subproblem whole = Subproblem.of(table, selection.spread(), best.columns());
        boolean[] isOpen = table.opened(best.columns());
        double[] prices = new double[table.size()];
        Arrays.setAll(prices, row -> {
            double least = table.cost(row, isOpen, 1);
            double second = table.cost(row, isOpen, 2);
            return second < table.penalty ? least + 0.25 * (second - least) : least;
        });
        ascent = new Ascent(whole, prices, 0, FIRST_STRIDE);
        raise(true, stop);
    }

    /** Starts from nothing. */
    public static Root of(Selection selection, BooleanSupplier stop) {
        Interchange first = new Interchange(selection.table(), selection.seeded(new Rng(0, 0)));
        first.descend(stop);
        return new Root(selection, first.picks(), stop);
    }

    public Selection selection() {
        return selection;
    }

    public Selection.Picks best() {
        return best;
    }

    /** No picks have a lower value. */
    public double bound() {
        return Math.min(proven, best.value());
    }

    Ascent ascent() {
        return ascent;
    }

    boolean isSolved() {
        return proven >= selection.cutoff(best);
    }

    /** Takes in picks that were found elsewhere. Better ones rule out more columns, which may raise the bound. */
    public void offer(int[] columns, BooleanSupplier stop) {
        Selection.Picks found = selection.rate(columns);
        boolean isBetter = found.value() < best.value();
        best = found.value() <= best.value() ? found : best;
        if (isBetter) {
            raise(false, stop);
        }
    }

    private void raise(boolean seeksPicks, BooleanSupplier stop) {
        long first = ascent.visits();
        double budget = selection.spread().isNone() ? BUDGET : BUDGET_FOR_PATCHES;
        double earlier = Double.NEGATIVE_INFINITY;
        int[] tried = best.columns();
        for (int round = 1;
                round <= MOST_ROUNDS && !note() && ascent.visits() - first < budget && !stop.getAsBoolean();
                round++) {
            ascent.climb(STEPS_PER_ROUND, best.value(), selection.cutoff(best));
            int[] likeliest = ascent.likeliest(selection.table().candidates);
            if (seeksPicks && round % 2 == 0 && 3 * swapVisits < ascent.visits() && !Arrays.equals(likeliest, tried)) {
                tried = likeliest;
                best = best.orBetter(descended(likeliest, stop));
            }
            if (round % 3 == 0) {
                double gap = best.value() - ascent.bound();
                if (ascent.stride() < LEAST_STRIDE || (round > 3 && ascent.bound() - earlier < LEAST_PROGRESS * gap)) {
                    break;
                }
                earlier = ascent.bound();
            }
        }
        note();
    }

    /** Brings what is proven up to date, and tells whether that settles it. */
    private boolean note() {
        double bound = ascent.bound();
        if (ascent.problem().isDecided() && !isSolved()) {
            best = best.orBetter(selection.rate(ascent.likeliest(selection.table().candidates)));
            bound = Double.POSITIVE_INFINITY;
        }
        proven = Math.max(proven, selection.proven(bound, best));
        return isSolved();
    }

    private Selection.Picks descended(int[] start, BooleanSupplier stop) {
        Interchange swaps = new Interchange(selection.table(), start);
        swaps.descend(stop);
        swapVisits += swaps.visits();
        return selection.rate(swaps.picks());
    }
}
