package org.flagstar.placement.internal.geometry.density;

import java.util.List;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Patch;
import org.jspecify.annotations.Nullable;

/** A node of a {@link Density}'s tree. It does not change after construction. */
public abstract class Node extends DemandSummary implements DemandPiece {
    /** Ends the loop in {@link #squaredToleranceFor} if the work stays within the limit however small the tolerance. */
    private static final int MAX_REFINEMENTS = 100;

    /** This subtree's part of {@link Density#weightedPerimeter}. */
    double weightedPerimeter;

    /**
     * Rings of one density, with the interior on their left.
     *
     * @param shape the polygon that they were cut from; null for a pixel
     */
    public record Tile(
            List<double[]> rings, double density, @Nullable SourcePolygon shape) {}

    /** Whether it consists of {@link #children}. If not, it is one {@link #tile}. */
    public boolean hasChildren() {
        return false;
    }

    public List<Node> children() {
        return List.of();
    }

    /** Its demand, if it has no {@link #children}. */
    public Tile tile() {
        throw new IllegalStateException("the node has children");
    }

    /** Passes its children or rings to a traversal. Only the first {@code borders} borders cross this node's box. */
    abstract void open(CellTraversal traversal, int borders);

    /** Estimates the work of a traversal that opens only the nodes whose squared coarseness exceeds the tolerance. */
    final long work(double squaredTolerance) {
        return squaredCoarseness() <= squaredTolerance ? 1 : workInside(squaredTolerance);
    }

    /** The same estimate, given that this node is opened. */
    abstract long workInside(double squaredTolerance);

    /** The least squared tolerance, in steps of a factor of 4, whose {@link #work} is within a limit. */
    final double squaredToleranceFor(long limit) {
        double squared = work(0) <= limit ? 0 : 2 * squaredCoarseness();
        for (int i = 0; squared > 0 && i < MAX_REFINEMENTS && work(squared / 4) <= limit; i++) {
            squared /= 4;
        }
        return squared;
    }

    @Override
    public final Patch patch() {
        return Patch.inPlane(weight, x, y, Math.sqrt(squaredMaxDistance(x, y)), xx, xy, yy);
    }
}
