package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Minimises a smoothed objective by Rprop, and reduces the smoothing at each step. Each site has its own step, which grows while it keeps
 * its direction and shrinks when it turns (Riedmiller and Braun, 1993), so crowded and empty places need no scaling.
 */
final class RpropDescent {
    private static final int STEPS = 60;

    /** The smoothed objective's derivative by a row's distance, once a share of the steps is done. */
    interface Gradient {
        double of(int row, double distance, double progress);
    }

    private RpropDescent() {}

    /**
     * Makes a fixed number of steps, and returns the best layout that it meets.
     *
     * @param measure assigns the rows to the sites of a layout
     * @param objective the true one, which is to be least
     * @param firstStep how far each site moves at first
     */
    static double[] of(
            SiteSurface surface,
            double[] positions,
            double[] start,
            Function<double[], Distance.Matches> measure,
            ToDoubleFunction<Distance.Matches> objective,
            Gradient gradient,
            double firstStep,
            WorkBudget work) {
        double[] layout = start;
        double[] best = start;
        double least = Double.POSITIVE_INFINITY;
        double[] headings = new double[start.length];
        double[] steps = new double[start.length / 3];
        Arrays.fill(steps, firstStep);
        for (int step = 0; step <= STEPS && !work.isStopped(); step++) {
            Distance.Matches matches = measure.apply(layout);
            double value = objective.applyAsDouble(matches);
            best = value < least ? layout : best;
            least = Math.min(least, value);
            double[] forces = forces(positions, layout, matches, gradient, (double) step / STEPS);
            layout = layout.clone();
            for (int site = 0; site < steps.length; site++) {
                double[] heading = Vectors.unit(Vectors.at(forces, site));
                double agreement = Vectors.dot(heading, Vectors.at(headings, site));
                steps[site] = Math.min(
                        2 * firstStep, steps[site] * (agreement > 0 ? 1 + 0.35 * agreement : 1 + 0.4 * agreement));
                Vectors.put(heading, headings, site);
                Vectors.put(
                        surface.settled(Vectors.plus(Vectors.at(layout, site), steps[site], heading)), layout, site);
            }
            work.spend(10L * matches.sites().length + 300L * steps.length);
        }
        return best;
    }

    private static double[] forces(
            double[] positions, double[] layout, Distance.Matches matches, Gradient gradient, double progress) {
        double[] forces = new double[layout.length];
        for (int row = 0; row < matches.sites().length; row++) {
            int at = 3 * matches.sites()[row];
            double distance = matches.distances()[row];
            if (at >= 0 && at < layout.length && distance > 0) {
                double share = gradient.of(row, distance, progress) / distance;
                for (int axis = 0; axis < 3; axis++) {
                    forces[at + axis] += share * (positions[3 * row + axis] - layout[at + axis]);
                }
            }
        }
        return forces;
    }
}
