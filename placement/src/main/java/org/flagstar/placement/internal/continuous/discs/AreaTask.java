package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.RegionSample;
import org.flagstar.placement.internal.continuous.area.DistanceIntegral;
import org.flagstar.placement.internal.continuous.area.RegionSpace;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** The disc covering task for a demand that is even over a region. All its measures follow from the outline. */
public final class AreaTask extends DiscTask {
    /**
     * The weight of the boundary and corner terms of {@link UncoveredSums}. With it, the boundary term and the area
     * count about alike at the side of a square.
     */
    private static final double BOUNDARY_WEIGHT = 0.5;

    /** More steps rank the trials more reliably, and leave work for fewer of them. */
    private static final int TRIAL_STEPS = 100;

    private final Region region;
    private final Outline outline;
    private final List<EdgeChain> rings;

    public AreaTask(Region region, Outline allowed, int count, double[] fixed) {
        this(
                region,
                allowed,
                count,
                fixed,
                region.outline().rings().stream().map(EdgeChain::ofRing).toList());
    }

    private AreaTask(Region region, Outline allowed, int count, double[] fixed, List<EdgeChain> rings) {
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
    public boolean isEven() {
        return true;
    }

    @Override
    public double farthest(double[] variables) {
        return new ExactScorer(outline, sites.withFixed(variables))
                .total(Workers.serial())
                .maxDistance();
    }

    @Override
    public double shareBeyond(double[] variables, double radius) {

        ExactScorer scorer = new ExactScorer(outline, sites.withFixed(variables));
        return scorer.total(Workers.serial()).maxDistance() <= radius
                ? 0
                : Math.max(Double.MIN_NORMAL, 1 - scorer.areaWithin(radius) / outline.area());
    }

    @Override
    public CoverageSpaces coverageSpaces(double radius) {
        return (wanted, target, warmStart) -> new DiscSpace(withCount(wanted), radius, target);
    }

    /** Discs must overlap to cover more than about 90% of the plane. */
    @Override
    public double estimateCount(double radius, double share, double lowerBound) {
        return lowerBound * (share < 0.9 ? 1 : 1.1);
    }

    /** Assumes that a site at the margin covers two thirds of what the average one does. */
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

    /** Returns a point of each patch, and up to as many vertices, with at least one of each ring. */
    @Override
    double[] samplePoints(int wanted) {
        int interval = 1 + outline.vertexCount() / wanted;
        double[] vertices = outline.rings().stream()
                .flatMapToDouble(ring -> IntStream.range(0, ring.length)
                        .filter(at -> at / 2 % interval == 0)
                        .mapToDouble(at -> ring[at]))
                .toArray();
        return PointList.joined(new RegionSample(outline, wanted).xy, vertices);
    }

    @Override
    double[] cellCorners(double[] variables) {
        Frame frame = region.frame();
        VoronoiCells cells = new VoronoiCells(region, frame.toCaller(PointList.joined(variables, sites.fixed())));
        List<Load> loads = cells.loads();
        return frame.toEngine(PointList.interleaved(IntStream.range(0, loads.size())
                .filter(site -> loads.get(site).weight() > 0)
                .mapToObj(site -> cells.polygon(site).convexHull().getCoordinates())
                .flatMap(Arrays::stream)
                .toList()));
    }

    @Override
    UncoveredMeasure uncoveredMeasure(boolean isForFullCover) {
        return new UncoveredArea(rings, isForFullCover ? BOUNDARY_WEIGHT : 0, sites.total(), extent);
    }

    @Override
    ToDoubleBiFunction<double[], double[]> distanceIntegral() {
        return new DistanceIntegral(outline, sites.total(), extent, Workers.serial())::evaluate;
    }

    /** Borrows the starts and perturbations of the search for the least mean distance. */
    @Override
    EvenSpread evenSpread(DemandSample sample) {
        SearchSpace mean = RegionSpace.of(region, count, sites.fixed());
        return new EvenSpread(mean::start, mean::perturb);
    }

    /** The starts and perturbations already keep to the region itself. */
    @Override
    double[] confined(double[] variables, Rng rng) {
        return allowed.equals(outline) ? variables : super.confined(variables, rng);
    }

    /**
     * Counts the sites, the rings, and the edges that {@link EdgeChain}s do not skip, which on a detailed outline are
     * taken to grow as the square root of their number.
     */
    @Override
    double evaluationCost() {
        double detail = Math.sqrt(outline.vertexCount());
        return sites.total() + rings.size() + 0.25 * detail * Math.min(detail, 2 * Math.sqrt(Math.sqrt(sites.total())));
    }

    @Override
    boolean isHexagonal() {
        return region.isConvexWithAtMostSixSides();
    }

    @Override
    Schedule schedule(double typicalGap) {
        long budget = (long) Math.max(3 * TRIAL_STEPS, Math.min(8000.0 * count, 5e6 / evaluationCost()));
        int trials = count > Schedule.MANY_SITES / 4 ? 2 : 8;
        return count >= Schedule.MAX_PERTURBED_SITES
                ? Schedule.of(typicalGap)
                        .withTrialsPerRound(2)
                        .withBudget(budget, budget)
                        .withTrialSteps(TRIAL_STEPS / 2)
                        .withPolish(TRIAL_STEPS / 2, 1e-9)
                : Schedule.of(typicalGap)
                        .withTrialsPerRound(trials)
                        .withOpeningStarts(24)
                        .withBudget(budget, budget / 2)
                        .withTrialSteps(TRIAL_STEPS)
                        .withPolish(3 * TRIAL_STEPS, 1e-12);
    }
}
