package org.flagstar.drawing;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Something on a page. Its role becomes an SVG class, and colours are {@code 0xRRGGBB}. */
sealed interface Mark {
    /** In place of a colour. */
    int NONE = -1;

    /** Viewers and Java 2D both slow down on a path with very many rings. */
    int RINGS_PER_MARK = 1000;

    static List<Mark> inBatches(List<double[]> rings, Function<List<double[]>, Mark> mark) {
        return IntStream.iterate(0, first -> first < rings.size(), first -> first + RINGS_PER_MARK)
                .mapToObj(first -> mark.apply(rings.subList(first, Math.min(rings.size(), first + RINGS_PER_MARK))))
                .toList();
    }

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

    /** Open lines of interleaved x and y. */
    record Lines(String role, List<double[]> lines, int colour, double width) implements Mark {}

    /**
     * One line, from the left end of its baseline. PNG can draw only the {@link Glyphs}.
     *
     * @param halo the width of a white line around the letters, or 0
     */
    record Text(String role, String text, double x, double y, double size, int colour, double halo) implements Mark {
        Text(String role, String text, double x, double y, double size, int colour) {
            this(role, text, x, y, size, colour, 0);
        }

        /** A text that is too long for a width shrinks by up to half, and is then cut short. */
        static Text fitted(String role, String text, Coordinate start, double size, double width, int colour) {
            double shrunk = Math.max(size / 2, Math.min(size, 0.999 * width / Glyphs.width(text)));
            return new Text(role, Glyphs.fitted(text, width / shrunk), start.x, start.y, shrunk, colour);
        }
    }
}
