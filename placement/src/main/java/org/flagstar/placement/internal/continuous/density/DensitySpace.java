package org.flagstar.placement.internal.continuous.density;

import java.util.Arrays;
import java.util.Objects;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.continuous.weber.PointsSpace;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.RegularGrid;
import org.flagstar.placement.internal.geometry.density.Sketch;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Sites to place for a density, among fixed ones. The variables are their coordinates, interleaved.
 *
 * <p>Up to some thousands of sites, a trial searches among patches as it would among weighted points, and then descends on the
 * density. More sites, and the dots of a picture, are spread by a {@link HilbertSampler} and only descend.
 */
public final class DensitySpace implements SearchSpace {
    private static final int PATCHES_PER_SITE = 80;
    private static final int LEAST_PATCHES = 3000;
    private static final int MOST_PATCHES = 100_000;
    private static final int SAMPLED_PATCHES_PER_SITE = 4;

    // How many lumps an evaluation may look at for each site, and in all, in a trial and in finishing one.
    private static final int TRIAL_LUMPS = 400;
    private static final int LEAST_TRIAL_LUMPS = 30_000;
    private static final int FINAL_LUMPS = 4000;
    private static final int LEAST_FINAL_LUMPS = 300_000;
    private static final int MOST_LUMPS = 2_000_000;
    private static final int FEWEST_LUMPS_PER_SITE = 100;

    // How many cells of a regular grid a site needs where they are densest.
    private static final double TRIAL_CELLS = 1.5;
    private static final double FINAL_CELLS = 6;

    /** The search among points counts its work in so many looks at a point, which are about as dear as these lumps. */
    private static final int LUMPS_PER_STEP = 6000;

    private static final int SMOOTH_STEPS = 40;
    private static final int FINAL_STEPS = 60;

    private final Density density;
    private final SiteOrder sites;
    private final @Nullable Outline region;
    private final AllowedArea allowed;
    private final boolean isPicture;
    private final Sketch rough;
    private final Sketch fine;

    /** Null where the sites are only spread. */
    private final @Nullable PointsSpace points;

    private final @Nullable HilbertSampler sampler;

    /**
     * Prepares the search.
     *
     * @param region confines the sites; null if nothing does
     * @param isPicture whether the sites are to show the density, which a long search would only order into lattices
     */
    public DensitySpace(Density density, int count, double[] fixed, @Nullable Outline region, boolean isPicture) {
        this.density = density;
        this.region = region;
        this.isPicture = isPicture;
        double radius = Math.max(density.radius(), region == null ? 0 : region.radius());
        sites = new SiteOrder(Outline.rectangle(1.5 * radius, 1.5 * radius), count, fixed);
        allowed = region == null ? AllowedArea.ANYWHERE : region::confine;
        boolean isSearched = !isPicture && count <= Schedule.MOST_PERTURBED;
        points = isSearched ? amongPatches() : null;
        RegularGrid grid = isPicture || (!isSearched && density.cellCount() <= (long) FEWEST_LUMPS_PER_SITE * count)
                ? density.regular().orElse(null)
                : null;
        sampler = grid == null ? null : new HilbertSampler(grid);
        if (grid != null && sampler != null) {
            rough = Sketch.ofGrid(grid, sampler.leastCells(sites.total()), TRIAL_CELLS);
            fine = Sketch.ofGrid(grid, sampler.leastCells(sites.total()), FINAL_CELLS);
        } else {
            rough = sketch(TRIAL_LUMPS, LEAST_TRIAL_LUMPS, MOST_LUMPS / 4);
            fine = sketch(FINAL_LUMPS, LEAST_FINAL_LUMPS, MOST_LUMPS);
        }
    }

    private Sketch sketch(long perSite, long least, long most) {
        long lumps = Math.min(most, Math.max(least, perSite * sites.total()));
        return Sketch.ofTree(density.root(), Math.max(lumps, (long) FEWEST_LUMPS_PER_SITE * sites.total()));
    }

    private PointsSpace amongPatches() {
        Patch[] patches = SpatialDemand.patches(density, (int)
                Math.max(LEAST_PATCHES, Math.min(MOST_PATCHES, (long) PATCHES_PER_SITE * sites.total())));
        double[] xy = new double[2 * patches.length];
        Arrays.setAll(xy, at -> at % 2 == 0 ? patches[at / 2].x() : patches[at / 2].y());
        double[] weights = Arrays.stream(patches)
                .mapToDouble(patch -> patch.weight() / density.weight())
                .toArray();
        return new PointsSpace(WeightedPoints.of(xy, weights), sites.free(), sites.fixed(), allowed);
    }

    @Override
    public Schedule schedule() {
        double grain = 0.02 / sites.total();
        if (points == null) {
            int steps = isPicture ? 16 : (int) Math.max(20, Math.min(60, 1e6 / sites.total()));
            int finishing = isPicture ? 5 : steps / 2;
            return new Schedule(1, 1, Integer.MAX_VALUE, steps, steps, steps, finishing, grain, 1e-9, 0);
        }
        Schedule among = points.schedule();
        return new Schedule(
                among.firstRound(),
                among.trialsPerRound(),
                among.openingStarts(),
                3 * among.budget() / 2,
                3 * among.patience() / 2,
                among.trialSteps(),
                FINAL_STEPS,
                grain,
                1e-12,
                0);
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (points != null) {
            return points.start(number, rng);
        }
        if (sampler != null && region == null && sites.free() == sites.total()) {
            return sampler.sample(sites.free(), rng);
        }
        double[] among = PointList.interleaved(new PointList(sites.fixed())
                .stream().filter(density.bounds()::covers).toList());
        return HilbertSampler.sample(
                SpatialDemand.patches(density, SAMPLED_PATCHES_PER_SITE * sites.total()),
                sites.free(),
                among,
                allowed,
                rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return Objects.requireNonNull(points).perturb(variables, rng);
    }

    @Override
    public Descent newDescent(Workers workers) {
        NearestIntegral integral = new NearestIntegral(sites, workers);
        DensityFunction function = new DensityFunction(sites.free(), sites.fixed(), density.bounds(), region, integral);
        Lbfgs lbfgs = new Lbfgs(function, 2 * sites.free(), workers);
        Descent exchanges = points == null ? null : points.newDescent(workers);
        return (start, rule) -> {
            LocalMinimum explored = exchanges == null || rule.isFinal()
                    ? new LocalMinimum(start, 0, 0, true)
                    : exchanges.descend(start, rule);
            Sketch sketch = rule.isFinal() ? fine : rough;
            int steps = exchanges == null || rule.isFinal() ? rule.maxSteps() : SMOOTH_STEPS;
            integral.begin(sketch);
            LocalMinimum reached = lbfgs.minimize(
                    function.begin(explored.variables()),
                    new StoppingRule(rule.tolerance(), rule.valueToBeat(), steps, rule.watcher()));
            long work = exchanges == null
                    ? reached.work()
                    : explored.work() + 1 + reached.work() * sketch.work() / LUMPS_PER_STEP;
            // Where the sketch has kinks, more steps would only creep along them.
            return new LocalMinimum(
                    function.sitesOf(reached.variables()),
                    reached.value(),
                    (int) work,
                    exchanges != null || reached.isSettled());
        };
    }
}
