package org.flagstar.placement.internal.geometry.ground;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.Node;
import org.flagstar.placement.internal.geometry.density.SourcePolygon;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.jspecify.annotations.Nullable;

/**
 * An area or a density on the ellipsoid, lifted from the {@link Frame} of its equal-area map. Weights and lengths that
 * leave this package are in the units of that frame, so that they can stand in for those measured on the map. Safe to
 * use from many threads.
 */
public final class GroundDemand {
    /** The relative error of a mean distance is below this. A lower bound gives it up, to be sure to hold. */
    public static final double ACCURACY = 3e-5;

    /** How far an edge may deviate from its true curve, over the square root of the area. Less gives more vertices. */
    private static final double RELATIVE_TOLERANCE = 1e-5;

    final Lifting lifting;
    private final Supplier<@Nullable GroundNode> maker;
    private @Nullable GroundNode root;

    private GroundDemand(Lifting lifting, Supplier<@Nullable GroundNode> maker) {
        this.lifting = lifting;
        this.maker = maker;
    }

    /** A density of 1 over a region; empty if it is not on the Earth. */
    public static Optional<GroundDemand> ofArea(MappedRegion region) {
        List<double[]> rings = region.onMap().outline().rings();
        return liftingOf(region)
                .map(lifting -> new GroundDemand(
                        lifting, () -> lifting.of(new Node.Tile(rings, 1, new SourcePolygon(0, rings)))));
    }

    /** A density in the frame of an extent that holds it; empty if that is not on the Earth. */
    public static Optional<GroundDemand> ofDensity(MappedRegion extent, Density density) {
        return liftingOf(extent).map(lifting -> new GroundDemand(lifting, () -> lifting.of(density.root())));
    }

    private static Optional<Lifting> liftingOf(MappedRegion region) {
        return region.map()
                .ellipsoid()
                .map(ground -> new Lifting(
                        ground,
                        Frame.around(region.onMap().bounds(), false),
                        RELATIVE_TOLERANCE * Math.sqrt(region.onMap().area()) / ground.radius()));
    }

    /** The tree, which is built by the first call. */
    synchronized GroundNode root() {
        if (root == null) {
            root = maker.get();
        }
        if (root == null) {
            throw NoteCode.OUT_OF_RANGE.refusal("its parts are too small for the distances between them");
        }
        return root;
    }

    public Ground ground() {
        return lifting.ground();
    }

    public Frame frame() {
        return lifting.frame();
    }

    /** The length in the frame of one radian. */
    public double scale() {
        return lifting.scale();
    }

    public double weight() {
        return root().weight;
    }

    /** The whole demand, whose patches are in Earth-centred coordinates and in the unit of the map. */
    public DemandPiece whole() {
        return root();
    }

    /** The same for a quadrature. */
    public Parcel asParcel() {
        return new GroundParcel(root(), ground().radius());
    }

    /** From interleaved x and y in the frame to unit vectors. */
    public double[] toSphere(double[] xy) {
        return lifting.toSphere(xy);
    }

    /** From the direction of a position to its x and y in the frame. */
    public double[] toFrame(double[] position) {
        return lifting.toFrame(Vectors.unit(position));
    }

    /** Two unit vectors that make a right-handed frame with a third. */
    public static double[][] axesAt(double[] direction) {
        return Geodesy.axesAt(direction);
    }
}
