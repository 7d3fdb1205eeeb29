package org.flagstar.placement.internal.optimise;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Multistart with iterated local search, the same for every demand. It runs rounds of trials, each a fresh start or a
 * perturbation of a known minimum, followed by a descent.
 *
 * <p>For a given seed the rounds are one fixed sequence. Each trial has its own generator and results are taken in
 * trial order, so threads change nothing; effort only says where the sequence is cut, so more is never worse.
 */
public final class Search {
    /** After the opening, one trial in this many is still a fresh start. */
    private static final int START_EVERY = 4;

    /** A trial is done when a step promises less than this many grains. */
    private static final double TRIAL_TOLERANCE = 1e-4;

    /** A start is given up once it cannot come within this many grains of the best. */
    private static final double START_SLACK = 4;

    /** Smaller relative gains are rounding; ignoring them keeps the earlier and more regular arrangement. */
    private static final double REAL_GAIN = 1e-12;

    private static final double SAME_VALUE = 1e-9;

    private final SearchSpace space;
    private final Schedule schedule;
    private final long seed;
    private final double effort;
    private final Workers workers;
    private final BooleanSupplier stop;
    private final Listener listener;
    private final ElitePool pool;
    private final Queue<SearchSpace.Descent> idleDescents = new ConcurrentLinkedQueue<>();
    private double bestTrial = Double.MAX_VALUE;
    private @Nullable LocalMinimum polishing;
    private @Nullable LocalMinimum best;
    private double leastReported = Double.POSITIVE_INFINITY;
    private long trials;
    private int starts;

    /** How many fresh starts have led to the best trial's value. */
    private int agreeing;

    private long work;
    private long workAtLastGain;

    /** Hears, on the thread that runs the search, of the least value so far and the share of the budget spent. */
    public interface Listener {
        /** The variables are the best finished ones, or none; nobody writes to them. */
        void onProgress(double value, double fractionSpent, double[] variables);
    }

    private record Trial(long number, int start, ElitePool.@Nullable Entry parent) {}

    /** The effort multiplies the schedule's budget and its patience. */
    public Search(
            SearchSpace space, long seed, double effort, Workers workers, BooleanSupplier stop, Listener listener) {
        this.space = space;
        this.seed = seed;
        this.effort = effort;
        this.workers = workers;
        this.stop = stop;
        this.listener = listener;
        schedule = space.schedule();
        pool = new ElitePool(schedule.grain());
    }

    /** Searches until the budget or the patience runs out, or it is stopped. There is always one round. */
    public LocalMinimum run() {
        while (true) {
            playRound();
            if (best != null) {
                report(0, best.value());
                if (best.value() <= space.floor()
                        || work >= effort * schedule.budget()
                        || work - workAtLastGain >= effort * schedule.patience()
                        || startsAgree()
                        || stop.getAsBoolean()) {
                    return best;
                }
            } else if (work > schedule.budget() || stop.getAsBoolean()) {
                throw new IllegalStateException("no start could be evaluated");
            }
        }
    }

    /** Where most starts lead to the best value, so many are evidence enough. Where fewer do, it takes twice as many. */
    private boolean startsAgree() {
        return schedule.agreement() > 0
                && agreeing >= Math.max(1, effort) * schedule.agreement() * (2 * agreeing > starts ? 1 : 2);
    }

    private void report(int unbookedWork, double value) {
        leastReported = Math.min(leastReported, value);
        listener.onProgress(
                leastReported,
                Math.min(1, (work + unbookedWork) / (effort * schedule.budget())),
                best == null ? new double[0] : best.variables());
    }

    /** Descents that run alone are long, and on the calling thread: they report every step. */
    private boolean watch(int workSoFar, double value) {
        if (schedule.trialsPerRound() == 1) {
            report(workSoFar, value);
        }
        return stop.getAsBoolean();
    }

    private void playRound() {
        Trial[] plan = new Trial[trials == 0 ? schedule.firstRound() : schedule.trialsPerRound()];
        for (int i = 0; i < plan.length; i++) {
            boolean fresh = best == null || starts < schedule.openingStarts() || trials % START_EVERY == 0;
            plan[i] = fresh ? new Trial(trials, starts++, null) : new Trial(trials, -1, pool.nextParent());
            trials++;
        }
        @Nullable LocalMinimum[] results = new LocalMinimum[plan.length];
        workers.forEach(plan.length, i -> {
            if (plan[i].number() == 0 || !stop.getAsBoolean()) {
                results[i] = attempt(plan[i]);
            }
        });
        for (int i = 0; i < plan.length; i++) {
            LocalMinimum result = results[i];
            if (result != null) {
                take(result, plan[i]);
            }
        }
        polish();
    }

    private LocalMinimum attempt(Trial trial) {
        Rng rng = new Rng(seed, trial.number());
        ElitePool.Entry parent = trial.parent();
        double[] start;
        double valueToBeat;
        if (parent == null) {
            start = space.start(trial.start(), rng);
            valueToBeat = Math.min(Double.MAX_VALUE, bestTrial * (1 + START_SLACK * schedule.grain()));
        } else {
            start = space.perturb(parent.minimum().variables(), rng);
            valueToBeat = parent.minimum().value();
        }
        return descend(
                start,
                new StoppingRule(TRIAL_TOLERANCE * schedule.grain(), valueToBeat, schedule.trialSteps(), this::watch));
    }

    private void take(LocalMinimum result, Trial trial) {
        work += result.work();
        if (result.value() == Double.POSITIVE_INFINITY) {
            return;
        }
        if (schedule.perturbs()) {
            pool.offer(result, trial.parent());
        }
        if (result.value() < bestTrial * (1 - REAL_GAIN)) {
            agreeing = result.value() < bestTrial * (1 - SAME_VALUE) ? 0 : agreeing;
            bestTrial = result.value();
            polishing = result;
        }
        if (trial.parent() == null && result.value() < bestTrial * (1 + SAME_VALUE)) {
            agreeing++;
        }
    }

    /** Trials are compared with trials and finished arrangements with finished ones, so neither has a head start. */
    private void polish() {
        if (polishing == null) {
            return;
        }
        StoppingRule rule =
                new StoppingRule(schedule.precision(), Double.POSITIVE_INFINITY, schedule.polishSteps(), this::watch);
        LocalMinimum polished = descend(polishing.variables(), rule);
        work += polished.work();
        polishing = polished.isSettled() ? null : polished;
        if (best == null || polished.value() < best.value() * (1 - REAL_GAIN)) {
            best = polished;
            workAtLastGain = work;
        }
    }

    private LocalMinimum descend(double[] start, StoppingRule rule) {
        SearchSpace.Descent idle = idleDescents.poll();
        SearchSpace.Descent descent = idle != null ? idle : space.newDescent(workers);
        LocalMinimum result = descent.descend(start, rule);
        idleDescents.add(descent);
        return result;
    }
}
