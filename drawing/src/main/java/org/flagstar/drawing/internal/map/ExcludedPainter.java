package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Draws the areas where no site may go as a screen of dots with an outline, so that the demand in them shows through.
 */
record ExcludedPainter(List<Geometry> areas, Viewport viewport, Legend legend) {
    private static final int COLOUR = 0x7A5C3E;

    // The screen's pitch and its dots' radius, in page units.
    private static final double PITCH = 6;
    private static final double RADIUS = 0.8;

    List<Mark> marks(double tolerance) {
        List<double[]> outlines = areas.stream()
                .flatMap(area -> viewport.rings(area, tolerance).stream())
                .flatMap(ring -> viewport.clipped(PointList.joined(ring, Arrays.copyOf(ring, 2))).stream())
                .toList();
        List<Coordinate> dots = areas.isEmpty() ? List.of() : screen();
        if (outlines.isEmpty() && dots.isEmpty()) {
            return List.of();
        }
        legend.addSymbol(
                "no sites here",
                at -> Mark.dots(
                        "key",
                        IntStream.range(0, 9)
                                .mapToObj(dot -> new Coordinate(
                                        at.x + PITCH * (dot % 3 - 1), at.y + PITCH * Math.floorDiv(dot - 3, 3)))
                                .toList(),
                        RADIUS,
                        COLOUR));
        return List.of(Mark.dots("excluded", dots, RADIUS, COLOUR), new Mark.Lines("excluded", outlines, COLOUR, 0.8));
    }

    private List<Coordinate> screen() {
        ExcludedAreas indexed = new ExcludedAreas(areas, 0);
        Envelope box = viewport.frameOnPlane();
        double step = PITCH / viewport.scale();
        List<Coordinate> dots = new ArrayList<>();
        for (int row = 0; row < viewport.frame().getHeight() / PITCH; row++) {
            for (int column = 0; column < viewport.frame().getWidth() / PITCH; column++) {
                Coordinate at = new Coordinate(box.getMinX() + column * step, box.getMinY() + row * step);
                if (indexed.covers(at.x, at.y)) {
                    dots.add(viewport.toPage(at));
                }
            }
        }
        return dots;
    }
}
