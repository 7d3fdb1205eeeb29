package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import org.flagstar.placement.internal.continuous.density.DensityFunction;
import org.flagstar.placement.internal.continuous.density.Integral;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Sites whose discs are to cover the most of a density. Starts and relocations come from the patches of a {@link PatchCover}, and
 * L-BFGS then descends on the uncovered share of the density itself.
 */
final class DensityCoverageSpace implements SearchSpace {
    private static final int TRIAL_STEPS = 30;

    // The resolution of a trial and of a final descent, as shares of the radius.
    private static final double TRIAL_RESOLUTION = 0.4;
    private static final double FINAL_RESOLUTION = 0.1;

    /** With less than this share left, smaller discs are tried for a full cover, as the last speck would only shrink for ever. */
    private static final double SPECK = 1e-4;

    private static final double SHRUNK = 0.98;

    /** Up to so many sites, there are more trials, and they see twice the detail. */
    private static final int FEW = 50;

    private final DensityTask task;
    private final PatchCover patches;
    private final double enough;
    private final double[] earlier;

    DensityCoverageSpace(DensityTask task, PatchCover patches, double enough, double[] earlier) {
        this.task = task;
        this.patches = patches;
        this.enough = enough;
        this.earlier = earlier;
    }

    @Override
    public Schedule schedule() {
        long budget = (long) Math.max(5 * TRIAL_STEPS, Math.min(2000.0 * task.count, 3e6 / task.cost()));
        // With many sites, a warm start needs no rival, and the threads share each evaluation.
        int trials = task.count <= FEW ? 4 : earlier.length > 0 ? 1 : 2;
        int finalSteps = earlier.length > 0 ? TRIAL_STEPS / 3 : TRIAL_STEPS;
        double grain = 0.1 / task.sites.total();
        return new Schedule(trials, trials, 2 * trials, budget, budget / 2, TRIAL_STEPS, finalSteps, grain, 1e-8, 0);
    }

    @Override
    public double floor() {
        return enough;
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (earlier.length > 0 && (number == 0 || (task.count > FEW && number % 4 != 2))) {
            return patches.resized(earlier, task.count, number == 0 ? 0 : exchanges(rng), rng);
        }
        return number % (task.count > FEW ? 2 : 4) == 1
                ? patches.lattice(task.count, rng)
                : patches.greedy(task.count, number != 2 || earlier.length > 0, rng);
    }

    private int exchanges(Rng rng) {
        return 1 + rng.below(Math.min(task.count, 2 + task.count / 40));
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return task.count < 200 && rng.chance(0.4)
                ? DensityTask.perturbations(patches.xy, 1.8 * patches.radius).perturb(variables, rng)
                : patches.resized(variables, task.count, exchanges(rng), rng);
    }

    @Override
    public Descent newDescent(Workers workers) {
        UncoveredDensity uncovered = new UncoveredDensity(task, true, 1, workers);
        return (start, rule) -> {
            double radius = patches.radius;
            LocalMinimum found = descend(uncovered, start, radius, rule);
            if (!rule.isFinal()) {
                return found;
            }
            double share = task.shareBeyond(found.variables(), radius);
            if (share > 0 && share < SPECK) {
                double[] tighter = descend(uncovered, found.variables(), SHRUNK * radius, rule)
                        .variables();
                if (task.shareBeyond(tighter, radius) == 0) {
                    return new LocalMinimum(tighter, 0, 2 * found.work(), true);
                }
            }
            return new LocalMinimum(found.variables(), share, found.work(), true);
        };
    }

    /** Densities may differ a thousandfold, so each site's coordinates are scaled by the mean density in its disc. */
    private LocalMinimum descend(UncoveredDensity uncovered, double[] start, double radius, StoppingRule rule) {
        uncovered.begin(radius * (rule.isFinal() ? FINAL_RESOLUTION : TRIAL_RESOLUTION) / (task.count <= FEW ? 2 : 1));
        Integral integral = (free, costs, slopes, stiffnesses) -> {
            double value = CoverageDescent.PEDESTAL + uncovered.evaluate(task.sites.withFixed(free), radius, slopes);
            double mean = Arrays.stream(uncovered.covered, 0, task.count).sum() / task.count;
            Arrays.fill(costs, value);
            Arrays.setAll(stiffnesses, site -> 2 * (uncovered.covered[site] + 0.1 * mean) / (radius * radius));
            return value;
        };
        DensityFunction function =
                new DensityFunction(task.count, task.sites.fixed(), task.density.bounds(), task.allowed, integral);
        LocalMinimum found = new Lbfgs(function, 2 * task.count, Workers.serial())
                .minimize(function.begin(task.confined(start, new Rng(Arrays.hashCode(start), 0))), rule);
        return new LocalMinimum(function.sitesOf(found.variables()), found.value(), found.work() + 3, true);
    }
}
