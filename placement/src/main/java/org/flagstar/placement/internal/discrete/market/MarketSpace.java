package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.flagstar.placement.internal.discrete.lagrangian.MedianSearchSpace;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.Search;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Presents a {@link MarketTable} to the multi-start {@link Search}. The variables are the open columns, and the value
 * is the reciprocal of their share. The starts are the incumbent and then random roundings of the relaxation.
 *
 * @param fractions how far the relaxation opens each column
 * @param conflicts gives the other columns that may not be open with one; the incumbent has no such pair
 */
public record MarketSpace(MarketTable table, int[] incumbent, double[] fractions, IntFunction<int[]> conflicts)
        implements SearchSpace {
    /** So many pulls that are read count as one step. */
    private static final int WORK_PER_STEP = 10_000;

    /**
     * The budget at the default effort is so many passes over the table, but within the limits below. More is slower,
     * and finds better sites.
     */
    private static final double PASSES = 300;

    private static final double MIN_WORK = 3e7;
    private static final double MAX_WORK = 1.5e9;

    /** The search ends when this many starts have led to the best value. */
    private static final int AGREEMENT = 4;

    /** A perturbation moves up to this many sites. */
    private static final int MAX_MOVED = 3;

    /** Added to each fraction when columns are drawn, to give a chance to those that the relaxation leaves closed. */
    private static final double MIN_FRACTION = 1e-3;

    @Override
    public Schedule schedule() {
        long steps = (long) (Math.min(MAX_WORK, Math.max(MIN_WORK, PASSES * table.pulls.length)) / WORK_PER_STEP);
        return Schedule.of(Schedule.gapOfMeanDistance(incumbent.length))
                .withTrialsPerRound(2)
                .withOpeningStarts(2)
                .withBudget(steps, steps / 2)
                .withAgreement(AGREEMENT);
    }

    @Override
    public double[] start(int number, Rng rng) {
        return MedianSearchSpace.variablesOf(number == 0 ? incumbent : draw(table.allColumns(), incumbent.length, rng));
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        int[] open = MedianSearchSpace.columnsOf(variables);
        BitSet closed = new BitSet();
        closed.set(0, table.columns);
        Arrays.stream(open).forEach(closed::clear);
        for (int column :
                draw(closed.stream().toArray(), Math.min(closed.cardinality(), 1 + rng.nextInt(MAX_MOVED)), rng)) {
            open[rng.nextInt(open.length)] = column;
        }
        return MedianSearchSpace.variablesOf(open);
    }

    /** Draws columns by priority sampling (Duffield, Lund and Thorup, 2007), with their fractions for weights. */
    private int[] draw(int[] columns, int count, Rng rng) {
        double[] priorities = new double[table.columns];
        Arrays.setAll(priorities, column -> (fractions[column] + MIN_FRACTION) / (1 - rng.nextDouble()));
        return Quickselect.largest(columns, priorities, count);
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, rule) -> {
            int[] open = MedianSearchSpace.columnsOf(start);
            double before = valueOf(open);
            if (rule.isFinal()) {
                return new LocalMinimum(start, before, 1, true);
            }
            MarketInterchange interchange =
                    new MarketInterchange(table, conflicts, () -> rule.watcher().shouldStop(0, before));
            int[] best = interchange.descend(open);
            return new LocalMinimum(
                    MedianSearchSpace.variablesOf(best),
                    interchange.hasConflict() ? Double.POSITIVE_INFINITY : valueOf(best),
                    (int) (1 + interchange.work() / WORK_PER_STEP),
                    true);
        };
    }

    private double valueOf(int[] open) {
        return 1 / Math.max(Double.MIN_NORMAL, table.shareOf(open));
    }
}
