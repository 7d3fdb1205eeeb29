package org.flagstar.placement.internal.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.method.Answer;
import org.flagstar.placement.internal.solve.method.RunContext;

/**
 * Breaks ties in favour of today's network. The methods do not care which sites are open now, so of several equally
 * good answers they may give one that closes a site only to open another. This solves the problem again, briefly, with
 * some new sites barred or with one more of today's sites kept, and takes any answer that is as good with fewer changes.
 */
final class FewestChanges {

    /** The effort of one trial. More finds more ties, and takes longer. */
    private static final double TRIAL_EFFORT = 0.05;

    /** The rows that the trials may solve for in all, at the default effort. More tries more of the closed sites. */
    private static final double BUDGET = 100_000;

    /** A trial counts as so many more rows than it has, for the work that does not depend on them. */
    private static final double OVERHEAD = 2500;

    /** An area or a density counts as so many rows. */
    private static final double CONTINUOUS_ROWS = 20_000;

    /** The budget is divided by this for an objective whose ties are rare, and again where limits make trials slow. */
    private static final double THRIFT = 10;

    /** The same value may be summed in another order. */
    private static final double ROUNDING = 1e-12;

    private final Problem problem;
    private final int count;
    private final RunContext run;
    private final AllowedSites.AtCandidates listed;
    private final Sites today;
    private Solution best;

    private FewestChanges(Solution found, int count, RunContext run) {
        problem = found.problem();
        this.count = count;
        this.run = run;
        listed = (AllowedSites.AtCandidates) problem.allowed();
        today = Today.candidatesOf(problem);
        best = found;
    }

    /** Returns a solution, without bounds, that is as good as the one that was found and has no more changes. */
    static Solution tiedWith(Solution found, int count, RunContext run) {
        return Today.candidatesOf(found.problem()).without(found.sites()).count() == 0
                ? found
                : new FewestChanges(found, count, run).search();
    }

    private Solution search() {
        // The commonest tie is with a new candidate at the very place of a closed one, so that is always tried.
        Sites opened = Today.opened(best.sites());
        int[] twins = today.without(best.sites()).indicesAt(opened.xy());
        if (Arrays.stream(twins).anyMatch(twin -> twin >= 0)) {
            attempt(opened.where(site -> twins[site] < 0), Sites.NONE);
        }

        // Many choices of sites cover the same demand, whereas sums of distances seldom tie.
        ObjectiveFunction objective = problem.objective();
        boolean isCovering = objective.reach().isPresent() || objective instanceof LeastFarthestDistance;
        double rows = problem.demand() instanceof PointDemand points ? points.weights().length : CONTINUOUS_ROWS;
        double trials = run.settings().effort()
                * BUDGET
                / (rows + OVERHEAD)
                / (isCovering ? 1 : THRIFT)
                / (problem.rule().limitsLoads() ? THRIFT : 1);

        if ((isCovering || trials >= 1) && Today.opened(best.sites()).count() > 0) {
            trials -= attempt(Sites.NONE, Sites.NONE) ? 1 : 0;
        }
        for (int site = 0; site < today.count() && trials >= 1; site++) {
            Sites returning = today.select(new int[] {site}).without(best.sites());
            if (returning.count() > 0) {
                trials -=
                        attempt(isCovering ? listed.candidates() : best.sites(), returning.plus(best.sites())) ? 1 : 0;
            }
        }
        return best;
    }

    /**
     * Solves the problem with today's sites and some others for its candidates, and keeps the answer if it is preferable.
     *
     * @param staying those of these that are open today must stay so
     * @return false if that took no search, as the count rules it out or the user has stopped the run
     */
    private boolean attempt(Sites others, Sites staying) {
        Set<Integer> allowed = numbersOf(others);
        Set<Integer> kept = numbersOf(staying);
        Sites all = listed.candidates();
        Sites pool = all.where(site -> all.status(site).isOpenToday() || allowed.contains(all.number(site)));
        List<SiteStatus> statuses = IntStream.range(0, pool.count())
                .mapToObj(site -> pool.status(site).isOpenToday() && kept.contains(pool.number(site))
                        ? SiteStatus.KEEP
                        : pool.status(site))
                .toList();
        if (run.stop().getAsBoolean()) {
            return false;
        }
        try {
            Answer answer = Solver.solve(
                    problem.withAllowed(new AllowedSites.AtCandidates(pool.withStatuses(statuses), listed.region())),
                    problem.objective() instanceof FewestSites
                            ? Math.max(1, best.sites().count())
                            : count,
                    run.silent(run.settings().withoutProof().withEffort(TRIAL_EFFORT)));
            Sites sites = pool.select(Arrays.stream(answer.sites().numbers())
                    .map(number -> Arrays.binarySearch(pool.numbers(), number))
                    .toArray());
            Solution trial =
                    Solver.score(problem, sites, Solver.assignmentOf(problem, answer, run.workers()), run.workers());
            best = changesOf(trial) < changesOf(best) && isAsGood(trial) ? trial : best;
            return true;
        } catch (RefusalException impossible) {
            return impossible.note().code() != NoteCode.BAD_COUNT;
        }
    }

    private static Set<Integer> numbersOf(Sites sites) {
        return Arrays.stream(sites.numbers()).boxed().collect(Collectors.toSet());
    }

    private int changesOf(Solution solution) {
        return Today.opened(solution.sites()).count()
                + today.without(solution.sites()).count();
    }

    private boolean isAsGood(Solution trial) {
        ObjectiveFunction objective = problem.objective();
        Evaluation own = Evaluation.of(trial, objective.reach());
        Evaluation other = Evaluation.of(best, objective.reach());
        boolean servesAsMuch = objective instanceof FewestSites
                ? own.isMet() || own.covered().orElseThrow() >= other.covered().orElseThrow()
                : !Solver.servesMostFirst(problem) || own.unserved() == other.unserved();
        double loss = (objective.isMaximised() ? -1 : 1) * (own.value() - other.value());
        return own.isFeasible() && servesAsMuch && loss <= ROUNDING * other.value();
    }
}
