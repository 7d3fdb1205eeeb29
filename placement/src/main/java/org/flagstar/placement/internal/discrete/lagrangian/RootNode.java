package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.interchange.Interchange;
import org.flagstar.placement.internal.optimise.Rng;

/** The relaxation of a whole {@link Selection}, with the best picks that it has led to. For one thread at a time. */
public final class RootNode {
    private static final int STEPS_PER_ROUND = 30;
    private static final int MOST_ROUNDS = 50;
    private static final double FIRST_STEP_SIZE = 0.1;
    private static final double LEAST_STEP_SIZE = 2e-3;

    /** The most costs to look at, each time that the bound is raised. */
    private static final double BUDGET = 1e9;

    /** The size of patches leaves a gap that no multipliers can close, so less is spent on them. */
    private static final double BUDGET_FOR_PATCHES = 1.5e8;

    /** It ends when three rounds close less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.03;

    /** The sample that the multipliers are warmed up on has so many candidates for each site, and gets so many steps. */
    private static final int SAMPLED_PER_SITE = 8;

    private static final int WARM_UP_STEPS = 300;

    private final Selection selection;
    private final double budget;
    private final DualAscent ascent;
    private Selection.Picks incumbent;
    private long interchangeWork;

    /** What no picks can beat, as far as it is known. */
    private double proven;

    /** Starts from some sites, which may be poor, and looks for better ones by interchange. */
    public RootNode(Selection selection, int[] start, BooleanSupplier stop) {
        this.selection = selection;
        budget = selection.spread().isNone() ? BUDGET : BUDGET_FOR_PATCHES;
        CostTable table = selection.table();
        incumbent = selection.rate(start).orBetter(descended(start, stop));
        boolean[] isOpen = table.opened(incumbent.columns());
        double[] multipliers = new double[table.size()];
        Arrays.setAll(multipliers, row -> {
            double least = table.cost(row, isOpen, 1);
            double second = table.cost(row, isOpen, 2);
            return second < table.penalty ? least + 0.25 * (second - least) : least;
        });
        ascent = new DualAscent(
                Subproblem.of(selection.model(), selection.spread(), incumbent.columns(), multipliers),
                multipliers,
                0,
                FIRST_STEP_SIZE);
        raise(true, stop);
    }

    /** Bounds an incumbent that another search has found, from multipliers that suit it, with so much work each time. */
    public RootNode(
            Selection selection, Selection.Picks incumbent, double[] multipliers, double budget, BooleanSupplier stop) {
        this.selection = selection;
        this.budget = budget;
        this.incumbent = incumbent;
        Subproblem whole = Subproblem.of(selection.model(), selection.spread(), incumbent.columns(), multipliers);
        ascent = new DualAscent(whole, warmedUp(whole, multipliers, stop), 0, FIRST_STEP_SIZE);
        raise(false, stop);
    }

    /**
     * Where there are very many candidates for each site, a sample of them has nearly the same best multipliers, and its steps
     * are that much cheaper. Its bound holds only for the sample, and is not kept.
     */
    private double[] warmedUp(Subproblem whole, double[] start, BooleanSupplier stop) {
        int stride = whole.free.length / (SAMPLED_PER_SITE * Math.max(1, whole.mostWanted));
        if (stride < 2) {
            return start;
        }
        Rng rng = new Rng(0, 0);
        byte[] states = whole.states.clone();
        Arrays.stream(whole.free)
                .filter(column -> rng.below(stride) > 0)
                .forEach(column -> states[column] = Subproblem.CLOSED);
        Arrays.stream(incumbent.columns()).forEach(column -> states[column] = Subproblem.FREE);
        DualAscent sample = new DualAscent(whole.narrowed(states), start, 0, FIRST_STEP_SIZE);
        sample.climb(
                WARM_UP_STEPS,
                incumbent.value(),
                Double.POSITIVE_INFINITY,
                () -> sample.work() > budget || stop.getAsBoolean());
        return sample.multipliers();
    }

    public Selection selection() {
        return selection;
    }

    public Selection.Picks best() {
        return incumbent;
    }

    /** No picks have a lower value. */
    public double bound() {
        return Math.min(proven, incumbent.value());
    }

    DualAscent ascent() {
        return ascent;
    }

    /** The best multipliers so far. Read them, never write. */
    public double[] multipliers() {
        return ascent.multipliers();
    }

    /** How far each column is open in the linear relaxation. */
    public double[] shares() {
        return ascent.shares();
    }

    public boolean isSolved() {
        return proven >= selection.cutoff(incumbent);
    }

    /** Takes in picks that were found elsewhere. Better ones rule out more columns, which may raise the bound. */
    public void offer(int[] columns, BooleanSupplier stop) {
        offer(selection.rate(columns), stop);
    }

    public void offer(Selection.Picks found, BooleanSupplier stop) {
        boolean isBetter = found.value() < incumbent.value();
        incumbent = found.value() <= incumbent.value() ? found : incumbent;
        if (isBetter) {
            raise(false, stop);
        }
    }

    private void raise(boolean seeksPicks, BooleanSupplier stop) {
        long first = ascent.work();

        double earlier = Double.NEGATIVE_INFINITY;
        int[] tried = incumbent.columns();
        for (int round = 1;
                round <= MOST_ROUNDS && !note() && ascent.work() - first < budget && !stop.getAsBoolean();
                round++) {
            ascent.climb(STEPS_PER_ROUND, incumbent.value(), selection.cutoff(incumbent), stop);
            int[] likeliest = ascent.likeliest();
            if (seeksPicks
                    && round % 2 == 0
                    && 3 * interchangeWork < ascent.work()
                    && !Arrays.equals(likeliest, tried)) {
                tried = likeliest;
                incumbent = incumbent.orBetter(descended(likeliest, stop));
            }
            if (round % 3 == 0) {
                double gap = incumbent.value() - ascent.bound();
                if (ascent.stepSize() < LEAST_STEP_SIZE
                        || (round > 3 && ascent.bound() - earlier < LEAST_PROGRESS * gap)) {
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
        if (ascent.problem().isDecided() && !isSolved() && selection.isSettledBySites()) {
            incumbent = incumbent.orBetter(selection.rate(ascent.likeliest()));
            bound = Double.POSITIVE_INFINITY;
        }
        proven = Math.max(proven, selection.proven(bound, incumbent));
        return isSolved();
    }

    private Selection.Picks descended(int[] start, BooleanSupplier stop) {
        Interchange swaps = new Interchange(selection.table(), start);
        swaps.descend(stop);
        interchangeWork += swaps.work();
        return selection.rate(swaps.picks());
    }
}
