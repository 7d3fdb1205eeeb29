package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.Comparator;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.continuous.area.Perturbations;
import org.flagstar.placement.internal.continuous.density.NearestIntegral;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.DensityScorer;
import org.flagstar.placement.internal.geometry.density.Sketch;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.Workers;

/** Discs for weighted polygons or a raster. Patches only suggest moves; descents and scores are on the density. Immutable. */
public final class DensityTask extends DiscTask {
    /** How many times as much work a site is as in a plain area. */
    private static final double SITE_COST = 12;

    private static final int TRIAL_STEPS = 40;
    private static final int ESTIMATING_PATCHES = 6000;
    private static final int QUICK_PATCHES = 400_000;
    private static final int MEAN_NODES_PER_SITE = 100;
    private static final int LEAST_MEAN_NODES = 10_000;

    final Density density;
    private final Patch[] patches;
    private final double area;

    public DensityTask(Density density, Outline allowed, int count, double[] fixed) {
        this(density, allowed, count, fixed, evenPatches(density, ESTIMATING_PATCHES));
    }

    private DensityTask(Density density, Outline allowed, int count, double[] fixed, Patch[] patches) {
        super(Outline.rectangle(1.5 * density.radius(), 1.5 * density.radius()), allowed, count, fixed);
        this.density = density;
        this.patches = patches;
        area = Arrays.stream(patches).mapToDouble(DensityTask::areaOf).sum();
    }

    private static Patch[] evenPatches(Density density, int wanted) {
        return SpatialDemand.ofDensity(density.whole(), xy -> xy, 1).evenPatches(wanted);
    }

    @Override
    public DensityTask withCount(int other) {
        return new DensityTask(density, allowed, other, sites.fixed(), patches);
    }

    private DensityScorer scorer(double[] xy) {
        return new DensityScorer(density, xy, Math.max(1, density.radius()));
    }

    @Override
    public double farthest(double[] variables) {
        return scorer(sites.withFixed(variables)).farthestDistance();
    }

    @Override
    public double shareBeyond(double[] variables, double radius) {
        if (sites.total() == 0) {
            return 1;
        }
        DensityScorer scorer = scorer(sites.withFixed(variables));
        return scorer.farthestDistance() <= radius
                ? 0
                : Math.max(Double.MIN_NORMAL, 1 - scorer.weightWithin(radius) / density.weight());
    }

    @Override
    public CoverageSpaces coverageSpaces(double radius) {
        PatchCover cover = new PatchCover(this, radius);
        return (wanted, enough, earlier) -> new DensityCoverageSpace(withCount(wanted), cover, enough, earlier);
    }

    /** As if hexagons could tile the densest patches. */
    @Override
    public double estimateCount(double radius, double share, double bound) {
        Patch[] densestFirst = patches.clone();
        Arrays.sort(densestFirst, Comparator.comparingDouble(patch -> areaOf(patch) / patch.weight()));
        double needed = 0;
        double wanted = share * density.weight();
        for (int at = 0; at < densestFirst.length && wanted > 0; wanted -= densestFirst[at++].weight()) {
            needed += areaOf(densestFirst[at]) * Math.min(1, wanted / densestFirst[at].weight());
        }
        double lacking = withCount(0).shareBeyond(new double[0], radius) - (1 - share);
        return Math.max(bound, lacking / share * needed / (1.5 * Math.sqrt(3) * radius * radius));
    }

    /** As if each site covered the same share of what the others leave. */
    @Override
    double extrapolateCount(double radius, double share, double uncovered) {
        double open = withCount(0).shareBeyond(new double[0], radius);
        return count * Math.max(0.5, StrictMath.log(open / (1 - share)) / StrictMath.log(open / uncovered));
    }

