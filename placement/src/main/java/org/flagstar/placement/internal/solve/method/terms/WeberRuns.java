package org.flagstar.placement.internal.solve.method.terms;

import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.free.PointsMethod;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/** Runs the Weber search, or only its last descent, from sites that are given in the caller's coordinates. */
public final class WeberRuns {
    private final PointsMethod method;
    private final SearchSpace space;

    /** The problem's own demand is not used. */
    public WeberRuns(Problem problem, PointDemand points, int count) {
        method = PointsMethod.of(problem, points, count);
        space = method.space();
    }

    /** Moves sites to the nearest local minimum, by location-allocation on the points themselves. */
    public Answer polished(Sites sites, RunContext run) {
        Schedule schedule = space.schedule();
        StoppingRule rule = new StoppingRule(
                schedule.precision(),
                Double.POSITIVE_INFINITY,
                schedule.polishSteps(),
                (work, value) -> run.isStopped());
        return answerOf(space.newDescent(run.workers()).descend(method.variables(sites.xy()), rule), run);
    }

    /** Runs the whole search. If there are any given sites, they are its first start. */
    public Answer searched(Sites first, RunContext run) {
        SearchSpace started = first.count() == 0 ? space : new WithFirstStart(space, method.variables(first.xy()));
        return answerOf(run.search(started, (value, variables) -> Double.NaN, method::sites), run);
    }

    /** Returns the mean distance after a short trial, which does this much work in the unit of the search's budget. */
    double roughMean(int steps, RunContext run) {
        StoppingRule rule = new StoppingRule(0, Double.MAX_VALUE, steps, (work, value) -> run.isStopped());
        return method.meanDistance(space.newDescent(run.workers())
                .descend(space.start(0, new Rng(0, 0)), rule)
                .value());
    }

    private Answer answerOf(LocalMinimum found, RunContext run) {
        return Answer.ofRounded(method.round(found, run.settings().decimals()));
    }

    private record WithFirstStart(SearchSpace space, double[] first) implements SearchSpace {
        @Override
        public Schedule schedule() {
            return space.schedule();
        }

        @Override
        public double[] start(int number, Rng rng) {
            return number == 0 ? first : space.start(number - 1, rng);
        }

        @Override
        public double[] perturb(double[] variables, Rng rng) {
            return space.perturb(variables, rng);
        }

        @Override
        public Descent newDescent(Workers workers) {
            return space.newDescent(workers);
        }
    }
}
