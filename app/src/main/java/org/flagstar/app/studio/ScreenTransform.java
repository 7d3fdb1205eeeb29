package org.flagstar.app.studio;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.flagstar.gis.internal.result.ProblemMap;
import org.flagstar.gis.internal.text.Rounded;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import tools.jackson.core.JsonGenerator;

/** Fits the map that pictures use to the page's board, whose longer side is 1000 and whose y runs down. */
final class ScreenTransform {
    private static final double SIDE = 1000;
    /** In the board's units. Finer detail would hardly show, even on a map that is zoomed in. */
    private static final double GRAIN = 0.15;

    private final ProblemMap map;
    private final Envelope frame;
    private final double scale;

    ScreenTransform(ProblemMap map, Envelope frame) {
        this.map = map;
        this.frame = frame;
        scale = SIDE / Math.max(frame.getWidth(), frame.getHeight());
    }

    double width() {
        return scale * frame.getWidth();
    }

    double height() {
        return scale * frame.getHeight();
    }

    double scale() {
        return scale;
    }

    /** From the map. */
    Coordinate fitted(Coordinate point) {
        return new Coordinate(scale * (point.x - frame.getMinX()), scale * (frame.getMaxY() - point.y));
    }

    /** From the region's own coordinates. */
    Coordinate toBoard(Coordinate point) {
        return fitted(map.toMap(point));
    }

    /** To the region's own coordinates, with no more decimals than the board can tell apart. */
    Coordinate fromBoard(Coordinate spot) {
        Coordinate point = unfitted(spot.x, spot.y);
        double hundredth = point.distance(unfitted(spot.x, spot.y + 0.01));
        int places = hundredth > 0 ? (int) Math.ceil(-StrictMath.log10(hundredth)) + 1 : 9;
        return new Coordinate(Rounded.toPlaces(point.x, places), Rounded.toPlaces(point.y, places));
    }

    private Coordinate unfitted(double u, double v) {
        return map.fromMap(new Coordinate(frame.getMinX() + u / scale, frame.getMaxY() - v / scale));
    }

    /** SVG path data for the rings of areas on the map. */
    String path(List<Geometry> areas) {
        StringBuilder path = new StringBuilder();
        for (Geometry area : areas) {
            for (Object ring : LinearComponentExtracter.getLines(area)) {
                Coordinate[] corners = ((LineString) ring).getCoordinates();
                append(Arrays.asList(corners).subList(0, Math.max(0, corners.length - 1)), true, path);
            }
        }
        return path.toString();
    }

    /** The same for lines on the map. */
    String lines(List<List<Coordinate>> lines, boolean areClosed) {
        StringBuilder path = new StringBuilder();
        lines.forEach(line -> append(line, areClosed, path));
        return path.toString();
    }

    /** Takes points in the region's own coordinates. */
    void writeSpots(String name, List<Coordinate> points, JsonGenerator json) {
        json.writeArrayPropertyStart(name);
        points.stream()
                .map(this::toBoard)
                .forEach(spot -> json.writeStartArray()
                        .writeNumber(tenths(spot.x))
                        .writeNumber(tenths(spot.y))
                        .writeEndArray());
        json.writeEndArray();
    }

    private void append(List<Coordinate> corners, boolean isClosed, StringBuilder path) {
        Coordinate last = null;
        for (Coordinate corner : corners) {
            Coordinate next = fitted(corner);
            if (last == null || last.distance(next) > GRAIN) {
                path.append(last == null ? 'M' : ' ')
                        .append(tenths(next.x))
                        .append(',')
                        .append(tenths(next.y));
                last = next;
            }
        }
        path.append(last == null || !isClosed ? "" : "z");
    }

    private static BigDecimal tenths(double value) {
        return BigDecimal.valueOf(Math.round(10 * value), 1);
    }
}
