package org.flagstar.placement.internal.geometry.density;

import java.util.List;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.jspecify.annotations.Nullable;

/** A polygon that tiles are cut from. */
final class Shape {
    /** Spots that are no farther outside are on the edge, but for rounding. */
    private static final double ON_EDGE = 1e-12;

    private final int number;
    private final List<double[]> rings;
    private @Nullable Outline outline;

    /** Its rings must have the inside on their left. */
    Shape(int number, List<double[]> rings) {
        this.number = number;
        this.rings = rings;
    }

    int number() {
        return number;
    }

    List<double[]> rings() {
        return rings;
    }

    /** Clipping a concave ring leaves bridges without width, whose corners may lie outside. */
    boolean covers(double x, double y) {
        double[] position = {x, y};
        return !outline().confine(position) || Math.abs(position[0] - x) + Math.abs(position[1] - y) <= ON_EDGE;
    }

    private synchronized Outline outline() {
        if (outline == null) {
            outline = new Outline(rings);
        }
        return outline;
    }
}
