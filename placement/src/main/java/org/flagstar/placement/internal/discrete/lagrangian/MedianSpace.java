package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.interchange.Interchange;
import org.flagstar.placement.internal.discrete.interchange.ThresholdAccepting;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Quickselect;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/** Picks for the search. The variables are the candidates' columns, and the starts come from the relaxation. */
public final class MedianSpace implements SearchSpace {
    /** One unit of the search's work, in looks at a cost. */
    private static final int WORK_PER_STEP = 10_000;

    /** A trial has this many work for each pick, and so many passes over the table, up to the limit. */
    private static final double WORK_PER_SITE = 1.5e5;

    private static final double PASSES = 50;
    private static final double MOST_TRIAL_WORK = 6e7;

    /** When so many starts end at the very same value, more seldom find a better one. */
    private static final int AGREEMENT = 4;

    private final Selection selection;
    private final CostTable table;
    private final int[] first;
    private final double[] shares;
    private final double[] appeal;
    private final boolean isSolved;
    private final double floor;

    public MedianSpace(RootNode root) {
        selection = root.selection();
        table = selection.table();
        first = root.best().columns();
        appeal = root.ascent().savings();
        shares = root.shares();
        isSolved = root.isSolved();
        floor = isSolved ? root.best().value() : root.bound() * (1 + 1e-13);
    }

    public static int[] columnsOf(double[] variables) {
        return Arrays.stream(variables).mapToInt(column -> (int) column).toArray();
    }

    public static double[] variablesOf(int[] columns) {
        return Arrays.stream(columns).asDoubleStream().toArray();
    }

    @Override
    public Schedule schedule() {
        double grain = 0.02 / table.count;
        if (isSolved) {
            return new Schedule(1, 1, 1, 1, 1, 0, 1, grain, 0, 0);
        }
        double pass = (double) table.size() * table.rowLength;
        int trial = (int) (1 + Math.min(MOST_TRIAL_WORK, WORK_PER_SITE * table.count + PASSES * pass) / WORK_PER_STEP);
        return new Schedule(2, 2, 2, 12L * trial, 6L * trial, trial, 1, grain, 0, AGREEMENT);
    }

    @Override
    public double floor() {
        return floor;
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (number == 0) {
            return variablesOf(first);
        }
        double[] draws = new double[table.candidates];
        Arrays.setAll(draws, column -> (shares[column] + 1e-3) * (0.3 + rng.unit()));
        return variablesOf(Quickselect.of(IntStream.range(0, draws.length).toArray(), draws, table.count));
    }

    /** Swaps one pick at random; the chain's own swaps do the fine work. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        int[] columns = columnsOf(variables);
        int column = rng.below(table.candidates);
        if (!table.opened(columns)[column]) {
            columns[rng.below(columns.length)] = column;
        }
        return variablesOf(columns);
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, rule) -> rule.isFinal()
                ? new LocalMinimum(start, selection.rate(columnsOf(start)).value(), 1, true)
                : explore(start, rule);
    }

    private LocalMinimum explore(double[] start, StoppingRule rule) {
        if (isSolved) {
            return new LocalMinimum(start, floor, 1, true);
        }
        Interchange state = new Interchange(table, columnsOf(start));
        int[] best = new ThresholdAccepting(table, state, appeal, new Rng(Arrays.hashCode(start), 0))
                .run(
                        (long) rule.maxSteps() * WORK_PER_STEP,
                        floor,
                        () -> rule.watcher().shouldStop(0, state.value()));
        return new LocalMinimum(
                variablesOf(best), table.total(best).value(), (int) (1 + state.work() / WORK_PER_STEP), true);
    }
}
