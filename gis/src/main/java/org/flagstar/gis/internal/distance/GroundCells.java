package org.flagstar.gis.internal.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/**
 * The Voronoi cells of sites on the ellipsoid, clipped to an area, in the file's coordinates. A cell starts as the
 * area's bounding box and is clipped by its bisectors with the other sites, nearest first, until the next site is more
 * than twice the cell's radius away.
 *
 * <p>A bisector is taken to be a great ellipse, which has one latitude for each longitude. So each side of it is a
 * simple polygon in the file's coordinates, wherever the poles and the antimeridian are.
 */
final class GroundCells {
    /** How far an edge may deviate from its true curve, over the area's extent. Less gives more vertices. */
    private static final double RELATIVE_TOLERANCE = 1e-6;

    /**
     * The pieces of a bisector across the area's width before adaptive bisection. More are surer to catch a sharp bend,
     * and give more vertices.
     */
    private static final int INITIAL_SEGMENTS = 16;

    /** How often a cell's edges are sampled, per 360°, to find its radius. More miss less of it, and take longer. */
    private static final int SAMPLES_PER_TURN = 180;

    /** Without a region, cells end this share of the demand's extent beyond it. */
    private static final double MARGIN = 0.05;

    /** From this many sites on, a cell is first sought in a small box about its site. With fewer that saves little. */
    private static final int MANY_SITES = 200;

    /** The nearest sites that are looked up at first. The box reaches as far as the farthest of them. */
    private static final int NEAREST = 12;

    private final Globe globe;
    private final Graticule graticule;
    private final List<Ecef> sites;
    private final SiteIndex index;
    private final Geometry area;
    private final PreparedGeometry prepared;
    private final Envelope frame;
    private final double tolerance;

    private record Neighbour(int index, double distance) {}

    GroundCells(Globe globe, double[] sites, Geometry area) {
        this.globe = globe;
        this.graticule = globe.graticule();
        this.sites = new PointList(sites).stream().map(globe::toEcef).toList();
        index = new SiteIndex(globe.toEcefArray(sites), 3);
        this.area = area;
        prepared = PreparedGeometryFactory.prepare(area);
        frame = area.getEnvelopeInternal();
        tolerance = RELATIVE_TOLERANCE * frame.maxExtent();
    }

