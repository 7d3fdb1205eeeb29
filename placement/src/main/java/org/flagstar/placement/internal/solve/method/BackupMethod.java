package org.flagstar.placement.internal.solve.method;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.continuous.discs.DiscBounds;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.method.covering.CoveringMethod;
import org.flagstar.placement.internal.solve.method.free.DiscMapping;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.TrialSites;

/**
 * Solves a covering objective in which demand needs several sites within reach. That is a term of
 * {@link CoveringMethod}, and this class adds what simpler problems give. For free sites, each site of the answer for
 * single cover may be repeated, and the demand's own points may be the candidates. Those answers are the starts, which
 * are never lost.
 */
record BackupMethod(Problem problem, int count) implements Method {
    /** The share of the progress that the starts take. */
    private static final double STARTS_SHARE = 0.4;

    /** More points than this are merged before they serve as candidates. */
    private static final int MAX_OWN_POINTS = 100_000;

    private int times() {
        return problem.rule().coverTimes();
    }

    private double reach() {
        return problem.objective().reach().orElseThrow();
    }

    @Override
    public long estimatedBytes() {
        return (problem.objective() instanceof FewestSites fewest
                        ? new CoveringMethod.Fewest(problem, count, fewest)
                        : new CoveringMethod.Coverage(problem, count, reach()))
                .estimatedBytes();
    }

    @Override
    public Answer solve(RunContext run) {
        RunContext brief = run.withoutProof(run.listener());
        if (!problem.objective().choosesCount() && count + problem.fixedCount() < times()) {
            // No sites can cover anything, so all are tied, and the shortest mean decides.

            return Methods.of(problem.withObjective(new LeastMeanDistance()), count)
                    .solve(brief)
                    .withObjectiveBound(OptionalDouble.of(0));
        }
        boolean isFree = problem.hasFreeSites();
        List<Answer> starts = isFree ? starts(brief.phase(0, STARTS_SHARE)) : List.of();
        RunContext rest = isFree ? run.after(STARTS_SHARE) : run;
        Answer answer = problem.objective() instanceof FewestSites fewest
                ? new CoveringMethod.Fewest(problem, count, fewest).solve(rest, starts)
                : new CoveringMethod.Coverage(problem, count, reach()).solve(rest, starts);
        return run.isStopped() ? answer : answer.withObjectiveBound(tightened(answer));
    }

    private List<Answer> starts(RunContext run) {
        List<Answer> starts = new ArrayList<>();
        Problem single = problem.withRule(problem.rule().withCoverTimes(1));
        if (count >= times()) {
            starts.add(repeated(Methods.of(single, count / times()).solve(run.phase(0, 0.25))));
            // What one fixed site covers still needs more, so the answer that ignores them may be the better start.
            if (problem.fixedCount() > 0 && !run.isStopped()) {
                starts.add(repeated(Methods.of(single.withFixed(Sites.NONE), count / times())
                        .solve(run.phase(0.25, 0.5))));
            }
        }
        if (problem.demand() instanceof PointDemand && !run.isStopped()) {
            TrialSites own = new TrialSites(
                    problem, problem.objective().choosesCount() ? 1 : count, MAX_OWN_POINTS, run.settings());
            starts.add(own.answerOf(Methods.of(own.problem(), count)
                    .solve(run.phase(0.5, 1))
                    .sites()
                    .xy()));
        }
        return starts;
    }

    private Answer repeated(Answer single) {
        Sites sites = single.sites()
                .select(IntStream.range(0, times() * single.sites().count())
                        .map(site -> site / times())
                        .toArray());
        return Answer.ofRounded(new RoundedSites(sites.xy(), single.decimals()));
    }

    /** For an area, the discs' own area gives a bound too. */
    private OptionalDouble tightened(Answer answer) {
        IntToDoubleFunction maxShare = sites -> sites + problem.fixedCount() < times() ? 0 : 1;
        if (problem.demand() instanceof AreaDemand && problem.hasFreeSites()) {
            DiscMapping mapping = DiscMapping.of(problem, 1);
            maxShare = DiscBounds.maxShares(mapping.task(), mapping.radiusOf(reach()), times());
        }
        OptionalDouble known = answer.objectiveBound();
        if (!problem.objective().choosesCount()) {
            return OptionalDouble.of(Math.min(known.orElse(1), maxShare.applyAsDouble(count)));
        }
        int least = (int) known.orElse(0);
        while (least < answer.sites().count()
                && maxShare.applyAsDouble(least) < problem.objective().share() * (1 - 1e-9)) {
            least++;
        }
        return known.isPresent()
                ? OptionalDouble.of(Math.min(least, answer.sites().count()))
                : known;
    }
}
