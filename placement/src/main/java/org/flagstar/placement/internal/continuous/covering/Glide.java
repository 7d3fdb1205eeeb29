package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.WorkBudget;

/**
 * Moves free sites down a softened goal, which hardens as they go. Each site has its own step, which grows while it keeps
 * its direction and shrinks when it turns (Riedmiller and Braun, 1993), so crowded and empty places need no scaling.
 */
final class Glide {
    private static final int STEPS = 60;

    /** How hard a row at some distance draws its site, when so much of the way is gone. */
    interface Pull {
        double of(int row, double distance, double progress);
    }

    private Glide() {}

    /** Returns the best layout that it meets. Takes what measures a layout, the figure that is to be least, and the first step. */
    static double[] of(
            Terrain terrain,
            double[] spots,
            double[] start,
            Function<double[], Distance.Matches> measure,
            ToDoubleFunction<Distance.Matches> figure,
            Pull pull,
            double stride,
            WorkBudget work) {
        double[] layout = start;
        double[] best = start;
        double least = Double.POSITIVE_INFINITY;
        double[] headings = new double[start.length];
        double[] steps = new double[start.length / 3];
        Arrays.fill(steps, stride);
        for (int step = 0; step <= STEPS && !work.isStopped(); step++) {
            Distance.Matches matches = measure.apply(layout);
            double value = figure.applyAsDouble(matches);
            best = value < least ? layout : best;
            least = Math.min(least, value);
            double[] forces = forces(spots, layout, matches, pull, (double) step / STEPS);
            layout = layout.clone();
            for (int site = 0; site < steps.length; site++) {
                double[] heading = Vectors.unit(Vectors.at(forces, site));
                double agreement = Vectors.dot(heading, Vectors.at(headings, site));
                steps[site] = Math.min(
                        2 * stride, steps[site] * (agreement > 0 ? 1 + 0.35 * agreement : 1 + 0.4 * agreement));
                Vectors.put(heading, headings, site);
                Vectors.put(
                        terrain.settled(Vectors.plus(Vectors.at(layout, site), steps[site], heading)), layout, site);
            }
            work.spend(10L * matches.sites().length + 300L * steps.length);
        }
        return best;
    }

    private static double[] forces(
            double[] spots, double[] layout, Distance.Matches matches, Pull pull, double progress) {
        double[] forces = new double[layout.length];
        for (int row = 0; row < matches.sites().length; row++) {
            int at = 3 * matches.sites()[row];
            double distance = matches.distances()[row];
            if (at >= 0 && at < layout.length && distance > 0) {
                double share = pull.of(row, distance, progress) / distance;
                for (int axis = 0; axis < 3; axis++) {
                    forces[at + axis] += share * (spots[3 * row + axis] - layout[at + axis]);
                }
            }
        }
        return forces;
    }
}
