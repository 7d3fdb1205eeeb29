package org.flagstar.placement.internal.solve;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.locationtech.jts.geom.Coordinate;

/**
 * Breaks ties in favour of today's network. The methods do not care which sites are open now, so of several equally
 * good answers they may give one that closes a site only to open another. This looks for an answer among today's sites
 * alone, and then swaps closed sites for new ones near them. It takes whatever is as good, but does not try every tie.
 */
final class FewestChanges {

    /** The rows that the swaps may score in all, at the default effort. More tries more swaps, and takes longer. */
    private static final double BUDGET = 2e6;

    // What one score counts as, in rows: a fixed part, a part for each cost of a table, and an area or a density.
    private static final double OVERHEAD = 500;
    private static final double ROWS_PER_COST = 0.05;
    private static final double CONTINUOUS_ROWS = 50_000;

    /** The budget is divided by this for a sum of distances, which seldom ties. */
    private static final double RARE_TIES = 50;

    /** And it is divided by this within limits on the loads, where each score needs a search for the assignment. */
    private static final double SEARCHED_SCORES = 300;

    /** The same value may be summed in another order. */
    private static final double ROUNDING = 1e-12;

    private final Problem problem;
    private final RunContext run;
    private final Sites today;

    /** Many choices of sites cover the same demand, whereas sums of distances seldom tie. */
    private final boolean isCovering;

    /** The figures of the answer that was found, which every trial must match. */
    private final Evaluation target;

    private Solution best;

    private FewestChanges(Solution found, RunContext run) {
        problem = found.problem();
        this.run = run;
        today = Today.candidatesOf(problem);
        isCovering = problem.objective().reach().isPresent() || problem.objective() instanceof LeastFarthestDistance;
        target = evaluate(found);
        best = found;
    }

    /** Returns a solution, without bounds, that is as good as the one that was found and has no more changes. */
    static Solution tiedWith(Solution found, RunContext run) {
        if (Today.candidatesOf(found.problem()).without(found.sites()).count() == 0
                || run.stop().getAsBoolean()) {
            return found;
        }
        FewestChanges search = new FewestChanges(found, run);
        search.tryTodayAlone();
        search.trySwaps();
        return search.best;
    }

    private void tryTodayAlone() {
        int count = best.sites().count();
        if (count > today.count() || Today.opened(best.sites()).count() == 0) {
            return;
        }
        try {
            if (count == today.count()) {
                offer(today);
            } else if (isCovering
                    && mayTie(evaluate(Solver.score(problem.withRule(withoutLoadLimits()), today, run.workers())))) {
                Answer answer = Solver.solve(problem.among(today), count, run.auxiliary());
                offer(Solver.score(problem, answer.sites(), answer.assignment(problem, run.workers()), run.workers()));
            }
        } catch (RefusalException tooFew) {
            // Today's sites alone cannot keep to the count or to the limits, so some must open.
        }
    }

    private AssignmentRule withoutLoadLimits() {
        return AssignmentRule.NEAREST.withCoverTimes(problem.rule().coverTimes());
    }

    /** Some of today's sites can cover no more than all of them do without any limit. */
    private boolean mayTie(Evaluation ofAll) {
        return problem.objective() instanceof FewestSites
                ? coversAsMuch(ofAll)
                : problem.rule().hasMaxDistance() || !ofAll.isWorseThan(target);
    }

    private void trySwaps() {
        Sites closed = today.without(best.sites());
        double rows = problem.demand() instanceof PointDemand points ? points.weights().length : CONTINUOUS_ROWS;
        double swaps = run.settings().effort()
                * BUDGET
                / (OVERHEAD
                        + rows
                        + ROWS_PER_COST * problem.distance().storedCosts().orElse(0))
                / (isCovering ? 1 : RARE_TIES)
                / (problem.rule().limitsLoads() ? SEARCHED_SCORES : 1);
        int perSite = (int) Math.ceil(swaps / Math.max(1, closed.count()));

        for (int site = 0; site < closed.count() && !run.stop().getAsBoolean(); site++) {
            Sites returning = closed.select(new int[] {site});
            Coordinate at = returning.point(0);
            Sites sites = best.sites();
            // A site that costs nothing may be closed only because it is of no use.
            if (problem.objective().choosesCheapest()
                    && !(returning.value(SiteAttribute.COST, 0) > 0)
                    && swaps-- >= 1
                    && offer(sites.plus(returning))) {
                continue;
            }
            List<Integer> nearest = IntStream.range(0, sites.count())
                    .filter(other -> !sites.status(other).isOpenToday())
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> at.distance(sites.point(other))))
                    .limit(perSite)
                    .toList();
            for (int leaving : nearest) {
                // A new candidate at the very place of a closed one is the commonest tie, so that is always tried.
                if ((at.equals(sites.point(leaving)) || swaps-- >= 1)
                        && offer(sites.where(other -> other != leaving).plus(returning))) {
                    break;
                }
            }
        }
    }

    /** Takes some candidates, in the order of their list, if they are as good. */
    private boolean offer(Sites some) {
        Sites sites =
                some.select(Indices.sorted(IntStream.range(0, some.count()), Comparator.comparingInt(some::number)));
        try {
            return Spacing.brokenBy(problem, sites).isEmpty()
                    && offer(Solver.score(
                            problem, sites, Assigner.assign(problem, sites, run.workers(), run.stop()), run.workers()));
        } catch (RefusalException breaksLimit) {
            return false;
        }
    }

    private boolean offer(Solution trial) {
        ObjectiveFunction objective = problem.objective();
        Evaluation own = evaluate(trial);
        boolean servesAsMuch = objective instanceof FewestSites
                ? coversAsMuch(own)
                : !problem.servesMostFirst() || own.unserved() == target.unserved();
        double loss = objective.sign() * (own.value() - target.value());
        boolean isAsGood = own.isFeasible() && servesAsMuch && loss <= ROUNDING * target.value();
        best = isAsGood ? trial : best;
        return isAsGood;
    }

    private boolean coversAsMuch(Evaluation own) {
        return own.isMet() || own.covered().orElseThrow() >= target.covered().orElseThrow();
    }

    private Evaluation evaluate(Solution solution) {
        return Evaluation.of(solution, problem.objective().reach());
    }
}
