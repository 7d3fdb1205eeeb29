package org.flagstar.placement.internal.continuous.area;

import java.util.List;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.Workers;

/** Points to place in a rectangle centred on (0, 0). The variables are their coordinates, interleaved. */
public final class RectangleSpace implements SearchSpace {
    /** Beyond this many points, random scatters freeze into too many grains to rival a lattice. */
    private static final int MOST_SCATTERED = 120;

    /** Cells this many times as long as the rectangle is wide stand in one row, and perturbations have nothing to find. */
    private static final double STRIP = 3;

    /** The least jitter, in spacings: enough to leave a saddle that symmetry would hold the descent on. */
    private static final double NUDGE = 1e-3;

    private final Box box;
    private final Outline outline;
    private final int count;
    private final double spacing;
    private final List<Lattice> lattices;
    private final Perturbations perturbations;

    public RectangleSpace(double width, double height, int count) {
        this.count = count;
        box = new Box(width, height);
        outline = Outline.rectangle(width, height);
        spacing = Math.max(Math.sqrt(width * height / count), Math.max(width, height) / count);
        lattices = Lattice.candidates(width, height, count);
        perturbations = new Perturbations(box::sample, spacing);
    }

    /**
     * Up to 100 points the budget is several times what the best known arrangement takes to find. From there on it
     * tapers, as each evaluation costs more and the lattice start leaves less to gain.
     */
    @Override
    public Schedule schedule() {
        double grain = 0.02 / count;
        long n = count;
        if (spacing > STRIP * Math.min(box.width(), box.height())) {
            return Schedule.oneStart(grain, 15);
        }
        if (count >= Schedule.FEWEST_SHARED) {
            // A fitted lattice is within 2% of its final gap after a dozen steps.
            return Schedule.oneStart(grain, 8);
        }
        if (count > Schedule.MOST_PERTURBED) {
            return Schedule.startsOnly(count, grain);
        }
        long budget = Math.min(500 * n, 30_000_000 / n);
        long patience = Math.min(20 * n * n, 300 * n);
        if (count >= Schedule.MANY) {
            return new Schedule(2, 16, lattices.size(), budget / 4, patience, 300, 30, grain, 1e-13, 0);
        }
        return new Schedule(16, 16, lattices.size(), budget, patience, 300, 400, grain, Schedule.FULL_PRECISION, 0);
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (number < lattices.size()) {
            return lattice(lattices.get(number), 0, NUDGE, rng);
        }
        if (count <= MOST_SCATTERED && rng.chance(0.5)) {
            double[] xy = new double[2 * count];
            for (int at = 0; at < xy.length; at += 2) {
                box.sample(rng, xy, at);
            }
            return HilbertOrder.sorted(xy);
        }
        double rank = rng.unit();
        Lattice favoured = lattices.get((int) (rank * rank * lattices.size()));
        return lattice(favoured, rng.unit(), count > Schedule.MOST_PERTURBED ? NUDGE : rng.between(0, 0.4), rng);
    }

    /** A single row is not nudged: in a thin strip the objective is too flat to lead it back to the midline. */
    private double[] lattice(Lattice lattice, double bandShift, double jitter, Rng rng) {
        double[] xy = lattice.points(box.width(), box.height(), bandShift);
        if (lattice.rows() > 1 || jitter > NUDGE) {
            for (int i = 0; i < xy.length; i++) {
                xy[i] += jitter * spacing * rng.between(-1, 1);
            }
            box.reflectInside(xy);
        }
        return HilbertOrder.sorted(xy);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        double[] xy = perturbations.perturb(variables, rng);
        box.reflectInside(xy);
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        DistanceIntegral integral = newIntegral(workers);
        Lbfgs lbfgs = new Lbfgs(function(integral), 2 * count, workers);
        // Descents that run one at a time come in a fixed order, so each may have the last one's diagram.
        boolean isAlone = schedule().trialsPerRound() == 1;
        return (start, rule) -> {
            if (!(isAlone && rule.isFinal())) {
                integral.forget();
            }
            return lbfgs.minimize(start, rule);
        };
    }

    double spacing() {
        return spacing;
    }

    DistanceIntegral newIntegral(Workers workers) {
        return new DistanceIntegral(outline, count, workers);
    }

    SmoothFunction function(DistanceIntegral integral) {
        return new SmoothFunction() {
            @Override
            public double evaluate(double[] variables, double[] gradient) {
                return integral.evaluate(variables, gradient);
            }

            @Override
            public void project(double[] variables, int from, int to) {
                box.project(variables, from, to);
            }

            @Override
            public double longestMove() {
                return 0.5 * spacing;
            }

            /** About twice the width of a cell across the direction of the move. */
            @Override
            public double curvature() {
                return 1.2 * outline.area() / (count * spacing);
            }
        };
    }
}
