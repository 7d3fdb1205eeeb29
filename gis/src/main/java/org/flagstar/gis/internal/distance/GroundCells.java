package org.flagstar.gis.internal.distance;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/**
 * Divides an area among sites by distance over the ground, in the file's own coordinates.
 *
 * <p>The border between two sites is a great ellipse, which has one latitude for each longitude. So each side of it is
 * a simple polygon on the file's map, wherever the poles and the antimeridian are.
 */
final class GroundCells {
    /** How far an edge may stray from its true curve, as a share of the area's extent. */
    private static final double RELATIVE_TOLERANCE = 1e-6;

    private static final int FIRST_PIECES = 16;

    /** An edge is probed this many times on a way round the Earth, for the spot farthest from its site. */
    private static final int PROBES_PER_TURN = 180;

    /** Without a region, cells end this share of the demand's extent beyond it. */
    private static final double MARGIN = 0.05;

    private final Globe globe;
    private final Graticule graticule;
    private final List<Ecef> sites;
    private final Geometry area;
    private final Envelope frame;
    private final double tolerance;

    private record Neighbour(int index, double distance) {}

    GroundCells(Globe globe, double[] sites, Geometry area) {
        this.globe = globe;
        this.graticule = globe.graticule();
        this.sites = new PointList(sites).stream().map(globe::spotOf).toList();
        this.area = area;
        frame = area.getEnvelopeInternal();
        tolerance = RELATIVE_TOLERANCE * frame.maxExtent();
    }

    /** A box a little larger than that of some points, in two parts if they lie about the antimeridian. */
    static Geometry boxAround(List<Coordinate> points, Graticule graticule) {
        double period = graticule.period();
        double seam = graticule.westEnd(points);
        Envelope west = new Envelope();
        Envelope east = new Envelope();
        for (Coordinate point : points) {
            double x = graticule.near(point.x, seam + period / 2);
            (x < seam + period / 2 ? west : east).expandToInclude(x, point.y);
        }
        Envelope all = new Envelope(west);
        all.expandToInclude(east);
        double acrossSeam = west.isNull() || east.isNull() ? period : period - (east.getMinX() - west.getMaxX());
        double extent = Math.max(Math.min(all.getWidth(), acrossSeam), all.getHeight());
        double margin = MARGIN * (extent > 0 ? extent : graticule.x(1));
        double south = Math.max(graticule.y(-90), all.getMinY() - margin);
        double north = Math.min(graticule.y(90), all.getMaxY() + margin);
        double[] ends = acrossSeam < all.getWidth()
                ? new double[] {seam, west.getMaxX() + margin, east.getMinX() - margin, seam + period}
                : new double[] {Math.max(seam, all.getMinX() - margin), Math.min(seam + period, all.getMaxX() + margin)
                };
        List<Geometry> boxes = new ArrayList<>();
        for (int at = 0; at < ends.length; at += 2) {
            boxes.add(Polygons.FACTORY.toGeometry(new Envelope(ends[at], ends[at + 1], south, north)));
        }
        return Polygons.union(boxes);
    }

    /** One site's part of the area, which may be empty. Of repeated sites, the first gets it all. */
    Geometry of(int site) {
        Ecef own = sites.get(site);
        PriorityQueue<Neighbour> neighbours = new PriorityQueue<>(
                Comparator.comparingDouble(Neighbour::distance).thenComparingInt(Neighbour::index));
        for (int other = 0; other < sites.size(); other++) {
            double chord = own.chord(sites.get(other));
            if (chord > 0) {
                neighbours.add(new Neighbour(other, chord));
            } else if (other < site) {
                return Polygons.FACTORY.createMultiPolygon();
            }
        }
        Geometry cell = Polygons.FACTORY.toGeometry(frame);
        while (!neighbours.isEmpty() && !cell.isEmpty() && neighbours.element().distance() <= 2 * reach(own, cell)) {
            cell = Polygons.intersection(cell, sideOf(site, neighbours.remove().index(), cell.getEnvelopeInternal()));
        }
        return Polygons.intersection(cell, area);
    }

    /** A little more than the distance to the cell's farthest edge. */
    private double reach(Ecef site, Geometry cell) {
        Coordinate[] vertices = cell.getCoordinates();
        double reach = 0;
        for (int i = 1; i < vertices.length; i++) {
            LineSegment edge = new LineSegment(vertices[i - 1], vertices[i]);
            int probes = 1 + (int) (PROBES_PER_TURN * edge.getLength() / graticule.period());
            for (int probe = 0; probe < probes; probe++) {
                reach = Math.max(reach, globe.arc(site, globe.spotOf(edge.pointAlong((double) probe / probes))));
            }
        }
        return 1.05 * reach;
    }

    /** What is nearer to a site than to another; true in detail only where it is wanted. */
    private Geometry sideOf(int site, int other, Envelope wanted) {
        // Both get the very same border.
        Ecef across = across(sites.get(Math.min(site, other)), sites.get(Math.max(site, other)));
        Border border = new Border(globe, across, wanted, tolerance);
        double step = frame.getWidth() / FIRST_PIECES;
        List<Coordinate> ring = new ArrayList<>(List.of(border.at(frame.getMinX() - step)));
        for (int piece = 0; piece <= FIRST_PIECES + 1; piece++) {
            border.extend(ring, border.at(frame.getMinX() + piece * step));
        }
        double pole = 2 * graticule.y((across.z() >= 0) == (site < other) ? 90 : -90);
        ring.add(new Coordinate(ring.get(ring.size() - 1).x, pole));
        ring.add(new Coordinate(ring.get(0).x, pole));
        ring.add(ring.get(0));
        return Polygons.FACTORY.createPolygon(ring.toArray(new Coordinate[0]));
    }

    /** The normal, towards a, of the plane through the Earth's centre that halves the way from b at a right angle. */
    private Ecef across(Ecef a, Ecef b) {
        Ecef middle = a.plus(1, b);
        Ecef way = a.plus(-1, b);
        return (middle.length() < 1 ? way : globe.upAt(middle).cross(way).cross(middle)).unit();
    }

    private record Border(Globe globe, Ecef across, Envelope wanted, double tolerance) {

        Coordinate at(double x) {
            double lambda = globe.graticule().longitude(x) * (Math.PI / 180);
            double level = across.x() * StrictMath.cos(lambda) + across.y() * StrictMath.sin(lambda);
            double rise = Math.abs(across.z()) * (1 - globe.ellipsoid().eccentricitySquared());
            double phi = StrictMath.atan2(across.z() >= 0 ? -level : level, rise);
            return new Coordinate(x, globe.graticule().y(phi * (180 / Math.PI)));
        }

        void extend(List<Coordinate> path, Coordinate end) {
            Coordinate start = path.get(path.size() - 1);
            double width = end.x - start.x;
            boolean matters = width > tolerance && end.x >= wanted.getMinX() && start.x <= wanted.getMaxX();
            // The middle of an S lies on its chord.
            if (matters && (strays(start.x + width / 3, start, end) || strays(end.x - width / 3, start, end))) {
                extend(path, at(start.x + width / 2));
                extend(path, end);
            } else {
                path.add(end);
            }
        }

        private boolean strays(double x, Coordinate start, Coordinate end) {
            return Distance.pointToSegment(at(x), start, end) > tolerance;
        }
    }
}
