package org.flagstar.placement.internal.solve;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;

/**
 * How well some sites meet their objective. Immutable.
 *
 * @param sites how many are new
 * @param unserved the weight that has no site
 * @param covered the share of all the weight that is within reach, if a reach is set
 * @param measure as for {@link ObjectiveFunction#value}
 * @param bound the value that no sites can beat; always empty for the mean, whose bound the score has
 * @param isFeasible as {@link Solution#isFeasible}
 */
public record Evaluation(
        ObjectiveFunction objective,
        int sites,
        Score score,
        double unserved,
        OptionalDouble covered,
        double measure,
        OptionalDouble bound,
        boolean isFeasible) {
    /**
     * A value counts as proven optimal if its bound is within this relative gap. A smaller one would fail on rounding
     * alone.
     */
    private static final double OPTIMAL = 1e-9;

    /**
     * The relative error that is put down to rounding, since a value and its bound add the same terms in different
     * orders.
     */
    private static final double ROUNDING = 1e-12;

    public static Evaluation of(Solution solution, OptionalDouble reach) {
        return of(solution, reach, Workers.serial());
    }

    /** The same, with threads for any figure that the solution's assignment does not have yet. */
    public static Evaluation of(Solution solution, OptionalDouble reach, Workers workers) {
        Problem problem = solution.problem();
        Score score = solution.score();
        Load total = new Load(score.weight(), score.meanDistance(), score.maxDistance());
        double unserved = solution.assignment().unservedWeight();
        OptionalDouble covered = reach.stream()
                .map(distance -> CountedWeight.coveredShare(
                        problem, solution.sites(), solution.assignment(), total, distance, workers))
                .findAny();
        Evaluation plain = new Evaluation(
                problem.objective(),
                solution.sites().count(),
                score,
                unserved,
                covered,
                CountedWeight.measure(problem, solution.sites(), solution.assignment(), workers),
                solution.objectiveBound(),
                solution.isFeasible());
        return new Evaluation(
                plain.objective,
                plain.sites,
                score,
                unserved,
                covered,
                plain.measure,
                plain.tidyBound(),
                plain.isFeasible);
    }

    /**
     * The evaluation of several regions together, which have the same objective and are each served by their own sites.
     */
    public static Evaluation combined(List<Evaluation> parts) {
        Evaluation first = parts.get(0);
        if (parts.size() == 1) {
            return first;
        }
        double[] weights = parts.stream().mapToDouble(Evaluation::weight).toArray();
        double[] bounds = parts.stream()
                .mapToDouble(part -> part.bound.orElse(first.objective.ideal()))
                .toArray();
        double[] shares =
                parts.stream().flatMapToDouble(part -> part.covered.stream()).toArray();
        return new Evaluation(
                first.objective,
                parts.stream().mapToInt(Evaluation::sites).sum(),
                Score.combined(parts.stream().map(Evaluation::score).toList()),
                parts.stream().mapToDouble(Evaluation::unserved).sum(),
                first.covered.isPresent()
                        ? OptionalDouble.of(ObjectiveFunction.weightedMean(shares, weights))
                        : OptionalDouble.empty(),
                first.objective.combine(
                        parts.stream().mapToDouble(Evaluation::measure).toArray(), weights),
                parts.stream().anyMatch(part -> part.bound.isPresent())
                        ? OptionalDouble.of(first.objective.combine(bounds, weights))
                        : OptionalDouble.empty(),
                parts.stream().allMatch(Evaluation::isFeasible));
    }

    /** The value of the objective. */
    public double value() {
        return objective.value(sites, score, covered, measure);
    }

    /** The cost of the open sites; empty unless the objective is the least cost. */
    public OptionalDouble siteCost() {
        return objective.unit() == ObjectiveFunction.Unit.MONEY ? OptionalDouble.of(measure) : OptionalDouble.empty();
    }

    /** The figures that the objective adds to the score. */
    public List<ObjectiveFunction.Figure> figures() {
        return objective.figures(score, measure);
    }

    /** All the weight, served or not. */
    public double weight() {
        return score.weight() + unserved;
    }

    public double unservedShare() {
        return unserved / weight();
    }

    /** False if the objective asks for a share to be covered, and less is. */
    public boolean isMet() {
        return covered.orElse(1) >= objective.share() * (1 - ROUNDING);
    }

    /** The bound on the {@link #value}, wherever the objective keeps it. */
    public OptionalDouble valueBound() {
        return objective.hasOwnBound() ? bound : score.lowerBound();
    }

    /**
     * Whether a bound proves that the value is optimal. Sites that break a limit, or are outside their region, can beat
     * any bound, and so are never optimal.
     */
    public boolean isOptimal() {
        return isFeasible
                && score.outside() == 0
                && isMet()
                && (isIdeal() || valueBound().stream().anyMatch(limit -> Math.abs(value() - limit) <= OPTIMAL * limit));
    }

    public boolean isWorseThan(Evaluation other) {
        if (!objective.countsUnserved() && unserved != other.unserved) {
            return unserved > other.unserved;
        }
        return objective.isMaximised() ? value() < other.value() : value() > other.value();
    }

    /** The evaluation of the least cost, with more for sites that are open whatever is chosen. */
    public Evaluation plusSiteCost(double more) {
        return new Evaluation(
                objective,
                sites,
                score,
                unserved,
                covered,
                measure + more,
                bound.stream().map(least -> least + more).findAny(),
                isFeasible);
    }

    public Evaluation withScore(Score other) {
        return new Evaluation(objective, sites, other, unserved, covered, measure, bound, isFeasible);
    }

    /**
     * The evaluation for a demand that has more weight, which no site can serve. Every share, and any bound on one,
     * shrinks in the same ratio, so what was optimal stays so.
     *
     * @param whole the objective for that greater demand
     */
    public Evaluation withUnserved(double more, ObjectiveFunction whole) {
        if (more == 0) {
            return this;
        }
        DoubleUnaryOperator ofAll = share -> share * weight() / (weight() + more);
        boolean isShare = objective.unit() == ObjectiveFunction.Unit.SHARE;
        return new Evaluation(
                whole,
                sites,
                score,
                unserved + more,
                covered.stream().map(ofAll).findAny(),
                isShare ? ofAll.applyAsDouble(measure) : measure,
                isShare ? bound.stream().map(ofAll).findAny() : bound,
                isFeasible);
    }

    private boolean isIdeal() {
        return value() == objective.ideal() && unserved == 0 && score.outside() == 0;
    }

    /** An ideal value is its own bound, and a bound that only rounding puts beyond the value is brought back to it. */
    private OptionalDouble tidyBound() {
        if (!objective.hasOwnBound()) {
            return OptionalDouble.empty();
        }
        double beyond = objective.sign() * (bound.orElse(value()) - value());
        return isIdeal() || (beyond > 0 && beyond <= ROUNDING * value()) ? OptionalDouble.of(value()) : bound;
    }
}