    /** The bounding box of some points with a margin, in two parts if they straddle the antimeridian. */
    static Geometry boxAround(List<Coordinate> points, Graticule graticule) {
        double period = graticule.period();
        double seam = graticule.minX(points);
        Envelope west = new Envelope();
        Envelope east = new Envelope();
        for (Coordinate point : points) {
            double x = graticule.unwrap(point.x, seam + period / 2);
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

    /** The cell of one site, which may be empty. Of coincident sites, the first gets the whole cell. */
    Geometry of(int site) {
        Ecef own = sites.get(site);
        if (index.copy().nearest(own.x(), own.y(), own.z()) != site) {
            return Polygons.FACTORY.createMultiPolygon();
        }
        Envelope box = sites.size() < MANY_SITES ? frame : boxAbout(own);
        if (!box.equals(frame) && frame.contains(box)) {
            // A cell is convex, so if it stays clear of the box's sides, none of it is beyond them.
            Geometry cell = clipped(site, box);
            if (!cell.isEmpty()
                    && Polygons.FACTORY.toGeometry(box).getBoundary().disjoint(cell)) {
                return prepared.containsProperly(cell) ? cell : Polygons.intersection(cell, area);
            }
        }
        return Polygons.intersection(clipped(site, frame), area);
    }

    private Envelope boxAbout(Ecef site) {
        Coordinate centre = globe.fromEcef(site);
        double latitude = graticule.latitude(centre.y);
        double degrees = Math.toDegrees(nearest(site, NEAREST).get(NEAREST - 1).distance() / globe.radius());
        double x = graticule.unwrap(centre.x, frame.centre().x);
        double halfWidth = graticule.x(degrees) / StrictMath.cos(Math.toRadians(latitude));
        return new Envelope(
                x - halfWidth, x + halfWidth, graticule.y(latitude - degrees), graticule.y(latitude + degrees));
    }

    private List<Neighbour> nearest(Ecef site, int count) {
        return Arrays.stream(index.nearest(site.x(), site.y(), site.z(), Math.min(count, sites.size())))
                .mapToObj(other -> new Neighbour(other, site.chord(sites.get(other))))
                .sorted(Comparator.comparingDouble(Neighbour::distance).thenComparingInt(Neighbour::index))
                .toList();
    }

    /** The part of a box that is nearest to a site. */
    private Geometry clipped(int site, Envelope box) {
        Ecef own = sites.get(site);
        Geometry cell = Polygons.FACTORY.toGeometry(box);
        Set<Integer> used = new HashSet<>();
        for (int count = sites.size() < MANY_SITES ? MANY_SITES : NEAREST; used.size() < sites.size(); count *= 4) {
            for (Neighbour other : nearest(own, count)) {
                if (used.add(other.index()) && other.distance() > 0) {
                    if (cell.isEmpty() || other.distance() > 2 * radius(own, cell)) {
                        return cell;
                    }
                    cell = Polygons.intersection(cell, halfSpace(site, other.index(), cell.getEnvelopeInternal()));
                }
            }
        }
        return cell;
    }

    /**
     * The distance from the site to the farthest sample of the cell's boundary, plus 5% for the gaps between samples.
     */
    private double radius(Ecef site, Geometry cell) {
        Coordinate[] vertices = cell.getCoordinates();
        double radius = 0;
        for (int i = 1; i < vertices.length; i++) {
            LineSegment edge = new LineSegment(vertices[i - 1], vertices[i]);
            int samples = 1 + (int) (SAMPLES_PER_TURN * edge.getLength() / graticule.period());
            for (int sample = 0; sample < samples; sample++) {
                radius = Math.max(radius, globe.arc(site, globe.toEcef(edge.pointAlong((double) sample / samples))));
            }
        }
        return 1.05 * radius;
    }

    /** The polygon that is nearer to one site than to the other. It is accurate only within the window's range of x. */
    private Geometry halfSpace(int site, int other, Envelope window) {
        // Ordering the pair gives both cells exactly the same bisector.
        Ecef normal = normal(sites.get(Math.min(site, other)), sites.get(Math.max(site, other)));
        Bisector bisector = new Bisector(globe, normal, window, tolerance);
        double step = frame.getWidth() / INITIAL_SEGMENTS;
        List<Coordinate> ring = new ArrayList<>(List.of(bisector.at(frame.getMinX() - step)));
        for (int segment = 0; segment <= INITIAL_SEGMENTS + 1; segment++) {
            bisector.extend(ring, bisector.at(frame.getMinX() + segment * step));
        }
        // The ring is closed beyond the pole on the side of the site, where the closing edge cannot meet the bisector.
        double pole = 2 * graticule.y((normal.z() >= 0) == (site < other) ? 90 : -90);
        ring.add(new Coordinate(ring.get(ring.size() - 1).x, pole));
        ring.add(new Coordinate(ring.get(0).x, pole));
        ring.add(ring.get(0));
        return Polygons.FACTORY.createPolygon(ring.toArray(new Coordinate[0]));
    }

    /**
     * The unit normal, towards a, of the plane that bisects two positions. It contains the Earth's centre, their
     * midpoint, and the horizontal direction there that is perpendicular to a − b. For antipodes, whose midpoint is the
     * centre, the normal is a − b itself.
     */
    private Ecef normal(Ecef a, Ecef b) {
        Ecef middle = a.plus(1, b);
        Ecef difference = a.plus(-1, b);
        return (middle.length() < 1
                        ? difference
                        : globe.normalAt(middle).cross(difference).cross(middle))
                .unit();
    }

    /** The great ellipse with this normal, as a curve y(x) that is approximated by adaptive bisection. */
    private record Bisector(Globe globe, Ecef normal, Envelope window, double tolerance) {

        Coordinate at(double x) {
            double lambda = Math.toRadians(globe.graticule().longitude(x));
            double horizontal = normal.x() * StrictMath.cos(lambda) + normal.y() * StrictMath.sin(lambda);
            double vertical = Math.abs(normal.z()) * (1 - globe.ellipsoid().eccentricitySquared());
            double phi = StrictMath.atan2(normal.z() >= 0 ? -horizontal : horizontal, vertical);
            return new Coordinate(x, globe.graticule().y(Math.toDegrees(phi)));
        }

        void extend(List<Coordinate> path, Coordinate end) {
            Coordinate start = path.get(path.size() - 1);
            double width = end.x - start.x;
            boolean matters = width > tolerance && end.x >= window.getMinX() && start.x <= window.getMaxX();
            // Test at the thirds, as the midpoint of an S-shaped curve lies on its chord.
            if (matters && (deviates(start.x + width / 3, start, end) || deviates(end.x - width / 3, start, end))) {
                extend(path, at(start.x + width / 2));
                extend(path, end);
            } else {
                path.add(end);
            }
        }

        private boolean deviates(double x, Coordinate start, Coordinate end) {
            return Distance.pointToSegment(at(x), start, end) > tolerance;
        }
    }
}
