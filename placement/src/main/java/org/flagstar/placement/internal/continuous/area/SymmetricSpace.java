package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Points to place in a rectangle centred on (0, 0), with a symmetry. The variables are a {@link SymmetryGroup}'s seeds;
 * starts and perturbations vary how many there are.
 */
public final class SymmetricSpace implements SearchSpace {
    /** The least work that a search spends, and that it waits for a gain. */
    private static final int LEAST_PATIENCE = 3000;

    /** How many of a count's lattices are worth folding. */
    private static final int FAVOURITES = 16;

    private final RectangleSpace free;
    private final SymmetryGroup group;
    private final Box box;
    private final int count;
    private final double spacing;
    private final Perturbations perturbations;

    /** The half or quarter that the seeds fill, as a space of its own. */
    private final RectangleSpace part;

    private final @Nullable SymmetricSpace stricter;

    public SymmetricSpace(double width, double height, int count, SymmetryGroup group) {
        this.group = group;
        this.count = count;
        free = new RectangleSpace(width, height, count);
        box = new Box(width, height);
        spacing = free.spacing();
        perturbations = new Perturbations(this::sample, spacing);
        stricter = group == SymmetryGroup.MIRROR_BOTH
                ? null
                : new SymmetricSpace(width, height, count, SymmetryGroup.MIRROR_BOTH);
        part = new RectangleSpace(
                group.halves(0) ? width / 2 : width,
                group.halves(1) ? height / 2 : height,
                Math.max(1, count / group.order()));
    }

    private void sample(Rng rng, double[] xy, int at) {
        box.sample(rng, xy, at);
        for (int c = 0; c < 2; c++) {
            xy[at + c] = group.mirrors(c) ? Math.abs(xy[at + c]) : xy[at + c];
        }
    }

    /** Few points are a harder case here than without symmetry, as each number on the mirrors is a case of its own. */
    @Override
    public Schedule schedule() {
        Schedule plain = free.schedule();
        return plain.trialsPerRound() == 1 || count > Schedule.MOST_PERTURBED
                ? plain
                : new Schedule(
                        plain.trialsPerRound(),
                        plain.trialsPerRound(),
                        2 * plain.openingStarts(),
                        Math.max(LEAST_PATIENCE, plain.budget()),
                        Math.max(LEAST_PATIENCE, plain.patience()),
                        plain.trialSteps(),
                        plain.polishSteps(),
                        plain.grain(),
                        plain.precision(),
                        0);
    }

    /** Takes turns to fold a start of the whole rectangle and to unfold one of the seeds' part. */
    @Override
    public double[] start(int number, Rng rng) {
        Seeds seeds = new Seeds(group, box, spacing, rng);
        double choice = count <= Schedule.MOST_PERTURBED
                        && number >= 2 * free.schedule().openingStarts()
                ? rng.unit()
                : 1;
        if (choice < 0.3) {
            return seeds.addOwnPart(nearMiss(rng), spacing * rng.between(0.05, 0.55))
                    .withCount(count);
        }
        // An arrangement with both mirrors has every symmetry, and is found sooner among its few seeds.
        if (choice < 0.7 && stricter != null) {
            return seeds.addOwnPart(SymmetryGroup.MIRROR_BOTH.points(stricter.start(number + rng.below(2), rng)), 0)
                    .withCount(count);
        }
        // Among very many points, mending a folded lattice's count costs more than a seam along the mirror.
        if (number % 2 == (count > Schedule.MOST_PERTURBED ? 0 : 1)) {
            double[] xy = part.start(number / 2, rng);
            for (int i = 0; i < xy.length; i++) {
                xy[i] += group.halves(i % 2) ? (i % 2 == 0 ? box.width() : box.height()) / 4 : 0;
            }
            return seeds.addAll(xy, 0).withCount(count);
        }
        return seeds.addOwnPart(free.start(number / 2, rng), spacing * rng.between(0.1, 0.35))
                .withCount(count);
    }

    /** A start for a few points more or fewer, as only some counts have a lattice with a whole row on the mirror. */
    private double[] nearMiss(Rng rng) {
        int spread = 1 + (int) Math.sqrt(count) / 2;
        int nearby = Math.max(1, count + rng.below(2 * spread + 1) - spread);
        double rank = rng.unit();
        return new RectangleSpace(box.width(), box.height(), nearby).start((int) (rank * rank * FAVOURITES), rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        Seeds seeds = new Seeds(group, box, spacing, rng);
        double choice = rng.unit();
        if (choice < 0.3) {
            return seeds.addAll(variables, 0).upset().withCount(count);
        }
        double[] xy = perturbations.perturb(variables, rng);
        box.reflectInside(xy);
        boolean keepsMirrors = choice < 0.8;
        for (int i = 0; i < xy.length; i++) {
            boolean isCentre = group.needsCentre() && group.orbitSize(variables[i & ~1], variables[i | 1]) == 1;
            xy[i] = isCentre || (keepsMirrors && group.pins(variables, i)) ? 0 : xy[i];
        }
        return seeds.addAll(xy, keepsMirrors ? 0 : spacing * rng.between(0.1, 0.35))
                .withCount(count);
    }

    @Override
    public Descent newDescent(Workers workers) {
        DistanceIntegral integral = free.newIntegral(workers);
        return (start, rule) -> {
            integral.forget();
            return new Lbfgs(new Folded(free.function(integral), start), start.length, workers).minimize(start, rule);
        };
    }

    /** The objective of all points as a function of the seeds, with those on a mirror staying there. */
    private final class Folded implements SmoothFunction {
        private final SmoothFunction whole;
        private final int[] sources;
        private final double[] xy = new double[2 * count];
        private final double[] wholeGradient = new double[2 * count];

        Folded(SmoothFunction whole, double[] start) {
            this.whole = whole;
            sources = group.sources(start);
        }

        @Override
        public double evaluate(double[] seeds, double[] gradient) {
            for (int i = 0; i < xy.length; i++) {
                xy[i] = SymmetryGroup.copy(seeds, sources[i]);
            }
            double value = whole.evaluate(xy, wholeGradient);
            Arrays.fill(gradient, 0);
            for (int i = 0; i < xy.length; i++) {
                int variable = sources[i] >= 0 ? sources[i] : ~sources[i];
                if (!group.pins(seeds, variable)) {
                    gradient[variable] += sources[i] >= 0 ? wholeGradient[i] : -wholeGradient[i];
                }
            }
            return value;
        }

        @Override
        public void project(double[] seeds, int from, int to) {
            whole.project(seeds, from, to);
        }

        @Override
        public double longestMove() {
            return whole.longestMove();
        }

        @Override
        public double curvature() {
            return group.order() * whole.curvature();
        }
    }
}
