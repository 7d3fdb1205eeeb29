package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.capacity.CapacitatedSolution;
import org.flagstar.placement.internal.solve.capacity.CapacityCheck;
import org.flagstar.placement.internal.solve.capacity.LoadTerms;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * The answer to the <em>relaxed</em> form of a problem with points, which has neither its limits nor its spacing, and
 * what that says of the problem itself.
 */
record RelaxedAnswer(Problem problem, RatedAnswer rated) {
    /** A share may be short by so much of itself through rounding. */
    private static final double ROUNDING = 1e-9;

    static Problem relaxed(Problem problem) {
        return problem.withRule(
                        AssignmentRule.NEAREST.withCoverTimes(problem.rule().coverTimes()))
                .withSpacing(0);
    }

    static RelaxedAnswer solve(Problem problem, int count, RunContext run) {
        Problem relaxed = relaxed(problem);
        Method method = ThinnedMethod.checked(Methods.of(relaxed, count));
        return new RelaxedAnswer(problem, RatedAnswer.of(relaxed, method.solve(run), run.workers()));
    }

    /** The relaxed answer as one to the problem itself, if it happens to keep the limits and the spacing. */
    Optional<RatedAnswer> ifAllowed(Workers workers) {
        Answer answer = rated.answer();
        Sites all = answer.sites().plus(problem.fixed());
        if (all.count() == 0 || Spacing.brokenBy(problem, answer.sites()).isPresent()) {
            return Optional.empty();
        }
        if (problem.rule().isNearest()) {
            return Optional.of(rated);
        }
        Distance.Matches nearest = problem.distance().nearest(points().xy(), all, workers);
        LoadTerms terms = LoadTerms.of(problem, nearest, all.count());
        CapacitatedSolution solution = terms.solutionOf(answer.sites(), answer.decimals(), nearest);
        Answer matched = new Answer(answer.sites(), answer.decimals(), 0, OptionalDouble.empty(), Optional.of(nearest));
        return solution.isFeasible() && terms.servesAsMuch(solution, nearest)
                ? Optional.of(RatedAnswer.of(problem, matched, workers))
                : Optional.empty();
    }

    /** About how many new sites the problem takes if it chooses their number. Capacities may call for many more. */
    int likelyCount() {
        int count = Math.max(1, rated.answer().sites().count());
        if (!problem.rule().hasCapacities()) {
            return count;
        }
        CapacityCheck check = capacityCheck();
        double share = problem.objective().share() > 0 ? problem.objective().share() : 1;
        return Math.max(count, check.leastCount(share * check.totalLoad()));
    }

    /** The least loss of any sites with no more shortfall than the best, by the relaxed bound and by the capacities. */
    double boundFor(RatedAnswer best) {
        ObjectiveFunction objective = problem.objective();
        double bound = objective.countsUnserved() ? rated.bound() : rated.boundFor(best);
        if (!problem.rule().hasCapacities() || objective.reach().isEmpty() || objective.extendsMean()) {
            return bound;
        }
        CapacityCheck check = capacityCheck();
        int count = best.answer().sites().count();
        if (objective.isMaximised()) {
            return Math.max(bound, -check.maxShare(count));
        }
        int tooFew = -1;
        while (best.shortfall() == 0 && count - tooFew > 1) {
            int middle = (tooFew + count) / 2;
            if (check.maxShare(middle) < objective.share() * (1 - ROUNDING)) {
                tooFew = middle;
            } else {
                count = middle;
            }
        }
        return Math.max(bound, tooFew + 1);
    }

    private PointDemand points() {
        return (PointDemand) problem.demand();
    }

    private CapacityCheck capacityCheck() {
        Distance.Matches anywhere = new Distance.Matches(new int[points().weights().length], new double[0]);
        return new CapacityCheck(LoadTerms.of(problem, anywhere, 1));
    }
}
