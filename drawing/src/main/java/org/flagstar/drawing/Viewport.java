package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The part of the plane that a map shows, and where on the page it goes. Both axes have one scale. */
final class Viewport {
    private static final double TALLEST = 860;
    private static final double LOWEST = 40;

    /** How far the view grows to take in a point, as a share of its long side. A wild one must not shrink the map. */
    private static final double REACH = 0.3;

    /** How much is shown on each side, where there is something to see there. */
    private static final double SURROUNDINGS = 0.04;

    private final Envelope view;
    private final double scale;
    private final Envelope frame;

    Viewport(MapContent content, double left, double top, double width) {
        view = viewOf(content);
        double fitted = Math.min(width / view.getWidth(), TALLEST / view.getHeight());
        scale = fitted > 0 && Double.isFinite(fitted) ? fitted : 1;
        frame = new Envelope(
                left, left + width, top, top + Math.max(LOWEST, Math.min(TALLEST, view.getHeight() * scale)));
    }

    private static Envelope viewOf(MapContent content) {
        Envelope view = new Envelope();
        content.regions.forEach(region -> view.expandToInclude(region.getEnvelopeInternal()));
        content.cells.forEach(cell -> view.expandToInclude(cell.getEnvelopeInternal()));
        content.demand.forEach(view::expandToInclude);
        if (content.density != null) {
            view.expandToInclude(content.density.bounds());
        }
        content.worst.stream().limit(1).forEach(view::expandToInclude);
        Envelope reach = view.copy();
        reach.expandBy(REACH * view.maxExtent());
        boolean takesAll = view.maxExtent() == 0;
        for (List<Coordinate> points : List.of(content.points, content.outside, content.fixed)) {
            points.stream().filter(point -> takesAll || reach.covers(point)).forEach(view::expandToInclude);
        }
        content.candidates.stream().filter(reach::covers).forEach(view::expandToInclude);
        if (content.backdrop != null || !content.roads.isEmpty()) {
            view.expandBy(SURROUNDINGS * view.maxExtent());
        }
        return view.isNull() ? new Envelope(0, 0, 0, 0) : view;
    }

    /** Page units to one of the plane. */
    double scale() {
        return scale;
    }

    /** The map's place on the page, which the view may not fill. */
    Envelope frame() {
        return frame;
    }

    /** The view's own size on the page. */
    Envelope size() {
        return new Envelope(0, view.getWidth() * scale, 0, view.getHeight() * scale);
    }

    /** The part of the plane that the whole frame would show. */
    Envelope framed() {
        Envelope box = new Envelope(view.centre());
        box.expandBy(frame.getWidth() / scale / 2, frame.getHeight() / scale / 2);
        return box;
    }

    /** A line on the page, as interleaved x and y, without corners that are within the tolerance of the one before. */
    double[] line(List<Coordinate> corners, double tolerance) {
        double[] xy = new double[2 * corners.size()];
        int length = 0;
        for (int i = 0; i < corners.size(); i++) {
            Coordinate corner = toPage(corners.get(i));
            if (i == 0
                    || i == corners.size() - 1
                    || Math.abs(corner.x - xy[length - 2]) + Math.abs(corner.y - xy[length - 1]) > tolerance) {
                xy[length++] = corner.x;
                xy[length++] = corner.y;
            }
        }
        return Arrays.copyOf(xy, length);
    }

    /** The stretches of a line on the page that lie in the frame. */
    List<double[]> clipped(double[] line) {
        if (new PointList(line).stream().allMatch(frame::covers)) {
            return List.of(line);
        }
        GeometryFactory factory = new GeometryFactory();
        Geometry inside = OverlayNGRobust.overlay(
                factory.createLineString(new PointList(line).toArray(new Coordinate[0])),
                factory.toGeometry(frame),
                OverlayNG.INTERSECTION);
        return IntStream.range(0, inside.getNumGeometries())
                .mapToObj(part ->
                        PointList.interleaved(List.of(inside.getGeometryN(part).getCoordinates())))
                .filter(part -> part.length >= 4)
                .toList();
    }

    boolean shows(Coordinate point) {
        return view.covers(point);
    }

    Coordinate toPage(Coordinate point) {
        return new Coordinate(
                frame.centre().x + (point.x - view.getMinX() - view.getWidth() / 2) * scale,
                frame.centre().y - (point.y - view.getMinY() - view.getHeight() / 2) * scale);
    }

    /** Those that it shows. */
    List<Coordinate> toPage(List<Coordinate> points) {
        return points.stream().filter(this::shows).map(this::toPage).toList();
    }

    /** The angle on the page from the middle of the view to a point. */
    double bearing(Coordinate point) {
        return StrictMath.atan2(view.centre().y - point.y, point.x - view.centre().x);
    }

    /** Where a bearing leaves the view, with this much to spare. */
    Coordinate rim(double bearing, double gap) {
        double cos = StrictMath.cos(bearing);
        double sin = StrictMath.sin(bearing);
        double reach =
                Math.min((size().getWidth() / 2 + gap) / Math.abs(cos), (size().getHeight() / 2 + gap) / Math.abs(sin));
        return new Coordinate(frame.centre().x + reach * cos, frame.centre().y + reach * sin);
    }

    /** The rings of an area on the page, without corners that are within the tolerance of the one before. */
    List<double[]> rings(Geometry area, double tolerance) {
        List<double[]> rings = new ArrayList<>();
        for (Object part : PolygonExtracter.getPolygons(area)) {
            if (part instanceof Polygon polygon && !polygon.isEmpty()) {
                rings.add(ring(polygon.getExteriorRing(), true, tolerance));
                for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                    rings.add(ring(polygon.getInteriorRingN(hole), false, tolerance));
                }
            }
        }
        return rings;
    }

    private double[] ring(LinearRing ring, boolean anticlockwise, double tolerance) {
        Coordinate[] corners = ring.getCoordinates();
        int count = corners.length - 1;
        boolean forwards = Orientation.isCCW(corners) == anticlockwise;
        double[] xy = new double[2 * count];
        int length = 0;
        for (int i = 0; i < count; i++) {
            Coordinate corner = toPage(corners[forwards ? i : count - i]);
            // Two corners always stay, so that the least islet leaves a speck.
            if (i < 2 || Math.abs(corner.x - xy[length - 2]) + Math.abs(corner.y - xy[length - 1]) > tolerance) {
                xy[length++] = corner.x;
                xy[length++] = corner.y;
            }
        }
        return Arrays.copyOf(xy, length);
    }
}
