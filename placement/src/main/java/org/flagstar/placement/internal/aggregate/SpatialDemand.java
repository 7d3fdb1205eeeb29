package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.AreaPiece;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.PointsPiece;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Any demand, embedded in three-dimensional space, where it can be subdivided into as many {@link Patch}es as are
 * wanted. Areas and densities lie in the plane z = 0 of their own map projection, unless they are measured on the
 * ellipsoid. Immutable.
 *
 * @param embedding converts the caller's interleaved x and y to positions in that space
 * @param rule bounds the true distance by the straight-line distance in that space
 * @param unit the caller's distance that a length of 1 in that space stands for
 */
public record SpatialDemand(
        DemandPiece whole, double weight, UnaryOperator<double[]> embedding, ChordRule rule, double unit) {
    /** The factor by which {@link #evenPatches} shrinks the radius. Less overshoots less, but takes more passes. */
    private static final double RADIUS_STEP = 1.4;

    /** The shrinking ends at this fraction of the whole demand's radius, in case there are too few distinct points. */
    private static final double MIN_RADIUS = 1e-9;

    /** A density, given the conversion from the caller's coordinates to its own. */
    public static SpatialDemand ofDensity(DemandPiece whole, UnaryOperator<double[]> toPlane, double unit) {
        return inPlane(whole, whole.patch().weight(), toPlane, unit);
    }

    private static SpatialDemand inPlane(
            DemandPiece whole, double weight, UnaryOperator<double[]> toPlane, double unit) {
        return new SpatialDemand(
                whole, weight, xy -> PointList.withZeroZ(toPlane.apply(xy)), new ChordRule(SiteDomain.PLANE), unit);
    }

    /**
     * Patches of about equal {@link Patch#coarseness}, so that heavy ones are smaller, with neighbours close together
     * in the order. There are at least half as many as wanted, unless the demand has fewer distinct points.
     */
    public Patch[] patches(int wanted) {
        return patchesOf(new Partition(whole), wanted);
    }

    /** The same for the demand that may be within reach of some sites, which are given in the same space. */
    public Patch[] patchesWithin(double reach, double[] sites, int wanted) {
        return patchesOf(new Partition(whole, isWithin(reach, sites)), wanted);
    }

    /** Tests whether any of a patch may be within reach of some sites. Only one thread may use the test. */
    public static Predicate<Patch> isWithin(double reach, double[] sites) {
        SiteIndex index = new SiteIndex(sites, 3);
        return patch -> {
            index.nearest(patch.x(), patch.y(), patch.z());
            return index.distance() - patch.radius() < reach;
        };
    }

    private static Patch[] patchesOf(Partition coarsest, int wanted) {
        return refined(coarsest, wanted).patches();
    }

    private static Partition refined(Partition coarsest, int wanted) {
        Partition partition = coarsest;
        while (2 * partition.size() < wanted && partition.canBeRefined()) {
            partition = partition.refined(partition.coarseness() / 2);
        }
        return partition;
    }

    /**
     * Patches of about equal radius, whatever their weight. The radius shrinks until there are about a third as many as
     * wanted or more, unless the demand has fewer distinct points.
     */
    public Patch[] evenPatches(int wanted) {
        List<DemandPiece> pieces = List.of(whole);
        for (double size = whole.patch().radius();
                3 * pieces.size() < wanted && size > MIN_RADIUS * whole.patch().radius();
                size /= RADIUS_STEP) {
            List<DemandPiece> finer = new ArrayList<>();
            double radius = size;
            pieces.forEach(piece -> Refinement.toSize(piece, patch -> patch.radius() > radius, finer::add));
            pieces = finer;
        }
        return pieces.stream()
                .map(DemandPiece::patch)
                .filter(patch -> patch.weight() > 0)
                .toArray(Patch[]::new);
    }

    /** Applies the embedding. */
    public double[] toSpace(double[] xy) {
        return embedding.apply(xy);
    }

    /** Embeds any demand. The distance supplies the embedding of point demand, and of any on the ellipsoid. */
    public static SpatialDemand of(DemandModel demand, StraightDistance distance) {
        if (demand.onGround().isPresent()) {
            GroundDemand ground = demand.onGround().get();
            return new SpatialDemand(
                    ground.whole(), ground.weight(), distance::toSpace, new ChordRule(distance.shape()), 1);
        }
        return demand.match(new DemandModel.Cases<SpatialDemand>() {
            @Override
            public SpatialDemand area(AreaDemand area) {
                MappedRegion region = area.region();
                Frame frame = region.onMap().frame();
                Outline outline = region.onMap().outline();
                // The frame puts the region in the unit square, which is widened here against rounding.
                DemandPiece whole = new AreaPiece(outline.rings(), 0, 0, 1 + 1e-9);
                return inPlane(
                        whole, outline.area(), xy -> frame.toEngine(region.map().toMap(xy)), frame.unit());
            }

            @Override
            public SpatialDemand points(PointDemand points) {
                double[] weights = points.scaledWeights();
                int[] members = IntStream.range(0, weights.length)
                        .filter(point -> weights[point] > 0)
                        .toArray();
                DemandPiece whole = new PointsPiece(distance.toSpace(points.xy()), weights, members);
                return new SpatialDemand(
                        whole, whole.patch().weight(), distance::toSpace, new ChordRule(distance.shape()), 1);
            }

            @Override
            public SpatialDemand density(DensityDemand density) {
                return ofDensity(
                        density.density().whole(),
                        density::toEngine,
                        density.frame().unit());
            }
        });
    }

    /** As {@link #patches(int)}, for a density in its own coordinates. */
    public static Patch[] patches(Density density, int wanted) {
        return ofDensity(density.whole(), xy -> xy, 1).patches(wanted);
    }

    /** A density as weighted points at the centroids of about this many patches, in the caller's coordinates. */
    public static PointDemand centres(DensityDemand demand, int wanted) {
        return points(demand, demand.density(), wanted, null);
    }

    /**
     * A part of a density as weighted points, one for each of about this many patches.
     *
     * @param part in the frame and the unit of the demand
     * @param rng null for the patches' centroids; otherwise it draws a stratified sample. That suits costs that are not
     *     smooth, as along roads, where a regular grid of centroids may fall in step with the streets.
     */
    public static PointDemand points(DensityDemand demand, Density part, int wanted, @Nullable Rng rng) {
        Partition partition = refined(new Partition(part.whole()), wanted);
        Patch[] patches = partition.patches();
        double[] xy = rng == null ? AggregatedDemand.centroids(patches) : partition.draws(rng);
        return new PointDemand(
                demand.extent().map().fromMap(demand.frame().toCaller(xy)),
                Arrays.stream(patches)
                        .mapToDouble(patch -> demand.weightUnit() * patch.weight())
                        .toArray());
    }
}
