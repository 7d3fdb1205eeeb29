package org.flagstar.placement.internal.continuous.repulsion;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Lbfgs;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.SmoothFunction;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Moves free sites apart by the quadratic penalty method. Each site is an elastic disc whose diameter is the spacing,
 * and L-BFGS minimises the energy of the overlaps and of the sites that have left their region (after Huang and Ye,
 * 2011). The demand may pull on the sites as well, less in each stage. Sites are positions of a {@link SiteSurface},
 * and distances are chords. Immutable.
 *
 * @param fixed the positions of the sites that do not move
 */
public record ElasticSites(SiteSurface surface, double[] fixed, BooleanSupplier stop) {
    /** In each stage, the overlap at which a site's whole demand and one neighbour are in balance, in spacings. */
    private static final double[] SOFTNESS = {0.5, 0.08, 0.01, 0.001};

    /** A distance to the demand is rounded off within this share of that overlap, so that it has a gradient at 0. */
    private static final double BLUR = 0.1;

    /** The evaluations of a stage. More converges further, and takes longer. */
    public static final int STEPS_PER_STAGE = 60;

    /** The same for a push, whose evaluations are much cheaper. */
    private static final int PUSH_STEPS = 1500;

    /** A push ends once no overlap is above this share of the spacing. */
    private static final double NO_OVERLAP = 1e-10;

    /** A descent has stalled once a step gains less than this share. */
    private static final double TOLERANCE = 1e-7;

    /**
     * How much stiffer the region's edge is than a site. More keeps sites from slipping across gaps, and converges
     * slower.
     */
    private static final double WALL = 2;

    /**
     * The demand that pulls on the sites.
     *
     * @param weights add up to 1
     * @param rank each row pulls on its nearest site if this is 1, on its second nearest if it is 2, and so on
     * @param sites the site that each row pulls on instead, or -1 for none; empty if the rank decides
     */
    public record Pull(SmoothedGoal goal, double[] positions, double[] weights, int rank, int[] sites) {}

    /** Pushes sites apart until they keep the spacing or are jammed. The value is the energy that is left. */
    public LocalMinimum pushed(double[] start, double spacing) {
        double enough = NO_OVERLAP * spacing * NO_OVERLAP * spacing / 2;
        // It must not be stopped, as the answer after a stop has to keep the spacing too.
        return minimised(
                new Energy(start.length / 3, spacing, null, 0), start, PUSH_STEPS, (steps, energy) -> energy <= enough);
    }

    /**
     * Returns sites that serve the demand well, and overlap only a little.
     *
     * @param isGentle whether to leave out the softest stage, in which a tight packing could come apart
     */
    public double[] pulled(double[] start, double spacing, Pull pull, boolean isGentle) {
        double[] sites = start;
        for (int stage = isGentle ? 1 : 0; stage < SOFTNESS.length && !stop.getAsBoolean(); stage++) {
            sites = minimised(
                            new Energy(start.length / 3, spacing, pull, stage),
                            sites,
                            STEPS_PER_STAGE,
                            (steps, energy) -> stop.getAsBoolean())
                    .variables();
        }
        return sites;
    }

    /** Moves each site to the nearest allowed position. */
    public double[] confined(double[] sites) {
        double[] inside = new double[sites.length];
        for (int site = 0; site < sites.length / 3; site++) {
            Vectors.put(surface.project(Vectors.at(sites, site)), inside, site);
        }
        return inside;
    }

    /** Moves each site at random by up to a length along each axis of the surface. */
    public double[] shaken(double[] sites, double length, Rng rng) {
        double[] moved = sites.clone();
        Arrays.setAll(moved, at -> sites[at] + length * rng.uniform(-1, 1));
        return confined(IntStream.range(0, moved.length)
                .mapToDouble(at -> at % 3 == 2 && sites[at] == 0 ? 0 : moved[at])
                .toArray());
    }

