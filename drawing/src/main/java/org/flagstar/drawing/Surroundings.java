package org.flagstar.drawing;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** What lies behind a map: coasts, borders and roads. */
record Surroundings(MapContent content, Viewport viewport) {
    private static final int SEA = 0xEAF1F7;
    private static final int LAND = 0xFBFAF6;
    private static final int COAST = 0xC3C9D1;
    private static final int ROAD = 0xB9BDC4;
    private static final double TOLERANCE = 0.5;
    /** So many roads are drawn at the full width. */
    private static final double FEW_ROADS = 300;

    List<Mark> lands() {
        List<List<Coordinate>> lands = content.backdrop == null ? List.of() : content.backdrop.apply(viewport.framed());
        if (lands.isEmpty()) {
            return List.of();
        }
        Envelope frame = viewport.frame();
        List<double[]> box = List.of(Rings.box(frame.getMinX(), frame.getMinY(), frame.getWidth(), frame.getHeight()));
        List<double[]> rings = lands.stream()
                .map(land -> viewport.line(land, TOLERANCE))
                .filter(ring -> ring.length >= 6)
                .toList();
        return List.of(
                Mark.Shapes.filled("sea", box, SEA),
                new Mark.Shapes("backdrop", rings, LAND, COAST, 0.7),
                new Mark.Shapes("frame", box, Mark.NONE, COAST, 1));
    }

    List<Mark> roads() {
        Envelope shown = viewport.framed();
        List<double[]> lines = content.roads.stream()
                .filter(road -> road.stream().anyMatch(shown::covers))
                .flatMap(road -> viewport.clipped(viewport.line(road, TOLERANCE)).stream())
                .toList();
        double width = Math.max(0.5, 2 * Math.min(1, Math.sqrt(FEW_ROADS / lines.size())));
        return Mark.inBatches(lines, some -> new Mark.Lines("roads", some, ROAD, width));
    }
}
