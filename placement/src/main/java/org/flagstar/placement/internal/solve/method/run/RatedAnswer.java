package org.flagstar.placement.internal.solve.method.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;

/**
 * An answer with its value on the true demand, in a form that compares alike for every objective. Immutable.
 *
 * @param shortfall what counts before the value: the share of the weight that is unserved or, for the fewest sites,
 *     that is still to be covered
 * @param loss the objective's value, negated if it is maximised
 * @param bound the least loss of any sites with no more shortfall, as far as the answer proves it
 * @param loads what each site serves, the new ones first
 */
public record RatedAnswer(Answer answer, double shortfall, double loss, double bound, List<Load> loads) {
    /** Sums that differ by less than this share are taken to be equal. */
    private static final double ROUNDING = 1e-11;

    /** A loss counts as proven if its bound is within this share of it. */
    private static final double PROVEN = 1e-9;

    public static RatedAnswer of(Problem problem, Answer answer, Workers workers) {
        ObjectiveFunction objective = problem.objective();
        Sites sites = answer.sites();
        Assignment assignment = answer.assignment(problem, workers);
        Load total = assignment.total(workers);
        double weight = total.weight() + assignment.unservedWeight();
        OptionalDouble covered = objective.reach().stream()
                .map(reach -> CountedWeight.coveredShare(problem, sites, assignment, total, reach, workers))
                .findAny();
        double measure = CountedWeight.measure(problem, sites, assignment, workers);
        Score score = new Score(
                sites.count(), total.weight(), total.meanDistance(), total.maxDistance(), OptionalDouble.empty(), 0);
        double shortfall = objective.share() > 0
                ? Math.max(0, objective.share() - covered.orElseThrow())
                : problem.servesMostFirst() ? assignment.unservedWeight() / weight : 0;
        return new RatedAnswer(
                answer,
                shortfall,
                objective.sign() * objective.value(sites.count(), score, covered, measure),
                objective.hasOwnBound()
                        ? objective.sign() * answer.objectiveBound().orElse(objective.ideal())
                        : answer.meanBound(),
                assignment.loads());
    }

    /**
     * The indices of its sites in a list of candidates, with those that serve most first. Sites that are not listed are
     * left out.
     */
    public int[] busiestFirst(Sites candidates) {
        return IntStream.range(0, answer.sites().count())
                .boxed()
                .sorted(Comparator.comparingDouble(site -> -loads.get(site).weight()))
                .mapToInt(site ->
                        Arrays.binarySearch(candidates.numbers(), answer.sites().number(site)))
                .filter(index -> index >= 0)
                .toArray();
    }

    /** Of answers that score the same, the first is taken. */
    public static Answer bestOf(Problem problem, List<Answer> answers, Workers workers) {
        return answers.stream()
                .map(answer -> of(problem, answer, workers))
                .reduce((best, next) -> next.isBetterThan(best) ? next : best)
                .orElseThrow()
                .answer();
    }

    public boolean isBetterThan(RatedAnswer other) {
        return servesAsMuchAs(other)
                ? loss < other.loss - ROUNDING * Math.abs(other.loss)
                : shortfall < other.shortfall;
    }

    private boolean servesAsMuchAs(RatedAnswer other) {
        return Math.abs(shortfall - other.shortfall) <= ROUNDING;
    }

    /** The least loss of any sites for this answer's problem whose shortfall is at most that of another answer. */
    public double boundFor(RatedAnswer other) {
        if (servesAsMuchAs(other)) {
            return bound;
        }
        // This bound says nothing of sites that serve less. And once this answer is proven, none serve more.
        return shortfall < other.shortfall
                ? Double.NEGATIVE_INFINITY
                : loss - bound <= PROVEN * Math.abs(loss) ? Double.POSITIVE_INFINITY : bound;
    }

    /**
     * The answer with a bound on its loss in place of its own bounds. One that is no better than the ideal is left out.
     */
    public Answer withBound(ObjectiveFunction objective, double least) {
        double value = objective.sign() * Math.min(loss, least);
        boolean isKnown = least > objective.sign() * objective.ideal();
        return answer.withBound(objective, isKnown ? OptionalDouble.of(value) : OptionalDouble.empty());
    }
}
