package org.flagstar.placement.internal.solve.method.free;

import java.math.BigDecimal;
import java.util.OptionalInt;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.density.DensitySpace;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * Solves the continuous p-median problem for a density, with sites anywhere or in a region. It works on the density's
 * flat map, in the coordinates of its frame.
 */
public sealed class DensityMethod implements FreeSitesMethod permits EqualAreasMethod {
    private static final long BYTES_PER_SITE = 800;

    // The decimals past the mean distance's first digit. Rounding a site at an unconstrained minimum costs only at
    // second order, but one that is held by a boundary costs at first order.
    private static final int UNCONFINED_DECIMALS = 6;
    private static final int CONFINED_DECIMALS = 9;

    final Problem problem;
    final DensityDemand demand;
    final int count;
    final double[] fixed;
    final @Nullable Outline region;

    public DensityMethod(Problem problem, DensityDemand demand, int count) {
        this.problem = problem;
        this.demand = demand;
        this.count = count;
        fixed = demand.toEngine(problem.fixed().xy());
        region = problem.allowed()
                .region()
                .map(allowed -> DiscMapping.outlineOf(allowed, demand.extent().map(), demand.frame()))
                .orElse(null);
    }

    @Override
    public long estimatedBytes() {
        return BYTES_PER_SITE * (count + problem.fixedCount());
    }

    @Override
    public SearchSpace space() {
        return new DensitySpace(demand.density(), count, fixed, region, keepsToWeight());
    }

    private boolean keepsToWeight() {
        return problem.allowed() instanceof AllowedSites.OnWeight;
    }

    @Override
    public double meanDistance(double value) {
        return value / demand.density().weight() * demand.frame().unit();
    }

    @Override
    public double[] sites(double[] variables) {
        double[] xy = keepsToWeight() ? demand.density().ontoWeight(variables) : variables;
        return demand.extent().map().fromMap(demand.frame().toCaller(xy));
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        // The scale is taken from the narrower side, which a cut at the antimeridian does not widen.
        double callerUnits = demand.extent().outline().getEnvelopeInternal().minExtent()
                / demand.extent().onMap().bounds().minExtent();
        BigDecimal mean = new BigDecimal(meanDistance(best.value()) * callerUnits);
        int exponent = mean.precision() - mean.scale() - 1;
        int enough = (region == null ? UNCONFINED_DECIMALS : CONFINED_DECIMALS) - exponent;
        return problem.allowed()
                .round(sites(best.variables()), Math.max(0, Math.min(Ranges.MAX_DECIMALS, enough)), decimals);
    }

    /** Without a region, the bound need only try sites in the density's box, as a site outside gains by moving in. */
    @Override
    public BoundTask boundTask(LocalMinimum best) {
        Density density = demand.density();
        Envelope bounds = region == null ? density.bounds() : new Envelope();
        if (region != null) {
            region.rings().forEach(ring -> new PointList(ring).forEach(bounds::expandToInclude));
        }
        return BoundTask.ofDensity(
                density.whole(),
                density.weightedPerimeter(),
                Math.max(density.radius(), region == null ? 0 : region.radius()),
                new SiteDomain(bounds, region == null ? AllowedArea.ANYWHERE : region::confine, SiteDomain.PLANE),
                best.variables(),
                fixed,
                best.value());
    }
}
