package org.flagstar.drawing;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * Equal dots on plain paper, in an image's pixel coordinates, where y runs down. In SVG each dot is a circle, in the order
 * given, which a pen plotter can follow.
 *
 * <pre>{@code
 * DotPicture.of(dots.points(), photo.width(), photo.height(), dots.dotSize()).picture().write(PictureFormat.SVG, out);
 * }</pre>
 *
 * <p>Immutable, and safe to use from many threads.
 */
public final class DotPicture {
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;

    /** A PNG is enlarged until a dot and its long side have so many pixels, as far as it stays within the ample number. */
    private static final double ROUND_DOT = 6;

    private static final double LEAST_SIDE = 1000;
    private static final double AMPLE_PIXELS = 32e6;

    private final List<Coordinate> centres;
    private final int width;
    private final int height;
    private final double diameter;
    private final boolean isInverted;

    private DotPicture(List<Coordinate> centres, int width, int height, double diameter, boolean isInverted) {
        this.centres = centres;
        this.width = width;
        this.height = height;
        this.diameter = diameter;
        this.isInverted = isInverted;
    }

    /**
     * Black dots on white.
     *
     * @throws IllegalArgumentException unless the page has from 1 to {@link GreyImage#MAX_PIXELS} pixels, the diameter is
     *     above 0, and all is finite
     */
    public static DotPicture of(List<Coordinate> centres, int width, int height, double diameter) {
        if (width < 1 || height < 1 || (long) width * height > GreyImage.MAX_PIXELS) {
            throw new IllegalArgumentException("a page cannot be " + width + " by " + height + " pixels");
        }
        if (!(diameter > 0 && Double.isFinite(diameter))) {
            throw new IllegalArgumentException("a dot's diameter must be finite and above 0, not " + diameter);
        }
        return new DotPicture(PlacementMap.copyOf(centres), width, height, diameter, false);
    }

    /** White dots on black. */
    public DotPicture inverted() {
        return new DotPicture(centres, width, height, diameter, true);
    }

    /** A PNG of it is a whole multiple of the page in size, so that small dots are still round. */
    public Picture picture() {
        List<Mark> marks = List.of(
                Mark.Shapes.filled("paper", List.of(Rings.box(0, 0, width, height)), isInverted ? BLACK : WHITE),
                new Mark.Circles("dots", centres, diameter / 2, isInverted ? WHITE : BLACK, 0, true));
        int scale = (int) Math.max(
                1,
                Math.min(
                        Math.ceil(Math.max(ROUND_DOT / diameter, LEAST_SIDE / Math.max(width, height))),
                        Math.sqrt(AMPLE_PIXELS / width / height)));
        return new Picture(new Scene(
                "A stipple of " + Wording.count(centres.size(), "dot"),
                width,
                height,
                diameter < 1 ? 3 : 2,
                scale,
                marks));
    }
}
