package org.flagstar.placement.internal.geometry.density;

import java.util.List;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.jspecify.annotations.Nullable;

/** The polygon that some tiles were cut from: one of the demand's polygons, or the region that clips a raster. */
public final class SourcePolygon {
    /** A point that is outside by no more than this is on the boundary, but for rounding. */
    private static final double ON_EDGE = 1e-12;

    private final int number;
    private final List<double[]> rings;
    private @Nullable Outline outline;

    /** The number is the polygon's index in the demand. The rings must have the interior on their left. */
    public SourcePolygon(int number, List<double[]> rings) {
        this.number = number;
        this.rings = rings;
    }

    public int number() {
        return number;
    }

    List<double[]> rings() {
        return rings;
    }

    /**
     * Whether a point is in the polygon. A vertex of a clipped ring need not be, if it lies on a bridge of zero width.
     */
    boolean covers(double x, double y) {
        return isWithin(ON_EDGE, x, y);
    }

    /** Whether a point is in the polygon, or outside by no more than the tolerance. */
    public boolean isWithin(double tolerance, double x, double y) {
        double[] position = {x, y};
        return !outline().confine(position) || Math.abs(position[0] - x) + Math.abs(position[1] - y) <= tolerance;
    }

    private synchronized Outline outline() {
        if (outline == null) {
            outline = new Outline(rings);
        }
        return outline;
    }
}
