package org.flagstar.placement.internal.solve;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.ObjectiveFunction;

/**
 * How well some sites meet their goal. Immutable.
 *
 * @param sites how many are new
 * @param unreached the weight that can reach no site
 * @param covered the share of all the weight that is within reach, if a reach is set
 * @param bound what no sites can beat, in the goal's figure; always empty for the mean, whose bound the score has
 */
public record Standing(
        ObjectiveFunction goal,
        int sites,
        Score score,
        double unreached,
        OptionalDouble covered,
        OptionalDouble bound) {
    private static final double OPTIMAL = 1e-9;

    /** A share is a quotient of two sums, each in its own order. */
    private static final double ROUNDING = 1e-12;

    public static Standing of(Solution solution, OptionalDouble reach) {
        Score score = solution.score();
        double unreached = solution.assignment().unreached();
        OptionalDouble covered = reach.stream()
                .map(distance -> score.maxDistance() <= distance
                        ? score.weight()
                        : solution.assignment().weightWithin(distance))
                .map(weight -> Math.min(1, weight / (score.weight() + unreached)))
                .findAny();
        Standing plain = new Standing(
                solution.problem().goal(), solution.sites().count(), score, unreached, covered, solution.goalBound());
        return plain.withBound(plain.tidyBound());
    }

    /** Of parts that have the same goal, and are each served by their own sites. */
    public static Standing combined(List<Standing> parts) {
        Standing first = parts.get(0);
        if (parts.size() == 1) {
            return first;
        }
        double unreached = parts.stream().mapToDouble(Standing::unreached).sum();
        DoubleStream bounds = parts.stream().flatMapToDouble(part -> part.bound.stream());
        double bound = switch (first.goal.figure()) {
            case MEAN, FARTHEST -> bounds.max().orElse(0);
            case COUNT -> bounds.sum();
            case SHARE -> shareOf(parts, part -> part.bound.orElse(1));
        };
        return new Standing(
                first.goal,
                parts.stream().mapToInt(Standing::sites).sum(),
                Score.combined(parts.stream().map(Standing::score).toList()),
                unreached,
                first.covered.isPresent()
                        ? OptionalDouble.of(shareOf(parts, part -> part.covered.orElseThrow()))
                        : OptionalDouble.empty(),
                parts.stream().anyMatch(part -> part.bound.isPresent())
                        ? OptionalDouble.of(bound)
                        : OptionalDouble.empty());
    }

    private static double shareOf(List<Standing> parts, ToDoubleFunction<Standing> share) {
        return parts.stream()
                        .mapToDouble(part -> share.applyAsDouble(part) * part.weight())
                        .sum()
                / parts.stream().mapToDouble(Standing::weight).sum();
    }

    /** The figure that the goal is judged by. */
    public double value() {
        return switch (goal.figure()) {
            case MEAN -> score.meanDistance();
            case FARTHEST -> score.maxDistance();
            case SHARE -> covered.orElseThrow();
            case COUNT -> sites;
        };
    }

    /** False if less is within reach than the goal demands. */
    public boolean isMet() {
        return covered.orElse(1) >= goal.share() * (1 - ROUNDING);
    }

    /** Whether the bound is within 1e-9 of the figure. Sites that are not allowed where they are can beat any bound. */
    public boolean isOptimal() {
        if (score.outside() > 0 || !isMet()) {
            return false;
        }
        return goal.figure() == ObjectiveFunction.Figure.MEAN
                ? score.meanDistance() == 0 || score.gap().orElse(1) <= OPTIMAL
                : bound.isPresent() && Math.abs(value() - bound.getAsDouble()) <= OPTIMAL * bound.getAsDouble();
    }

    /** Reaching more weight comes before any distance. */
    public boolean isWorseThan(Standing other) {
        if (goal.figure() == ObjectiveFunction.Figure.SHARE) {
            return value() < other.value();
        }
        return unreached != other.unreached ? unreached > other.unreached : value() > other.value();
    }

    /** What these sites gain on some others: a share of all the weight, or the share by which a distance is shorter. */
    public double gainOn(Standing earlier) {
        return goal.figure() == ObjectiveFunction.Figure.SHARE
                ? value() - earlier.value()
                : earlier.value() > 0 ? 1 - value() / earlier.value() : 0;
    }

    public Standing withScore(Score other) {
        return new Standing(goal, sites, other, unreached, covered, bound);
    }

    private Standing withBound(OptionalDouble other) {
        return new Standing(goal, sites, score, unreached, covered, other);
    }

    private double weight() {
        return score.weight() + unreached;
    }

    /** A perfect figure is its own bound, and a bound that only rounding puts beyond the figure is brought back to it. */
    private OptionalDouble tidyBound() {
        if (goal.figure() == ObjectiveFunction.Figure.MEAN) {
            return OptionalDouble.empty();
        }
        boolean isShare = goal.figure() == ObjectiveFunction.Figure.SHARE;
        double value = value();
        if (value == (isShare ? 1 : 0) && unreached == 0 && score.outside() == 0) {
            return OptionalDouble.of(value);
        }
        double beyond = (isShare ? -1 : 1) * (bound.orElse(value) - value);
        return beyond > 0 && beyond <= ROUNDING * value ? OptionalDouble.of(value) : bound;
    }
}
