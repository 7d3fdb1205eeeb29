package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.OutlineSimplifier;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** Points to place in a region of any shape, among fixed sites. The variables are their coordinates, interleaved. */
public final class RegionSpace implements SearchSpace {
    /** An edge of the outline costs an evaluation about this share of what a site does. */
    private static final double EDGE_COST = 0.25;

    /** The simplified outline's runs of edges are at most this share of the spacing long. */
    private static final double SKETCH_REACH = 0.15;

    /** The share of perturbations that move a point to where it is needed. */
    private static final double SWAP_SHARE = 0.6;

    /** Few points in one ring with no more corners, such as a field, have few local minima. */
    private static final int PLAIN_VERTICES = 24;

    private static final int MOST_LARGE_BUDGET = 1750;
    private static final int TRANSFERS = 60;

    /** A transfer is kept if it gains this share of what one cell costs. */
    private static final double LEAST_GAIN = 1e-3;

    private static final int HOPPING_BUDGET = 2000;

    private static final int PATCHES_PER_SITE = 12;
    private static final int MOST_PATCHES = 40_000;

    private final Outline outline;
    private final Outline simplified;
    private final SiteOrder sites;
    private final Patches patches;
    private final RegionStarts starts;
    private final double spacing;
    private final Perturbations perturbations;

    public RegionSpace(Outline outline, int count, double[] fixed) {
        this.outline = outline;
        sites = new SiteOrder(outline, count, fixed);
        patches = new Patches(outline, Math.min(MOST_PATCHES, 200 + PATCHES_PER_SITE * sites.total()));
        starts = new RegionStarts(outline, sites, patches);
        spacing = starts.spacing();
        simplified = OutlineSimplifier.of(outline, SKETCH_REACH * Math.min(spacing, Math.sqrt(outline.area() / count)));
        perturbations = new Perturbations(patches::sample, spacing);
    }

    /** The budget is about the same time for any outline. Each island makes a small case less easy. */
    @Override
    public Schedule schedule() {
        long free = sites.free();
        double grain = 0.02 / sites.total();
        if (free > Schedule.MOST_PERTURBED) {
            return Schedule.startsOnly(free, grain);
        }
        double cost = sites.total() + EDGE_COST * simplified.vertexCount();
        double siteEvaluations = Math.min(12e6, Math.max(3.6e6, 17_000.0 * free));
        long budget = (long) Math.min(600.0 * free, siteEvaluations / cost);
        // Hops are work too, and are not booked.
        budget = starts.hops() ? Math.min(budget, HOPPING_BUDGET) : budget;
        boolean isPlain =
                outline.rings().size() == 1 && outline.vertexCount() <= PLAIN_VERTICES && free == sites.total();
        long patience = (isPlain ? Math.min(30, Math.max(8, free)) : 30) * free * free
                + 200 * (Math.min(10L, outline.rings().size()) - 1);
        if (isLarge()) {
            // A trial now holds many gains, and of those that run side by side only the best is kept.
            return new Schedule(
                    2,
                    2,
                    24,
                    (long) Math.max(100, Math.min(MOST_LARGE_BUDGET, Math.max(2e6, 2000.0 * free) / cost)),
                    patience,
                    200,
                    25,
                    grain,
                    1e-13,
                    0);
        }
        return new Schedule(8, 8, 24, Math.max(100, budget), patience, 200, 25, grain, 1e-13, 0);
    }

    @Override
    public double[] start(int number, Rng rng) {
        return starts.start(number, rng);
    }

    /** Mostly moves a point that is little missed to where it gains much: no blind move carries one between islands. */
    @Override
    public double[] perturb(double[] variables, Rng rng) {
        Optional<double[]> hopped = starts.hop(variables, rng);
        if (hopped.isPresent()) {
            return hopped.get();
        }
        if (isLarge() && rng.chance(0.5)) {
            return transferred(variables, rng);
        }
        if (!rng.chance(SWAP_SHARE)) {
            return perturbations.perturb(variables, rng);
        }
        CostEstimate estimate = new CostEstimate(patches, sites.withFixed(variables), sites.radius());
        double[] xy = variables.clone();
        for (int moves = 1 + rng.below(2); moves > 0; moves--) {
            int moved = estimate.leastMissed(sites.free(), 1 + rng.below(1 + sites.free() / 4), rng);
            estimate.addSite(1 + rng.below(6), rng, xy, 2 * moved);
        }
        return xy;
    }

    @Override
    public Descent newDescent(Workers workers) {
        RegionFunction function = new RegionFunction(outline, simplified, sites, spacing, workers);
        Lbfgs lbfgs = new Lbfgs(function, 2 * sites.free(), workers);
        return (start, rule) -> {
            function.begin(rule.isFinal());
            return lbfgs.minimize(start, rule);
        };
    }

    private boolean isLarge() {
        return sites.free() >= Schedule.MANY && !starts.hops();
    }

    /** Tries many such moves in a row, each with a descent of only the points around its two ends, and keeps those that gain. */
    private double[] transferred(double[] variables, Rng rng) {
        double[] xy = sites.withFixed(variables);
        CostEstimate estimate = new CostEstimate(patches, xy, sites.radius());
        double leastGain = LEAST_GAIN * estimate.total() / sites.total();
        double radius = Math.max(sites.radius(), simplified.radius());
        double[] buffer = new double[2 * simplified.vertexCount()];
        for (int transfer = 0; transfer < TRANSFERS; transfer++) {
            int moved = estimate.leastMissed(sites.free(), 1 + rng.below(1 + sites.free() / 2), rng);
            double[] ends = {xy[2 * moved], xy[2 * moved + 1], 0, 0};
            estimate.addSite(1 + rng.below(12), rng, ends, 2);
            Window window = new Window(xy, sites.free(), ends, spacing);
            List<double[]> rings = window.ringsOf(simplified, buffer);
            if (!rings.isEmpty()) {
                double[] start = window.variables();
                System.arraycopy(ends, 2, start, 0, 2);
                window.improve(
                        start,
                        new RegionFunction(
                                outline,
                                new Outline(rings),
                                start.length / 2,
                                window.holding(),
                                radius,
                                spacing,
                                sites.free()),
                        leastGain);
            }
        }
        return Arrays.copyOf(xy, variables.length);
    }

    /** The search for the least mean in a region, among fixed sites in the engine's coordinates. */
    public static SearchSpace of(Region region, int count, double[] fixed) {
        return region.isRectangle() && fixed.length == 0
                ? new RectangleSpace(
                        1, region.bounds().minExtent() / region.frame().unit(), count)
                : new RegionSpace(region.outline(), count, fixed);
    }
}
