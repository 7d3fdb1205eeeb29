package org.flagstar.drawing.internal.image;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.flagstar.drawing.internal.scene.CaptionText;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Scene;
import org.flagstar.placement.Stipple;
import org.locationtech.jts.geom.Coordinate;

/** Draws a stipple, as dots or as one line. An SVG keeps the stipple's order, which a plotter follows. */
public final class StipplePainter {
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;

    // A PNG is enlarged by a whole factor, until a dot and the longer side have at least so many pixels, but not beyond
    // the limit on all its pixels. More pixels give rounder dots, and take more time and memory.
    private static final double MIN_DOT_PIXELS = 6;
    private static final double MIN_SIDE_PIXELS = 1000;
    private static final double MAX_ENLARGED_PIXELS = 32e6;

    /**
     * The length of the stroke that makes a dot on a plotter, over the dot's diameter. Some programs drop a stroke of no
     * length, and a long one shows as a dash.
     */
    private static final double DAB_LENGTH = 0.02;

    private StipplePainter() {}

    /** A page of the image's size with its paper. Each dot is a filled circle. */
    public static Scene scene(Stipple dots, double diameter) {
        Mark paper = Mark.box("paper", 0, 0, dots.width(), dots.height(), paperOf(dots));
        int decimals = diameter < 1 ? 3 : 2;
        return dots.isLine()
                ? page(dots, 1, diameter, Math.max(decimals, dots.decimals()), List.of(paper, line(dots, 1, diameter)))
                : page(
                        dots,
                        1,
                        diameter,
                        decimals,
                        List.of(paper, new Mark.Circles("dots", dots.points(), diameter / 2, inkOf(dots), 0, true)));
    }

    /**
     * A page for a plotter, which draws the outline of every shape and fills none. So it has no paper, and each dot is
     * a short stroke as wide as the pen.
     */
    public static Scene plot(Stipple dots, double penWidth) {
        // A small image gets several units to a pixel, so that the SVG's decimals can still state a fine pen.
        int scale = (int) Math.ceil(MIN_SIDE_PIXELS / Math.max(dots.width(), dots.height()));
        double width = scale * penWidth;
        int decimals = Math.max(width < 1 ? 3 : 2, dots.decimals());
        if (dots.isLine()) {
            return page(dots, scale, width, decimals, List.of(line(dots, scale, width)));
        }
        double half = Math.max(DAB_LENGTH * width / 2, StrictMath.pow(10, -decimals));
        List<double[]> dabs = dots.points().stream()
                .map(dot -> new double[] {scale * dot.x - half, scale * dot.y, scale * dot.x + half, scale * dot.y})
                .toList();
        return page(
                dots,
                scale,
                width,
                decimals,
                Mark.inBatches(dabs, some -> new Mark.Lines("dots", some, inkOf(dots), width)));
    }

    private static Mark line(Stipple dots, int scale, double width) {
        List<Coordinate> points = dots.points();
        // A line needs two ends, so a single dot is both.
        double[] xy = (points.size() == 1 ? Stream.of(points.get(0), points.get(0)) : points.stream())
                .flatMapToDouble(dot -> DoubleStream.of(scale * dot.x, scale * dot.y))
                .toArray();
        return new Mark.Lines("line", List.of(xy), inkOf(dots), width);
    }

    /** A page with {@code scale} units to each of the image's pixels. The diameter is in those units. */
    private static Scene page(Stipple dots, int scale, double diameter, int decimals, List<Mark> marks) {
        int width = scale * dots.width();
        int height = scale * dots.height();
        double wanted = Math.ceil(Math.max(MIN_DOT_PIXELS / diameter, MIN_SIDE_PIXELS / Math.max(width, height)));
        int enlargement = (int) Math.max(1, Math.min(wanted, Math.sqrt(MAX_ENLARGED_PIXELS / width / height)));
        String title = (dots.isLine() ? "A line through " : "A stipple of ")
                + CaptionText.count(dots.points().size(), "dot");
        return new Scene(title, width, height, decimals, enlargement, marks, paperOf(dots));
    }

    private static int paperOf(Stipple dots) {
        return dots.isInverted() ? BLACK : WHITE;
    }

    private static int inkOf(Stipple dots) {
        return dots.isInverted() ? WHITE : BLACK;
    }
}
