package org.flagstar.benchmarks.jmh;

import java.util.Random;
import org.flagstar.benchmarks.contenders.Problem;
import org.flagstar.placement.internal.continuous.area.RectangleSpace;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.optimise.Rng;

/** Where a descent begins, which decides how much a kept triangulation has to mend. */
public enum Start {
    /** The engine's own first start: neighbours seldom change. */
    LATTICE,
    /** A random scatter, the hard case: neighbours change at every step. */
    SCATTER;

    /** Interleaved x, y about the rectangle's centre. The peer gets the same cache-friendly order as the engine. */
    double[] arrangement(Problem problem) {
        return switch (this) {
            case LATTICE ->
                new RectangleSpace(problem.width(), problem.height(), problem.count()).start(0, new Rng(1, 0));
            case SCATTER -> scatter(problem);
        };
    }

    private static double[] scatter(Problem problem) {
        double[] xy = new Random(1).doubles(2L * problem.count(), -0.5, 0.5).toArray();
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] *= problem.width();
            xy[i + 1] *= problem.height();
        }
        return HilbertOrder.sorted(xy);
    }
}
