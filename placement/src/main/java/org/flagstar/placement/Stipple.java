package org.flagstar.placement;

import java.util.List;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.stipple.Stippling;
import org.locationtech.jts.geom.Coordinate;

/** The dots that a {@link Stippler} placed. Immutable. */
public final class Stipple {
    private final Stippling.Dots dots;

    Stipple(Stippling.Dots dots) {
        this.dots = dots;
    }

    /**
     * The dots' centres, in pixels from the image's top left corner, with y running down. Unless they are in walking order,
     * they go by y and then by x. The list cannot be changed.
     */
    public List<Coordinate> points() {
        return new PointList(dots.xy());
    }

    /** How many decimal places the points are rounded to. */
    public int decimals() {
        return dots.decimals();
    }

    /** The diameter, in pixels, at which the dots together have as much ink as the image. */
    public double dotSize() {
        return dots.size();
    }

    /** How far a pen travels from the first dot to the last, in pixels. */
    public double pathLength() {
        return dots.pathLength();
    }

    /** False if a monitor ended the work early. */
    public boolean isComplete() {
        return dots.isComplete();
    }
}
