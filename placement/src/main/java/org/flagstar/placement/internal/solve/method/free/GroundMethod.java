package org.flagstar.placement.internal.solve.method.free;

import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.LagrangianBound;
import org.flagstar.placement.internal.continuous.ground.GroundSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.ground.GroundScorer;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves the continuous p-median problem for an area or a density that is measured on the ellipsoid. Unless its flat
 * map is nearly true, it first solves an easier problem, and continues from that answer in a {@link GroundSpace}. The
 * easier one is that on the map or, for a density that the map distorts much, that of its patches as points on the
 * ellipsoid.
 *
 * @param onMap the method for the same problem on the flat map, whose variables are in the demand's frame
 */
public record GroundMethod(Problem problem, GroundDemand demand, int count, FreeSitesMethod onMap) implements Method {
    /** For the demand's tree on the sphere. */
    private static final long BYTES = 10_000_000;

    private static final long BYTES_PER_SITE = 600;

    /** The share of the reported progress that the easier problem has. */
    private static final double FIRST_SHARE = 0.5;

    /** On a map that errs by more than this, the search there gets only this share of the effort. */
    private static final double POOR_MAP = 0.1;

    /** On a map that errs by e, a descent on the ellipsoid gains about e² / 10. Up to this e, there is none. */
    private static final double GOOD_MAP = 0.01;

    // The patches of a density. More are truer to it, and slower.
    private static final int PATCHES_PER_SITE = 80;
    private static final int MIN_PATCHES = 6000;
    private static final int MAX_PATCHES = 100_000;

    @Override
    public long estimatedBytes() {
        return onMap.estimatedBytes() + BYTES + BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public Answer solve(RunContext run) {
        MappedRegion extent = DensityDemand.extentOf(problem.demand());
        double error = problem.demand() instanceof AreaDemand
                ? extent.map().typicalScaleError()
                : extent.map().scaleError();
        // Another region may hold the sites far from the demand, where the map is worse.
        boolean staysOnMap =
                error <= GOOD_MAP && problem.allowed().region().stream().allMatch(extent::equals);
        RunContext last = staysOnMap ? run : run.after(FIRST_SHARE);
        LocalMinimum best = staysOnMap
                ? run.search(onMap.space(), (value, variables) -> onMap.meanDistance(value), onMap::sites)
                : finished(extent, error, run);
        Answer answer = Answer.ofRounded(onMap.round(best, run.settings().decimals()));
        return run.proves() ? answer.withMeanBound(prove(onMap.sites(best.variables()), last)) : answer;
    }

    /** Returns a minimum on the ellipsoid, with its value in the unit of the method on the map. */
    private LocalMinimum finished(MappedRegion extent, double error, RunContext run) {
        boolean isEven = problem.demand() instanceof AreaDemand;
        SearchSpace flat = onMap.space();
        FreeSitesMethod easier =
                isEven || error <= POOR_MAP || count > Schedule.MAX_PERTURBED_SITES ? onMap : onPatches();
        RunContext opening = run.phase(0, FIRST_SHARE).withEffort(easier == onMap && error > POOR_MAP ? POOR_MAP : 1);
        LocalMinimum first = opening.search(
                easier == onMap ? flat : easier.space(), (value, variables) -> Double.NaN, easier::sites);
        GroundSpace space = new GroundSpace(
                demand,
                flat,
                inFrame(easier.sites(first.variables())),
                easier.meanDistance(first.value()) / meanDistance(1),
                // Descents alone would not better what the exchanges of the search among patches have found.
                isEven ? error : 0,
                inFrame(problem.fixed().xy()),
                problem.allowed()
                        .region()
                        .map(region -> region.equals(extent)
                                ? extent.onMap().outline()
                                : DiscMapping.outlineOf(region, extent.map(), demand.frame()))
                        .orElse(null),
                isEven);
        LocalMinimum best =
                run.after(FIRST_SHARE).search(space, (value, variables) -> meanDistance(value), onMap::sites);
        return new LocalMinimum(best.variables(), meanDistance(best.value()) / onMap.meanDistance(1), 0, true);
    }

    private FreeSitesMethod onPatches() {
        long wanted = (long) PATCHES_PER_SITE * (count + problem.fixedCount());
        PointDemand points = SpatialDemand.centres(
                (DensityDemand) problem.demand(), (int) Math.max(MIN_PATCHES, Math.min(MAX_PATCHES, wanted)));
        return new SurfaceWeberMethod(problem, points, count, embed(problem, points));
    }

    private static Embedding embed(Problem problem, PointDemand points) {
        return problem.distance().straight().embed(points, problem.allowed()).orElseThrow();
    }

    private double meanDistance(double value) {
        return value / demand.weight() * demand.frame().unit();
    }

    private double[] inFrame(double[] xy) {
        return demand.frame()
                .toEngine(DensityDemand.extentOf(problem.demand()).map().toMap(xy));
    }

    /**
     * Poses the bound, given good sites and their total distance, which is in the demand's weight times the caller's
     * unit.
     */
    public static BoundTask boundTask(Problem problem, GroundDemand demand, double[] sites, double total) {
        Embedding surface = embed(
                problem,
                new PointDemand(
                        sites,
                        DoubleStream.generate(() -> 1).limit(sites.length / 2).toArray()));
        return BoundTask.onGround(
                demand.whole(),
                surface.domain(),
                surface.toDomain(sites),
                surface.toDomain(problem.fixed().xy()),
                total);
    }

    /** Returns a lower bound on the mean distance, given good sites. */
    private double prove(double[] sites, RunContext run) {
        double total = new GroundScorer(
                        demand, inFrame(PointList.joined(sites, problem.fixed().xy())))
                .loads(run.workers()).stream()
                        .mapToDouble(load -> load.weight() * load.meanDistance())
                        .sum();
        BoundTask task =
                boundTask(problem, demand, sites, total * demand.frame().unit());
        DoubleConsumer progress = run.proofProgress(meanDistance(total), () -> sites);
        return LagrangianBound.of(task, run.settings().effort(), run.workers(), progress, run.stop()) / demand.weight();
    }
}
