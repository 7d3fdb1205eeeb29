package org.flagstar.placement.internal.solve.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.assignment.GrowingAssignment;

/**
 * The order in which to build a solution's new sites: each is the one that gains most after those before it. The fixed
 * sites, and those that are open today and stay open, stand from the start. Immutable.
 *
 * @param steps one for each new site
 */
public record BuildOrder(List<Step> steps) {
    public static final BuildOrder NONE = new BuildOrder(List.of());

    /** The most new sites. Each step is scored exactly, so the work grows with their number times the demand. */
    private static final int MAX_STEPS = 1000;

    /** The same within limits on the loads, where each site that might be next needs a search for its assignment. */
    private static final int MAX_SEARCHED_STEPS = 20;

    /**
     * One more site.
     *
     * @param site its index among the solution's sites
     * @param after the figures of the sites so far
     * @param gain as {@link ObjectiveFunction#gain}; empty if the figures before cannot be compared, as they are of no
     *     sites, or of another part of the demand
     */
    public record Step(int site, Evaluation after, OptionalDouble gain) {
        /** The step for the API, with the factors that convert a distance and a weight. */
        public BuildStep converted(double distanceScale, double weightScale) {
            boolean isDistance = after.objective().unit() == ObjectiveFunction.Unit.DISTANCE;
            return new BuildStep(
                    site, (isDistance ? distanceScale : 1) * after.value(), gain, weightScale * after.unserved());
        }
    }

    /** Refuses, before any search, more new sites than can be ordered. */
    public static void requireFew(Problem problem, int count) {
        int most = problem.rule().limitsLoads() ? MAX_SEARCHED_STEPS : MAX_STEPS;
        if (count > most) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "at most {} new sites can be put in the order of their gain"
                            + (most < MAX_STEPS ? " within limits on the loads" : "") + ", not {}",
                    most,
                    count);
        }
    }

    /**
     * Orders the sites.
     *
     * @param evaluator gives the figures of a solution. Where the fewest sites were sought, that is one for their
     *     coverage.
     */
    public static BuildOrder of(Solution solution, Function<Solution, Evaluation> evaluator, Workers workers) {
        Sites sites = solution.sites();
        Problem whole = solution.problem();
        Problem problem = whole.objective() instanceof FewestSites fewest
                ? whole.withObjective(new MostCoverage(fewest.within()))
                : whole;
        int[] standing = standingIn(sites);
        int[] added = IntStream.range(0, sites.count())
                .filter(site -> !sites.status(site).isOpenToday())
                .toArray();
        requireFew(problem, added.length);
        Function<int[], Evaluation> score = built -> evaluator.apply(
                built.length == added.length
                        ? new Solution(problem, sites, solution.assignment(), solution.score())
                        : Solver.score(
                                problem,
                                sites.select(IntStream.concat(Arrays.stream(standing), Arrays.stream(built))
                                        .toArray()),
                                Workers.serial()));
        int[] order = problem.rule().limitsLoads()
                ? byScores(added, score, workers)
                : new GreedyOrder(problem, sites, workers).of(standing, added);
        int first = standing.length + problem.fixedCount() > 0 ? 0 : 1;
        List<Evaluation> scores = new ArrayList<>();
        if (problem.demand() instanceof PointDemand points && !problem.rule().limitsLoads() && order.length > 0) {
            GrowingAssignment growing = new GrowingAssignment(problem, points, sites.select(standing), workers);
            for (int built = 0; built < order.length; built++) {
                if (built >= first) {
                    scores.add(evaluator.apply(solutionOf(problem, growing)));
                }
                growing.add(sites.select(new int[] {order[built]}));
            }
            scores.add(score.apply(order));
        } else {
            scores.addAll(workers.map(order.length + 1 - first, at -> score.apply(Arrays.copyOf(order, first + at))));
        }
        return new BuildOrder(IntStream.range(0, order.length)
                .mapToObj(step -> {
                    Evaluation after = scores.get(step + 1 - first);
                    return new Step(
                            order[step],
                            after,
                            step >= first
                                    ? gainOf(scores.get(step - first), after)
                                    : after.objective().countsUnserved()
                                            ? OptionalDouble.of(after.value())
                                            : OptionalDouble.empty());
                })
                .toList());
    }

    private static Solution solutionOf(Problem problem, GrowingAssignment growing) {
        Assignment assignment = growing.current();
        Load total = assignment.total(Workers.serial());
        int count = growing.sites().count() + problem.fixedCount();
        return new Solution(
                problem,
                growing.sites(),
                assignment,
                new Score(count, total.weight(), total.meanDistance(), total.maxDistance(), OptionalDouble.empty(), 0));
    }

    private static int[] standingIn(Sites sites) {
        return IntStream.range(0, sites.count())
                .filter(site -> sites.status(site).isOpenToday())
                .toArray();
    }

    /** Scores every site that might be next, at every step. */
    private static int[] byScores(int[] added, Function<int[], Evaluation> score, Workers workers) {
        List<Integer> left = new ArrayList<>(Arrays.stream(added).boxed().toList());
        int[] order = {};
        while (!left.isEmpty()) {
            int[] built = order;
            IntFunction<int[]> with = next -> IntStream.concat(Arrays.stream(built), IntStream.of(left.get(next)))
                    .toArray();
            List<Evaluation> tried = workers.map(left.size(), next -> score.apply(with.apply(next)));
            int best = IntStream.range(0, left.size())
                    .reduce((one, other) -> tried.get(one).isWorseThan(tried.get(other)) ? other : one)
                    .orElseThrow();
            order = with.apply(best);
            left.remove(best);
        }
        return order;
    }

    /**
     * The improvement from one evaluation to another; empty for distances that are over different parts of the demand.
     */
    public static OptionalDouble gainOf(Evaluation earlier, Evaluation later) {
        return later.objective().countsUnserved() || later.unserved() == earlier.unserved()
                ? OptionalDouble.of(later.objective().gain(earlier.value(), later.value()))
                : OptionalDouble.empty();
    }

    /** The index of each of a solution's sites when they are numbered in this order, after those that stand already. */
    public int[] numbering(Sites sites) {
        return IntStream.concat(Arrays.stream(standingIn(sites)), steps.stream().mapToInt(Step::site))
                .toArray();
    }

    /** The same steps, for so many sites that have been given the {@link #numbering}. */
    public BuildOrder renumbered(int count) {
        return new BuildOrder(IntStream.range(0, steps.size())
                .mapToObj(at -> new Step(count - steps.size() + at, steps.get(at).after, steps.get(at).gain))
                .toList());
    }
}
