package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Moves free sites down an objective that has no useful gradient. It follows the gradient of a smoothed objective,
 * reduces the smoothing at each step, and returns the layout that was best by the true one.
 *
 * <p>As in Rprop (Riedmiller and Braun, 1993), only the gradient's direction is used. Each site has its own step
 * length, which grows while the site keeps its direction and shrinks when it turns back, so crowded and empty places
 * need no scaling.
 */
final class RpropDescent {
    /** More steps reduce the smoothing more slowly, and each costs one assignment of all rows. */
    private static final int STEPS = 60;

    // The fractions by which a step grows when it goes straight on, and shrinks when it reverses.
    private static final double GROWTH = 0.35;
    private static final double SHRINKAGE = 0.4;

    /** The first step is the radius divided by this, and none is over twice as long. More keeps nearer to the start. */
    private static final double FIRST_STEP_DIVISOR = 12;

    /** The smoothed objective's derivative by a row's distance, once a fraction of the steps is done. */
    private interface Derivative {
        double of(int row, double distance, double progress);
    }

    private RpropDescent() {}

    /** Smooths the farthest distance to a sum of powers, whose derivative goes from the 8th power to the 128th. */
    static double[] onFarthest(FreeDomain domain, double[] start, WorkBudget work) {
        double radius = FreeDomain.farthest(domain.assignLast(start, work));
        Derivative derivative = (row, distance, progress) -> {
            double power = Math.min(2, distance / radius);
            // The squarings go from 3 to 7 as the progress goes from 0 to 1.
            for (int squarings = 3 + (int) (4.9 * progress); squarings > 0; squarings--) {
                power *= power;
            }
            return power;
        };
        return descend(domain, start, FreeDomain::farthest, derivative, radius, work);
    }

    /**
     * Smooths the step at the radius, so that a site is drawn by the rows that a small move would win or lose. The
     * derivative is w / (1 + t²)², where t is the distance beyond the radius, in units of a width that shrinks.
     */
    static double[] onUncovered(FreeDomain domain, double[] start, double radius, WorkBudget work) {
        Derivative derivative = (row, distance, progress) -> {
            double narrowing = 1 - 0.8 * progress;
            double t = (distance - radius) / (0.15 * radius * narrowing * narrowing);
            return domain.weights[row] / ((1 + t * t) * (1 + t * t));
        };
        return descend(domain, start, matches -> domain.uncoveredWeight(matches, radius), derivative, radius, work);
    }

    private static double[] descend(
            FreeDomain domain,
            double[] start,
            ToDoubleFunction<Distance.Matches> objective,
            Derivative derivative,
            double radius,
            WorkBudget work) {
        double[] layout = start;
        double[] best = start;
        double bestValue = Double.POSITIVE_INFINITY;
        double[] directions = new double[start.length];
        double[] lengths = new double[start.length / 3];
        double firstLength = radius / FIRST_STEP_DIVISOR;
        Arrays.fill(lengths, firstLength);
        for (int step = 0; step <= STEPS && !work.isStopped(); step++) {
            Distance.Matches[] ranks = domain.ranks(layout, work);
            Distance.Matches matches = ranks[ranks.length - 1];
            double value = objective.applyAsDouble(matches);
            best = value < bestValue ? layout : best;
            bestValue = Math.min(bestValue, value);
            double[] downhill = negativeGradient(domain.positions, layout, ranks, derivative, (double) step / STEPS);
            layout = layout.clone();
            for (int site = 0; site < lengths.length; site++) {
                double[] direction = Vectors.unit(Vectors.at(downhill, site));
                double cosine = Vectors.dot(direction, Vectors.at(directions, site));
                lengths[site] =
                        Math.min(2 * firstLength, lengths[site] * (1 + (cosine > 0 ? GROWTH : SHRINKAGE) * cosine));
                Vectors.put(direction, directions, site);
                double[] moved = Vectors.plus(Vectors.at(layout, site), lengths[site], direction);
                Vectors.put(domain.surface.project(moved), layout, site);
            }
            work.spend(10L * matches.sites().length + 300L * lengths.length);
        }
        return best;
    }

    /**
     * Strictly, a row draws only its site of the last rank. It also draws the nearer ones, though no harder, as sites
     * that back each other up could otherwise not move together.
     */
    private static double[] negativeGradient(
            double[] positions, double[] layout, Distance.Matches[] ranks, Derivative derivative, double progress) {
        double[] sums = new double[layout.length];
        for (int row = 0; row < positions.length / 3; row++) {
            double pull = Double.POSITIVE_INFINITY;
            for (int rank = ranks.length - 1; rank >= 0; rank--) {
                int at = 3 * ranks[rank].sites()[row];
                double distance = ranks[rank].distances()[row];
                double own = derivative.of(row, distance, progress);
                pull = own < pull ? own : pull;
                if (at >= 0 && at < layout.length && distance > 0) {
                    double factor = pull / distance;
                    for (int axis = 0; axis < 3; axis++) {
                        sums[at + axis] += factor * (positions[3 * row + axis] - layout[at + axis]);
                    }
                }
            }
        }
        return sums;
    }
}
