package org.flagstar.drawing.internal.map;

import java.util.List;
import java.util.stream.Stream;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Outlines;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Draws the geographic context behind a placement: sea, land and roads. */
record BaseMap(MapContent content, Viewport viewport, double roadWidth) {
    private static final int SEA = 0xEAF1F7;
    private static final int LAND = 0xFBFAF6;
    private static final int COAST = 0xC3C9D1;
    private static final int ROAD = 0xB9BDC4;
    /** Vertices closer than this, in page units, are dropped. More gives smaller files and coarser lines. */
    private static final double TOLERANCE = 0.5;
    /** Up to this many roads are drawn at full width. Beyond that, they get thinner as they get more. */
    private static final double FEW_ROADS = 300;

    static BaseMap of(MapContent content, Viewport viewport) {
        long count = Stream.concat(
                        Stream.of(content.roads), content.serviceAreas.stream().map(MapContent.ServedPart::streets))
                .mapToLong(roads -> inView(roads, viewport).count())
                .sum();
        return new BaseMap(content, viewport, Math.max(0.5, 2 * Math.min(1, Math.sqrt(FEW_ROADS / (double) count))));
    }

    List<Mark> land() {
        List<List<Coordinate>> land =
                content.backdrop == null ? List.of() : content.backdrop.apply(viewport.frameOnPlane());
        if (land.isEmpty()) {
            return List.of();
        }
        Envelope frame = viewport.frame();
        List<double[]> box =
                List.of(Outlines.box(frame.getMinX(), frame.getMinY(), frame.getWidth(), frame.getHeight()));
        List<double[]> rings = land.stream()
                .map(outline -> viewport.line(outline, TOLERANCE))
                .filter(ring -> ring.length >= 6)
                .toList();
        return List.of(
                Mark.polygons("sea", box, SEA),
                new Mark.Shapes("backdrop", rings, LAND, COAST, 0.7),
                new Mark.Shapes("frame", box, Mark.NONE, COAST, 1));
    }

    List<Mark> roads() {
        return roads("roads", content.roads, ROAD);
    }

    /** Some of the roads, as wide as suits the number of all that are in view. */
    List<Mark> roads(String role, List<List<Coordinate>> some, int colour) {
        List<double[]> lines = inView(some, viewport)
                .flatMap(road -> viewport.clipped(viewport.line(road, TOLERANCE)).stream())
                .toList();
        return Mark.inBatches(lines, batch -> new Mark.Lines(role, batch, colour, roadWidth));
    }

    private static Stream<List<Coordinate>> inView(List<List<Coordinate>> roads, Viewport viewport) {
        Envelope shown = viewport.frameOnPlane();
        return roads.stream().filter(road -> road.stream().anyMatch(shown::covers));
    }
}
