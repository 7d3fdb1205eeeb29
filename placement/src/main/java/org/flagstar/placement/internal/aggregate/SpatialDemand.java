package org.flagstar.placement.internal.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.AreaPiece;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.PointsPiece;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.StraightDistance;

/** Any demand as a weight spread in space, which can be cut into as many patches as are wanted. Immutable. */
public final class SpatialDemand {
    private final DemandPiece whole;
    private final double weight;
    private final UnaryOperator<double[]> toSpace;
    private final ChordRule rule;
    private final double unit;

    private SpatialDemand(
            DemandPiece whole, double weight, UnaryOperator<double[]> toSpace, ChordRule rule, double unit) {
        this.whole = whole;
        this.weight = weight;
        this.toSpace = toSpace;
        this.rule = rule;
        this.unit = unit;
    }

    /** Takes the way from the caller's coordinates to the outline's, and the length that is 1 there. */
    public static SpatialDemand ofArea(Outline outline, UnaryOperator<double[]> toOutline, double unit) {
        return new SpatialDemand(
                new AreaPiece(outline.rings(), 0, 0, 1 + 1e-9),
                outline.area(),
                xy -> PointList.withHeights(toOutline.apply(xy)),
                new ChordRule(SiteDomain.PLANE),
                unit);
    }

    /** The same for a density. */
    public static SpatialDemand ofDensity(DemandPiece whole, UnaryOperator<double[]> toPlane, double unit) {
        return new SpatialDemand(
                whole,
                whole.patch().weight(),
                xy -> PointList.withHeights(toPlane.apply(xy)),
                new ChordRule(SiteDomain.PLANE),
                unit);
    }

    public static SpatialDemand ofPoints(
            double[] xy, double[] weights, UnaryOperator<double[]> toSpace, SiteDomain.Shape shape) {
        int[] members = IntStream.range(0, weights.length)
                .filter(point -> weights[point] > 0)
                .toArray();
        DemandPiece whole = new PointsPiece(toSpace.apply(xy), weights, members);
        return new SpatialDemand(whole, whole.patch().weight(), toSpace, new ChordRule(shape), 1);
    }

    /** From half to twice so many, unless there are fewer distinct points. Neighbours are together. */
    public Patch[] patches(int wanted) {
        Partition partition = new Partition(whole);
        while (2 * partition.size() < wanted && partition.canBeRefined()) {
            partition = partition.refined(partition.coarseness() / 2);
        }
        return partition.patches();
    }

    /** Patches of about one size, whatever their weight: from a third of so many up, unless there are fewer distinct points. */
    public Patch[] evenPatches(int wanted) {
        List<DemandPiece> pieces = List.of(whole);
        for (double size = whole.patch().radius();
                3 * pieces.size() < wanted && size > 1e-9 * whole.patch().radius();
                size /= 1.4) {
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

    public double weight() {
        return weight;
    }

    /** From the caller's x and y to an x, y and z each. */
    public double[] toSpace(double[] xy) {
        return toSpace.apply(xy);
    }

    public ChordRule rule() {
        return rule;
    }

    /** The distance that a length of 1 in space stands for. */
    public double unit() {
        return unit;
    }

    /** Any demand, in the space of a distance. */
    public static SpatialDemand of(DemandModel demand, StraightDistance distance) {
        return demand.match(new DemandModel.Cases<SpatialDemand>() {
            @Override
            public SpatialDemand area(AreaDemand area) {
                MappedRegion region = area.region();
                Frame frame = region.onMap().frame();
                return ofArea(
                        region.onMap().outline(),
                        xy -> frame.toEngine(region.map().toMap(xy)),
                        frame.unit());
            }

            @Override
            public SpatialDemand points(PointDemand points) {
                return ofPoints(points.xy(), points.scaledWeights(), distance::toSpace, distance.shape());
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

    /** A density as about so many patches, with neighbours together. */
    public static Patch[] patches(Density density, int wanted) {
        return ofDensity(density.whole(), xy -> xy, 1).patches(wanted);
    }

    /** A density's weight at the centroids of about so many patches, in the caller's coordinates. */
    public static PointDemand centres(DensityDemand demand, int wanted) {
        Patch[] patches = patches(demand.density(), wanted);
        double[] xy = Arrays.stream(patches)
                .flatMapToDouble(patch -> DoubleStream.of(patch.x(), patch.y()))
                .toArray();
        return new PointDemand(
                demand.extent().map().fromMap(demand.frame().toCaller(xy)),
                Arrays.stream(patches)
                        .mapToDouble(patch -> demand.weightUnit() * patch.weight())
                        .toArray());
    }
}
