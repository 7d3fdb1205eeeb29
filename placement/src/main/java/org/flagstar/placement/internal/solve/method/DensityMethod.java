package org.flagstar.placement.internal.solve.method;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.density.DensitySpace;
import org.flagstar.placement.internal.continuous.shares.ShareSpace;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Places sites for a density on that density's flat map, anywhere or in a region. */
final class DensityMethod implements FreeSitesMethod {
    private static final long BYTES_PER_SITE = 800;

    /** A grid a million times finer than the mean distance costs about 1e-12 of it at a free minimum. */
    private static final int FREE_PLACES = 6;

    /** A site that the boundary holds costs at first order. */
    private static final int CONFINED_PLACES = 9;

    private final DensityDemand demand;
    private final Density density;
    private final AllowedSites allowed;
    private final int count;
    private final double[] fixed;
    private final @Nullable Outline region;

    DensityMethod(DensityDemand demand, AllowedSites allowed, int count, double[] fixed) {
        this.demand = demand;
        this.allowed = allowed;
        this.count = count;
        this.fixed = demand.toEngine(fixed);
        density = demand.density();
        region = allowed.region().map(this::outlineOf).orElse(null);
    }

    private Outline outlineOf(MappedRegion area) {
        List<double[]> rings = demand.frame().ringsOf(demand.extent().map().toMap(area.outline()));
        if (rings.isEmpty()) {
            throw NoteCode.OUT_OF_RANGE.refusal("the region is too small for its distance from the demand");
        }
        return new Outline(rings);
    }

    @Override
    public long bytes() {
        return BYTES_PER_SITE * (count + fixed.length / 2);
    }

    @Override
    public SearchSpace space() {
        return new DensitySpace(density, count, fixed, region, allowed instanceof AllowedSites.OnWeight);
    }

    /** The same sites in the same coordinates, if they are to have equal shares. */
    ShareSpace equalSpace(ShareSpace.@Nullable Unequal unequal) {
        return new ShareSpace(density, demand.box(), count, fixed, region, unequal);
    }

    @Override
    public double meanDistance(double value) {
        return value / density.weight() * demand.frame().unit();
    }

    @Override
    public double[] sites(double[] variables) {
        double[] xy = allowed instanceof AllowedSites.OnWeight ? density.ontoWeight(variables) : variables;
        return demand.extent().map().fromMap(demand.frame().toCaller(xy));
    }

    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt decimals) {
        // The extent's narrower side is not widened by a cut at the antimeridian.
        double callerUnits = demand.extent().outline().getEnvelopeInternal().minExtent()
                / demand.extent().onMap().bounds().minExtent();
        BigDecimal mean = new BigDecimal(meanDistance(best.value()) * callerUnits);
        int enough = (region == null ? FREE_PLACES : CONFINED_PLACES) - (mean.precision() - mean.scale() - 1);
        return allowed.round(sites(best.variables()), Math.max(0, Math.min(Ranges.MAX_DECIMALS, enough)), decimals);
    }

    /** Without a region, no site is the worse for moving into the density's box. */
    @Override
    public BoundTask boundTask(LocalMinimum best) {
        Envelope bounds = region == null ? density.bounds() : new Envelope();
        if (region != null) {
            region.rings().forEach(ring -> new PointList(ring).forEach(bounds::expandToInclude));
        }
        return BoundTask.ofDensity(
                density.whole(),
                density.rim(),
                Math.max(density.radius(), region == null ? 0 : region.radius()),
                new SiteDomain(bounds, region == null ? AllowedArea.ANYWHERE : region::confine, SiteDomain.PLANE),
                best.variables(),
                fixed,
                best.value());
    }
}