    private static LocalMinimum minimised(Energy energy, double[] start, int steps, StoppingRule.Watcher watcher) {
        // L-BFGS takes its variables in pairs.
        double[] even = Arrays.copyOf(start, start.length + start.length % 2);
        LocalMinimum found = new Lbfgs(energy, even.length, Workers.serial())
                .minimize(even, new StoppingRule(TOLERANCE, Double.POSITIVE_INFINITY, steps, watcher));
        return new LocalMinimum(Arrays.copyOf(found.variables(), start.length), found.value(), found.work(), true);
    }

    private final class Energy implements SmoothFunction {
        private final int count;
        private final double spacing;
        private final @Nullable Pull pull;
        private final int stage;

        Energy(int count, double spacing, @Nullable Pull pull, int stage) {
            this.count = count;
            this.spacing = spacing;
            this.pull = pull;
            this.stage = stage;
        }

        @Override
        public double evaluate(double[] variables, double[] gradient) {
            Arrays.fill(gradient, 0);
            double[] all = PointList.joined(Arrays.copyOf(variables, 3 * count), fixed);
            SiteIndex index = new SiteIndex(all, 3);
            double energy = pull == null ? 0 : addPull(pull, all, index, gradient);
            IntList near = new IntList();
            for (int site = 0; site < count; site++) {
                double[] inside = surface.project(Vectors.at(all, site));
                double outside = Vectors.distance(all, site, inside);
                energy += WALL * outside * outside / 2;
                addAway(gradient, all, site, WALL, inside, 0);
                index.within(all[3 * site], all[3 * site + 1], all[3 * site + 2], spacing, near::add);
                while (near.size() > 0) {
                    int other = near.removeLast();
                    double distance = Vectors.distance(all, site, all, other);
                    double overlap = other == site ? 0 : spacing - distance;
                    // A pair of sites that both move is met twice.
                    energy += overlap * overlap / (other < count ? 4 : 2);
                    addAway(gradient, all, site, distance > 0 ? -overlap / distance : 0, all, other);
                }
            }
            return energy;
        }

        private double addPull(Pull demand, double[] all, SiteIndex index, double[] gradient) {
            double[] rows = demand.positions;
            double blur = BLUR * SOFTNESS[stage] * spacing;
            int[] sites = new int[demand.weights.length];
            double[] distances = new double[sites.length];
            int rank = Math.min(demand.rank, all.length / 3);
            for (int row = 0; row < sites.length; row++) {
                sites[row] = demand.sites.length > 0
                        ? demand.sites[row]
                        : rank == 1
                                ? index.nearest(rows[3 * row], rows[3 * row + 1], rows[3 * row + 2])
                                : index.nearest(rows[3 * row], rows[3 * row + 1], rows[3 * row + 2], rank)[0];
                double distance = sites[row] < 0 ? 0 : Vectors.distance(rows, row, all, sites[row]);
                distances[row] = Math.sqrt(distance * distance + blur * blur);
            }
            double[] slopes = distances.clone();
            double scale = SOFTNESS[stage] * spacing * all.length / 3;
            double value = demand.goal.evaluate(slopes, demand.weights, stage);
            for (int row = 0; row < sites.length; row++) {
                if (sites[row] >= 0 && sites[row] < count) {
                    addAway(gradient, all, sites[row], scale * slopes[row] / distances[row], rows, row);
                }
            }
            return scale * value;
        }

        /** Adds to a site's gradient a multiple of the vector to it from another position. */
        private static void addAway(
                double[] gradient, double[] all, int site, double times, double[] others, int other) {
            for (int axis = 0; axis < 3; axis++) {
                gradient[3 * site + axis] += times * (all[3 * site + axis] - others[3 * other + axis]);
            }
        }

        @Override
        public void project(double[] variables, int from, int to) {
            // The region is a part of the energy, so every position is feasible.
        }

        @Override
        public double longestMove() {
            return spacing / 2;
        }

        @Override
        public double curvature() {
            return 2;
        }
    }
}
