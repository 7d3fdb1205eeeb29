package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

/**
 * The transformation from the map's plane to the page. The <i>view</i> is the box of the plane that holds the content,
 * and the <i>frame</i> is the box of the page that it is centred in. Both axes have one scale, and y is flipped.
 */
final class Viewport {
    private static final double MAX_HEIGHT = 860;
    private static final double MIN_HEIGHT = 40;

    /**
     * How far the view grows to take in a site, as a share of its longer side. More shows more distant sites, on a
     * smaller map; the others get an arrow at the edge.
     */
    private static final double MAX_GROWTH = 0.3;

    /** The share of its longer side by which the view grows on each side, if there is a base map to show there. */
    private static final double BASE_MAP_MARGIN = 0.04;

    private final Envelope view;
    private final double scale;
    private final Envelope frame;

    Viewport(MapContent content, double left, double top, double width) {
        view = viewOf(content);
        double fitted = Math.min(width / view.getWidth(), MAX_HEIGHT / view.getHeight());
        scale = fitted > 0 && Double.isFinite(fitted) ? fitted : 1;
        frame = new Envelope(
                left, left + width, top, top + Math.max(MIN_HEIGHT, Math.min(MAX_HEIGHT, view.getHeight() * scale)));
    }

    private static Envelope viewOf(MapContent content) {
        Envelope view = new Envelope();
        content.regions.forEach(region -> view.expandToInclude(region.getEnvelopeInternal()));
        content.cells.forEach(cell -> view.expandToInclude(cell.getEnvelopeInternal()));
        content.demand.forEach(view::expandToInclude);
        if (content.density != null) {
            view.expandToInclude(content.density.bounds);
        }
        if (content.worst != null) {
            view.expandToInclude(content.worst.p0);
        }
        Envelope limit = view.copy();
        limit.expandBy(MAX_GROWTH * view.maxExtent());
        boolean takesAll = view.maxExtent() == 0;
        content.allSites().filter(site -> takesAll || limit.covers(site)).forEach(view::expandToInclude);
        Stream.of(content.candidates, content.closedSites, content.competitors)
                .flatMap(List::stream)
                .filter(limit::covers)
                .forEach(view::expandToInclude);
        if (content.backdrop != null || !content.roads.isEmpty() || !content.serviceAreas.isEmpty()) {
            view.expandBy(BASE_MAP_MARGIN * view.maxExtent());
        }
        return view.isNull() ? new Envelope(0, 0, 0, 0) : view;
    }

    /** Page units for one unit of the plane. */
    double scale() {
        return scale;
    }

    /** The map's place on the page, which the view may not fill. */
    Envelope frame() {
        return frame;
    }

    /** The view's own size on the page. */
    Envelope viewSize() {
        return new Envelope(0, view.getWidth() * scale, 0, view.getHeight() * scale);
    }

    /** The part of the plane that the whole frame would show. */
    Envelope frameOnPlane() {
        Envelope box = new Envelope(view.centre());
        box.expandBy(frame.getWidth() / scale / 2, frame.getHeight() / scale / 2);
        return box;
    }

    /** A polyline on the page, {@linkplain #simplified simplified} but with both its ends. */
    double[] line(List<Coordinate> vertices, double tolerance) {
        return simplified(vertices.size(), vertices::get, i -> i == 0 || i == vertices.size() - 1, tolerance);
    }

    /** The parts of a polyline on the page that lie in the frame. */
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

    /** Maps the points that are in the view, and leaves out the others. */
    List<Coordinate> toPage(List<Coordinate> points) {
        return points.stream().filter(this::shows).map(this::toPage).toList();
    }

    /** The angle on the page from the middle of the view to a point. */
    double bearing(Coordinate point) {
        return StrictMath.atan2(view.centre().y - point.y, point.x - view.centre().x);
    }

    /** The point of the page at this bearing from the middle, a gap beyond the view's edge. */
    Coordinate edgeAt(double bearing, double gap) {
        double cos = StrictMath.cos(bearing);
        double sin = StrictMath.sin(bearing);
        double distance = Math.min(
                (viewSize().getWidth() / 2 + gap) / Math.abs(cos), (viewSize().getHeight() / 2 + gap) / Math.abs(sin));
        return new Coordinate(frame.centre().x + distance * cos, frame.centre().y + distance * sin);
    }

    /** The {@linkplain #simplified simplified} rings of an area on the page, with holes running opposite to shells. */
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

    /** Two vertices always stay, so that the smallest island leaves a speck. */
    private double[] ring(LinearRing ring, boolean anticlockwise, double tolerance) {
        Coordinate[] vertices = ring.getCoordinates();
        int count = vertices.length - 1;
        boolean forwards = Orientation.isCCW(vertices) == anticlockwise;
        return simplified(count, i -> vertices[forwards ? i : count - i], i -> i < 2, tolerance);
    }

    /**
     * Maps vertices to the page, and drops each that is within the tolerance (by Manhattan distance) of the last one
     * kept. This is radial-distance simplification.
     */
    private double[] simplified(int count, IntFunction<Coordinate> vertex, IntPredicate mustStay, double tolerance) {
        double[] xy = new double[2 * count];
        int length = 0;
        for (int i = 0; i < count; i++) {
            Coordinate next = toPage(vertex.apply(i));
            if (mustStay.test(i) || Math.abs(next.x - xy[length - 2]) + Math.abs(next.y - xy[length - 1]) > tolerance) {
                xy[length++] = next.x;
                xy[length++] = next.y;
            }
        }
        return Arrays.copyOf(xy, length);
    }
}
