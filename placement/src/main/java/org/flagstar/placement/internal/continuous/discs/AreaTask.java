package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.Patches;
import org.flagstar.placement.internal.continuous.area.DistanceIntegral;
import org.flagstar.placement.internal.continuous.area.RegionSpace;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** Discs for an even demand over a region, whose uncovered part is found from the outline alone. Immutable. */
public final class AreaTask extends DiscTask {
    /** With this weight, the boundary and the area count about alike at the side of a square. */
    private static final double BOUNDARY_WEIGHT = 0.5;

    private static final int TRIAL_STEPS = 100;

    private final Region region;
    private final Outline outline;
    private final List<EdgeRun> rings;

    public AreaTask(Region region, Outline allowed, int count, double[] fixed) {
        this(region, allowed, count, fixed, EdgeRun.of(region.outline()));
    }

    private AreaTask(Region region, Outline allowed, int count, double[] fixed, List<EdgeRun> rings) {
        super(region.outline(), allowed, count, fixed);
        this.region = region;
        this.rings = rings;
        outline = region.outline();
    }

    @Override
    public AreaTask withCount(int other) {
        return new AreaTask(region, allowed, other, sites.fixed(), rings);
    }

    @Override
    public double farthest(double[] variables) {
        return new ExactScorer(outline, sites.withFixed(variables))
                .total(Workers.serial())
                .reach();
    }

    @Override
    public double shareBeyond(double[] variables, double radius) {
        if (sites.total() == 0) {
            return 1;
        }
        ExactScorer scorer = new ExactScorer(outline, sites.withFixed(variables));
        return scorer.total(Workers.serial()).reach() <= radius
                ? 0
                : Math.max(Double.MIN_NORMAL, 1 - scorer.areaWithin(radius) / outline.area());
    }

    @Override
    public CoverageSpaces coverageSpaces(double radius) {
        return (wanted, enough, earlier) -> new DiscSpace(withCount(wanted), radius, enough);
    }

    @Override
    public double estimateCount(double radius, double share, double bound) {
        return bound * (share < 0.9 ? 1 : 1.1);
    }

    /** The area that a site covers hardly depends on their number. */
    @Override
    double extrapolateCount(double radius, double share, double uncovered) {
        return count * (1 + 1.5 * (uncovered - (1 - share)) / share);
    }

    @Override
    double area() {
        return outline.area();
    }

    @Override
    DemandPiece whole() {
        return DemandPiece.ofRings(outline.rings(), 1);
    }

    /** The points of patches, and about as many vertices, with at least one of each ring. */
    @Override
    double[] samples(int wanted) {
        int stride = 1 + outline.vertexCount() / wanted;
        return PointList.joined(
                new Patches(outline, wanted).xy,
                outline.rings().stream()
                        .flatMapToDouble(ring -> IntStream.range(0, ring.length)
                                .filter(at -> at / 2 % stride == 0)
                                .mapToDouble(at -> ring[at]))
                        .toArray());
    }

    @Override
    double[] cellCorners(double[] variables) {
        VoronoiCells cells =
                new VoronoiCells(region, region.frame().toCaller(PointList.joined(variables, sites.fixed())));
        List<Load> loads = cells.loads();
        return region.frame()
                .toEngine(PointList.interleaved(IntStream.range(0, loads.size())
                        .filter(site -> loads.get(site).weight() > 0)
                        .mapToObj(site -> cells.polygon(site).convexHull().getCoordinates())
                        .flatMap(Arrays::stream)
                        .toList()));
    }

    @Override
    Uncovered uncovered(boolean isByExtent) {
        return new UncoveredArea(rings, isByExtent ? BOUNDARY_WEIGHT : 0, sites.total(), extent);
    }

    @Override
    MeanIntegral meanIntegral() {
        return new DistanceIntegral(outline, sites.total(), extent, Workers.serial())::evaluate;
    }

    /** Those of the search for the least mean. */
    @Override
    EvenSpread evenSpread(Witnesses witnesses) {
        SearchSpace mean = RegionSpace.of(region, count, sites.fixed());
        return new EvenSpread(mean::start, mean::perturb);
    }

    @Override
    double[] confined(double[] variables, Rng rng) {
        return allowed.equals(outline) ? variables : super.confined(variables, rng);
    }

    @Override
    double cost() {
        double detail = Math.sqrt(outline.vertexCount());
        return sites.total() + rings.size() + 0.25 * detail * Math.min(detail, 2 * Math.sqrt(Math.sqrt(sites.total())));
    }

    @Override
    boolean isHexagonal() {
        return region.isConvexWithAtMostSixSides();
    }

    @Override
    Schedule schedule(double grain) {
        long budget = (long) Math.max(3 * TRIAL_STEPS, Math.min(8000.0 * count, 5e6 / cost()));
        int trials = count > Schedule.MANY / 4 ? 2 : 8;
        return count >= Schedule.MOST_PERTURBED
                ? new Schedule(
                        2, 2, Integer.MAX_VALUE, budget, budget, TRIAL_STEPS / 2, TRIAL_STEPS / 2, grain, 1e-9, 0)
                : new Schedule(trials, trials, 24, budget, budget / 2, TRIAL_STEPS, 3 * TRIAL_STEPS, grain, 1e-12, 0);
    }
}