    /** A lattice that is tight enough for each of its points to cover the whole of the patches that are nearest to it. */
    @Override
    double[] quickCover(double radius, double share) {
        Patch[] fine = Arrays.stream(
                        AggregatedDemand.heaviestFirst(whole(), 0.3 * radius, QUICK_PATCHES, patch -> true))
                .filter(patch -> patch.radius() <= 0.3 * radius)
                .toArray(Patch[]::new);
        double[] weights = Arrays.stream(fine).mapToDouble(Patch::weight).toArray();
        Rng rng = new Rng(0, 0);
        double[] lattice = HexLattice.random(rng)
                .heaviest(AggregatedDemand.centroids(fine), weights, 1.2 * radius)
                .xy();
        double[] xy = confined(lattice, rng);
        return withCount(xy.length / 2).shareBeyond(xy, radius) <= 1 - share ? xy : new double[0];
    }

    /** That of a rectangle with the same variances. */
    static double areaOf(Patch patch) {
        return 12 * Math.sqrt(patch.mostVariance() * Math.max(patch.leastVariance(), 1e-6 * patch.mostVariance()));
    }

    @Override
    double area() {
        return area;
    }

    @Override
    DemandPiece whole() {
        return density.whole();
    }

    /** A centroid may have no demand, but the farthest demand in its Voronoi cell is a true corner. */
    @Override
    double[] samples(int wanted) {
        return scorer(AggregatedDemand.centroids(evenPatches(density, 2 * wanted)))
                .farthestSpots();
    }

    @Override
    double[] cellCorners(double[] variables) {
        return scorer(PointList.joined(variables, sites.fixed())).farthestSpots();
    }

    @Override
    Uncovered uncovered(boolean isByExtent) {
        return new UncoveredDensity(this, !isByExtent, area, Workers.serial());
    }

    @Override
    MeanIntegral meanIntegral() {
        NearestIntegral integral = new NearestIntegral(sites, Workers.serial());
        integral.begin(Sketch.ofTree(density.root(), LEAST_MEAN_NODES + (long) MEAN_NODES_PER_SITE * sites.total()));
        double scale = area() / density.weight();
        double[] unused = new double[sites.total()];
        return (xy, gradient) -> {
            double value = integral.at(xy, unused, gradient, unused);
            Arrays.setAll(gradient, at -> scale * gradient[at]);
            return scale * value;
        };
    }

    @Override
    EvenSpread evenSpread(Witnesses witnesses) {
        double[] ones = new double[witnesses.count()];
        Arrays.fill(ones, 1);
        return new EvenSpread(
                (number, rng) -> {
                    HexLattice lattice = HexLattice.random(rng);
                    double wanted = sites.total() * rng.between(1, 1.15);
                    double step = Math.sqrt(3) * hexagonRadius();
                    for (int fitting = 0; fitting < 6; fitting++) {
                        step *= Math.sqrt(
                                lattice.heaviest(witnesses.xy, ones, step).count() / wanted);
                    }
                    return witnesses.completed(lattice.heaviest(witnesses.xy, ones, step), count, 0.6 * step, rng);
                },
                perturbations(witnesses.xy, Math.sqrt(3) * hexagonRadius())::perturb);
    }

    /** Disturbances about some points of the demand, for sites that are about so far apart. */
    static Perturbations perturbations(double[] points, double spacing) {
        return new Perturbations(
                (rng, xy, at) -> System.arraycopy(points, 2 * rng.below(points.length / 2), xy, at, 2), spacing);
    }

    @Override
    double cost() {
        return SITE_COST * (10 + Math.min(sites.total(), 4.0 * count + 0.1 * sites.total()));
    }

    /** Evaluations are dear, so there are fewer trials than in an area, and a radius is good to five digits. */
    @Override
    Schedule schedule(double grain) {
        long budget = (long) Math.max(3 * TRIAL_STEPS, Math.min(4000.0 * count, 4e6 / cost()));
        int trials = count > 40 ? 2 : 4;
        int openingStarts = count < Schedule.MOST_PERTURBED ? 3 * trials : Integer.MAX_VALUE;
        return new Schedule(
                trials, trials, openingStarts, budget, budget / 2, TRIAL_STEPS, TRIAL_STEPS, grain, 1e-5, 0);
    }
}
