package org.flagstar.placement.internal.bound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.area.Outline;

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
            for (DemandPiece piece : pieces) {
                cut(piece, size, finer);
            }
            pieces = finer;
        }
        return pieces.stream()
                .map(DemandPiece::patch)
                .filter(patch -> patch.weight() > 0)
                .toArray(Patch[]::new);
    }

    private static void cut(DemandPiece piece, double size, List<DemandPiece> pieces) {
        List<DemandPiece> parts = piece.patch().radius() > size ? piece.split() : List.of();
        if (parts.isEmpty()) {
            pieces.add(piece);
        }
        parts.forEach(part -> cut(part, size, pieces));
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
}
