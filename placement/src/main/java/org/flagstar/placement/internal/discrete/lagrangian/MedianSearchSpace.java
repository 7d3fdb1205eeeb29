package org.flagstar.placement.internal.discrete.lagrangian;

import java.util.Arrays;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.interchange.Interchange;
import org.flagstar.placement.internal.discrete.interchange.ThresholdAccepting;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Presents a model without limits on the loads, such as the p-median problem, to the multi-start
 * {@link org.flagstar.placement.internal.optimise.Search}. The variables are the numbers of the open candidates. The
 * starts are the root's incumbent and then random roundings of its relaxation, and each trial is a run of
 * {@link ThresholdAccepting}.
 */
public final class MedianSearchSpace implements SearchSpace {
    /** How much work the search counts as one step. */
    private static final int WORK_PER_STEP = 10_000;

    // A trial gets so much work for each site, plus so many passes over the table, up to a cap. More gives better
    // trials, and takes longer.
    private static final double WORK_PER_SITE = 1.5e5;
    private static final double PASSES_PER_TRIAL = 50;
    private static final double MAX_TRIAL_WORK = 6e7;

    /** The search ends when this many starts have led to the best value. More is slower, and seldom better. */
    private static final int AGREEMENT = 4;

    /** Good local optima are taken to differ by this share of one site's cost; see {@link Schedule#typicalGap}. */
    private static final double TYPICAL_GAP_PER_SITE = 0.02;

    /** The search's budget at the default effort, in trials. More finds better sites, and takes longer. */
    private static final long MAX_TRIALS = 12;

    /** The search ends after the work of this many trials without a gain, with the same trade. */
    private static final long PATIENCE = 6;

    /**
     * A start opens the candidates with the highest (y_j + MIN_FRACTION) × (MIN_FACTOR + u), for a uniform u in [0, 1).
     * More of this gives a chance to candidates that the relaxation leaves closed.
     */
    private static final double MIN_FRACTION = 1e-3;

    /** More follows the relaxation more closely, and gives less varied starts. */
    private static final double MIN_FACTOR = 0.3;

    private final SelectionProblem problem;
    private final CostTable table;
    private final int[] incumbent;
    private final double[] fractions;
    private final double[] savings;
    private final boolean isSolved;
    private final double lowerBound;

    public MedianSearchSpace(RootNode root) {
        problem = root.selection();
        table = problem.table();
        incumbent = root.best().columns();
        savings = root.ascent().savings();
        fractions = root.fractions();
        isSolved = root.isSolved();
        lowerBound = isSolved ? root.best().value() : root.bound() * (1 + 1e-13);
    }

    public static int[] columnsOf(double[] variables) {
        return Arrays.stream(variables).mapToInt(column -> (int) column).toArray();
    }

    public static double[] variablesOf(int[] columns) {
        return Arrays.stream(columns).asDoubleStream().toArray();
    }

    @Override
    public Schedule schedule() {
        int count = Math.max(1, incumbent.length);
        double typicalGap = TYPICAL_GAP_PER_SITE / count;
        if (isSolved) {
            return Schedule.of(typicalGap).withOpeningStarts(1).withTrialSteps(0);
        }
        double pass = (double) table.size() * table.rowLength;
        int trial =
                (int) (1 + Math.min(MAX_TRIAL_WORK, WORK_PER_SITE * count + PASSES_PER_TRIAL * pass) / WORK_PER_STEP);
        return Schedule.of(typicalGap)
                .withTrialsPerRound(2)
                .withOpeningStarts(2)
                .withBudget(MAX_TRIALS * trial, PATIENCE * trial)
                .withTrialSteps(trial)
                .withAgreement(AGREEMENT);
    }

    @Override
    public double targetValue() {
        return lowerBound;
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (number == 0) {
            return variablesOf(incumbent);
        }
        double[] draws = new double[table.candidates];
        Arrays.setAll(draws, column -> (fractions[column] + MIN_FRACTION) * (MIN_FACTOR + rng.nextDouble()));
        long likely = Math.round(Arrays.stream(fractions, 0, table.candidates).sum());
        return variablesOf(table.topCandidates(draws, problem.model().allowedCount(likely)));
    }

    /** Makes at most one random swap, as the trial does its own perturbations. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        int[] columns = columnsOf(variables);
        int column = rng.nextInt(table.candidates);
        if (columns.length > 0 && !table.openMask(columns)[column]) {
            columns[rng.nextInt(columns.length)] = column;
        }
        return variablesOf(columns);
    }

    @Override
    public Descent newDescent(Workers workers) {
        return (start, rule) -> rule.isFinal()
                ? new LocalMinimum(start, problem.evaluate(columnsOf(start)).value(), 1, true)
                : explore(start, rule);
    }

    private LocalMinimum explore(double[] start, StoppingRule rule) {
        if (isSolved) {
            return new LocalMinimum(start, lowerBound, 1, true);
        }
        Interchange state = new Interchange(problem.model(), columnsOf(start));
        int[] best = new ThresholdAccepting(table, state, savings, new Rng(Arrays.hashCode(start), 0))
                .run(
                        (long) rule.maxSteps() * WORK_PER_STEP,
                        lowerBound,
                        () -> rule.watcher().shouldStop(0, state.value()));
        return new LocalMinimum(
                variablesOf(best), problem.model().total(best).value(), (int) (1 + state.work() / WORK_PER_STEP), true);
    }
}
