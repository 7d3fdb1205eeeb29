package org.flagstar.placement.internal.continuous.shares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.continuous.density.DensityFunction;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Sites that are each to serve the same share of a density. The variables are their coordinates, interleaved. */
public final class ShareSpace implements SearchSpace {
    private static final int PATCHES_PER_SITE = 12;
    private static final int LEAST_PATCHES = 600;
    private static final int LUMPS_PER_SITE = 400;
    private static final int LEAST_LUMPS = 20_000;
    private static final double TRIAL_TOLERANCE = 1e-3;
    private static final double FINAL_TOLERANCE = 1e-6;
    /** WorkBudget is counted in so many looks at a lump or an edge. */
    private static final int STEP = 1000;

    private static final long BUDGET_PER_SITE = 400;
    private static final long MOST_BUDGET = 150_000;
    /** From so many sites on, a perturbation gains too little for a descent of them all. */
    private static final int MANY = 300;

    private final Density density;
    private final Envelope box;
    private final int count;
    private final double[] fixed;
    private final @Nullable Outline region;
    private final @Nullable Unequal unequal;
    private final Patch[] patches;

    /** Good sites for cells that need not be equal. For an even density they nearly are. */
    public interface Unequal {
        double[] sites(int number, Rng rng);
    }

    /** Takes a box that holds the density, and the region that confines the sites, if there is one. */
    public ShareSpace(
            Density density,
            Envelope box,
            int count,
            double[] fixed,
            @Nullable Outline region,
            @Nullable Unequal unequal) {
        this.density = density;
        this.box = box;
        this.count = count;
        this.fixed = fixed;
        this.region = region;
        this.unequal = unequal;
        patches = SpatialDemand.patches(density, Math.max(LEAST_PATCHES, PATCHES_PER_SITE * total()));
    }

    private int total() {
        return count + fixed.length / 2;
    }

    @Override
    public Schedule schedule() {
        long budget = Math.min(MOST_BUDGET, BUDGET_PER_SITE * total());
        int steps = (int) Math.max(8, Math.min(40, 25_000L / total()));
        return total() < MANY
                ? new Schedule(4, 4, 8, budget, 2 * budget / 3, steps, 2 * steps, 0.02 / total(), 1e-11, 0)
                : new Schedule(2, 2, Integer.MAX_VALUE, budget, budget, steps, steps, 0.02 / total(), 1e-8, 0);
    }

    @Override
    public double[] start(int number, Rng rng) {
        if (unequal != null && number % 2 == 0) {
            return unequal.sites(number / 2, rng);
        }
        List<Coordinate> positions = new ArrayList<>();
        halve(patches, total(), rng, positions);
        for (Coordinate site : new PointList(fixed)) {
            positions.remove(Collections.min(positions, Comparator.comparingDouble(site::distance)));
        }
        return PointList.interleaved(positions);
    }

    /** Cuts some patches across their length into parts of equal weight, and adds a position in the middle of each. */
    private static void halve(Patch[] some, int parts, Rng rng, List<Coordinate> positions) {
        double weight = Arrays.stream(some).mapToDouble(Patch::weight).sum();
        double x = Arrays.stream(some)
                        .mapToDouble(patch -> patch.weight() * patch.x())
                        .sum()
                / weight;
        double y = Arrays.stream(some)
                        .mapToDouble(patch -> patch.weight() * patch.y())
                        .sum()
                / weight;
        if (parts == 1 || some.length == 1) {
            double spread = parts == 1 ? 0 : some[0].radius();
            for (int part = 0; part < parts; part++) {
                positions.add(new Coordinate(x + rng.between(-spread, spread), y + rng.between(-spread, spread)));
            }
            return;
        }
        Coordinate way = Stream.generate(() -> new Coordinate(rng.between(-1, 1), rng.between(-1, 1)))
                .limit(4)
                .max(Comparator.comparingDouble(tried -> Arrays.stream(some)
                                .mapToDouble(patch -> patch.weight()
                                        * Math.abs((patch.x() - x) * tried.x + (patch.y() - y) * tried.y))
                                .sum()
                        / Math.sqrt(tried.x * tried.x + tried.y * tried.y)))
                .orElseThrow();
        Patch[] sorted = some.clone();
        Arrays.sort(sorted, Comparator.comparingDouble(patch -> patch.x() * way.x + patch.y() * way.y));
        int first = (parts + rng.below(2)) / 2;
        int cut = 1;
        for (double passed = sorted[0].weight();
                cut < sorted.length - 1 && passed + sorted[cut].weight() / 2 < weight * first / parts;
                cut++) {
            passed += sorted[cut].weight();
        }
        halve(Arrays.copyOf(sorted, cut), first, rng, positions);
        halve(Arrays.copyOfRange(sorted, cut, sorted.length), parts - first, rng, positions);
    }

    /** Shakes some sites near one, each by up to about the way to its neighbour. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        List<Coordinate> sites = new PointList(variables);
        Coordinate centre = sites.get(rng.below(count));
        SiteIndex index = new SiteIndex(PointList.joined(variables, fixed), 2);
        double[] shaken = variables.clone();
        IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(site -> centre.distance(sites.get(site))))
                .limit(3 + rng.below(8))
                .forEachOrdered(site -> {
                    double reach = 0.8
                            * Math.min(
                                    box.maxExtent(),
                                    index.distanceToOther(variables[2 * site], variables[2 * site + 1], 0, site));
                    shaken[2 * site] += rng.between(-reach, reach);
                    shaken[2 * site + 1] += rng.between(-reach, reach);
                });
        return shaken;
    }

    @Override
    public Descent newDescent(Workers workers) {
        Balance balance =
                new Balance(density, box, total(), Math.max(LEAST_LUMPS, (long) LUMPS_PER_SITE * total()), workers);
        ShareIntegral integral = new ShareIntegral(balance, fixed);
        DensityFunction function = new DensityFunction(count, fixed, box, region, integral);
        Lbfgs lbfgs = new Lbfgs(function, 2 * count, workers);
        return (start, rule) -> {
            integral.begin(rule.isFinal() && total() < MANY ? FINAL_TOLERANCE : TRIAL_TOLERANCE);
            LocalMinimum reached = lbfgs.minimize(function.begin(start), rule);
            return new LocalMinimum(
                    function.sitesOf(reached.variables()),
                    reached.value(),
                    (int) (balance.takeWork() / STEP) + 1,
                    true);
        };
    }
}
