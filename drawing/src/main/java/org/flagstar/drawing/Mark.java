package org.flagstar.drawing;

import java.awt.image.BufferedImage;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Something on a page. Its role becomes an SVG class, and colours are {@code 0xRRGGBB}. */
sealed interface Mark {
    /** In place of a colour. */
    int NONE = -1;

    /** Closed rings of interleaved x and y. A hole runs against the ring around it. */
    record Shapes(String role, List<double[]> rings, int fill, int stroke, double strokeWidth) implements Mark {
        static Shapes filled(String role, List<double[]> rings, int fill) {
            return new Shapes(role, rings, fill, NONE, 0);
        }
    }

    /**
     * Circles of one size, filled or else drawn with a line of this width.
     *
     * @param areSeparate whether each must be an element of its own in SVG, however many there are
     */
    record Circles(
            String role, List<Coordinate> centres, double radius, int colour, double strokeWidth, boolean areSeparate)
            implements Mark {
        Circles(String role, List<Coordinate> centres, double radius, int colour, double strokeWidth) {
            this(role, centres, radius, colour, strokeWidth, false);
        }

        static Circles filled(String role, List<Coordinate> centres, double radius, int colour) {
            return new Circles(role, centres, radius, colour, 0);
        }
    }

    /** Pixels that fill a box. Those that are clear show what is behind. */
    record Pixels(String role, BufferedImage image, Envelope box) implements Mark {}

    /** One line, from the left end of its baseline. PNG can draw printable Latin-1 only. */
    record Text(String role, String text, double x, double y, double size, int colour) implements Mark {}
}
