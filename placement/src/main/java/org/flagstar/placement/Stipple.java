package org.flagstar.placement;

import java.util.List;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.stipple.Stippling;
import org.locationtech.jts.geom.Coordinate;

/** The dots that a {@link Stippler} placed. {@code Picture.of} in the drawing module draws them. Immutable. */
public final class Stipple {
    private final Stippling.Dots dots;
    private final int width;
    private final int height;
    private final boolean isInverted;
    private final boolean isLine;

    Stipple(Stippling.Dots dots, int width, int height, boolean isInverted, boolean isLine) {
        this.dots = dots;
        this.width = width;
        this.height = height;
        this.isInverted = isInverted;
        this.isLine = isLine;
    }

    /** The image's width in pixels. */
    public int width() {
        return width;
    }

    /** The image's height in pixels. */
    public int height() {
        return height;
    }

    /** Whether the dots stand for light, and so should be drawn white on black. */
    public boolean isInverted() {
        return isInverted;
    }

    /** Whether the dots should be drawn as {@linkplain Stippler#asLine one line} through them all. */
    public boolean isLine() {
        return isLine;
    }

    /**
     * The dots' centres, in pixels from the image's top left corner, with y running down. Unless they are in walking
     * order, they are sorted by y and then by x. The list cannot be changed.
     */
    public List<Coordinate> points() {
        return new PointList(dots.xy());
    }

    /** How many decimal places the points are rounded to. */
    public int decimals() {
        return dots.decimals();
    }

    /**
     * The diameter, in pixels, at which the dots together have as much ink as the image. For a {@linkplain #isLine
     * line}, it is the width at which the line has that much, but no more than that diameter.
     */
    public double dotSize() {
        double ink = Math.PI / 4 * dots.size() * dots.size() * points().size();
        return isLine ? Math.min(dots.size(), ink / pathLength()) : dots.size();
    }

    /** How far a pen travels from the first dot to the last, in pixels. */
    public double pathLength() {
        return dots.pathLength();
    }

    /** What the search minimised: the mean distance to the nearest dot, in pixels, weighted by the ink to the 3/2. */
    public double meanDistance() {
        return dots.meanDistance();
    }

    /** False if a monitor ended the work early. */
    public boolean isComplete() {
        return dots.isComplete();
    }
}
