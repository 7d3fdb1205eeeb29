package org.flagstar.gis.internal.projection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** A region of the Earth on a plane of its own, in metres. Immutable. */
public final class LocalPlane implements FlatMap {
    /** How far an edge may stray from its true curve, as a share of the square root of the region's area. */
    public static final double USUAL_TOLERANCE = 1e-5;

    /** The same where areas count. A cell's area errs by about this times the square root of the number of cells. */
    public static final double FINE_TOLERANCE = 3e-9;
    /** In metres: well above the projection's rounding errors. */
    private static final double LEAST_TOLERANCE = 1e-6;
    /** A longer edge could curve like an S, whose middle lies on its chord. */
    private static final double LONGEST_EDGE_DEGREES = 2;
    /** Reached about a degree from the antipode, where the map tears. */
    private static final double GREATEST_SCALE_ERROR = 100;

    private static final int MAX_HALVINGS = 20;

    private final Geometry original;
    private final Graticule graticule;

    private final EqualArea projection;
    private final double centreX;
    private final Coordinate antipode;
    private final double tolerance;
    private final Geometry area;
    private final double scaleError;

    /**
     * Projects a valid area, whose edges are straight in its own coordinates.
     *
     * @throws RefusalException if it reaches all round the globe
     */
    public LocalPlane(Geometry original, Graticule graticule, Ellipsoid ellipsoid, double relativeTolerance) {
        Envelope box = original.getEnvelopeInternal();
        double period = graticule.period();
        if (Math.max(Math.max(-box.getMinX(), box.getMaxX()), Math.max(-box.getMinY(), box.getMaxY())) > 2 * period) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "has coordinates far beyond the Earth; is its coordinate system right?");
        }
        this.original = original;
        this.graticule = graticule;

        Centre centre = new Centre(original, graticule);
        projection = new EqualArea(ellipsoid, centre.longitude(), centre.latitude());
        tolerance = Math.max(LEAST_TOLERANCE, relativeTolerance * ellipsoid.radius() * Math.sqrt(centre.steradians()));
        centreX = graticule.x(centre.longitude());
        antipode = new Coordinate(graticule.x(centre.longitude() + 180), graticule.y(-centre.latitude()));
        Geometry projected = projectParts(original);
        double worst = 0;
        for (Coordinate vertex : projected.getCoordinates()) {
            worst = Math.max(worst, projection.scaleError(vertex));
        }
        if (worst > GREATEST_SCALE_ERROR) {
            throw tooLarge();
        }
        scaleError = worst;
        area = Polygons.valid(projected);
    }

    /** The region on the plane. */
    public Geometry area() {
        return area;
    }

    @Override
    public double scaleError() {
        return scaleError;
    }

    @Override
    public double[] toMap(double[] xy) {
        return PointList.mapped(xy, this::toPlane);
    }

    @Override
    public Geometry toMap(Geometry other) {
        return other.isEmpty() ? other : Polygons.valid(projectParts(other));
    }

    @Override
    public double[] fromMap(double[] onMap) {
        return PointList.mapped(onMap, this::fromPlane);
    }

    public Coordinate toPlane(Coordinate point) {
        return projection.forward(graticule.longitude(point.x), graticule.latitude(point.y));
    }

    /** Of the names that the point's meridian has, gives the one nearest the middle of the original's range. */
    public Coordinate fromPlane(Coordinate point) {
        Coordinate degrees = projection.inverse(point);
        return inRange(new Coordinate(graticule.x(degrees.x), graticule.y(degrees.y)));
    }

    /** Takes a piece of {@link #area} back, cut where the original's coordinates jump. */
    @Override
    public Geometry fromMap(Geometry piece) {
        return piece.isEmpty() ? piece : new Unprojection(this, graticule, original, tolerance).of(piece);
    }

    /** The same spot, with x in the original's range: 185 and not -175, where a file counts on past 180. */
    public Coordinate inRange(Coordinate point) {
        Envelope box = original.getEnvelopeInternal();
        return point.x >= box.getMinX() && point.x <= box.getMaxX()
                ? point
                : new Coordinate(graticule.near(point.x, box.centre().x), point.y);
    }

    private Geometry projectParts(Geometry whole) {
        double x = graticule.near(antipode.x, whole.getEnvelopeInternal().centre().x);
        if (SimplePointInAreaLocator.isContained(new Coordinate(x, antipode.y), whole)) {
            throw tooLarge();
        }
        List<Polygon> parts = new ArrayList<>();
        for (Polygon part : Polygons.partsOf(Polygons.joined(whole, graticule.period(), centreX))) {
            parts.add(project(part));
        }
        return Polygons.of(parts);
    }

    private Polygon project(Polygon part) {
        LinearRing[] rings = Polygons.ringsOf(part).stream().map(this::project).toArray(LinearRing[]::new);
        return Polygons.FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
    }

    private LinearRing project(LinearRing ring) {
        Coordinate[] vertices = ring.getCoordinates();
        CoordinateList projected = new CoordinateList();
        Coordinate start = toPlane(vertices[0]);
        projected.add(start, false);
        for (int i = 1; i < vertices.length; i++) {
            Coordinate end = toPlane(vertices[i]);
            addEdge(vertices[i - 1], vertices[i], start, end, MAX_HALVINGS, projected);
            start = end;
        }
        while (projected.size() < 4) {
            projected.add(start, true);
        }
        return Polygons.FACTORY.createLinearRing(projected.toCoordinateArray());
    }

    private void addEdge(
            Coordinate a, Coordinate b, Coordinate start, Coordinate end, int halvings, CoordinateList to) {
        Coordinate middle = new Coordinate((a.x + b.x) / 2, (a.y + b.y) / 2);
        Coordinate image = toPlane(middle);
        boolean isLong = graticule.longitude(a.distance(b)) > LONGEST_EDGE_DEGREES;
        if (halvings > 0 && (isLong || Distance.pointToSegment(image, start, end) > tolerance)) {
            addEdge(a, middle, start, image, halvings - 1, to);
            addEdge(middle, b, image, end, halvings - 1, to);
        } else {
            to.add(end, false);
        }
    }

    private static RefusalException tooLarge() {
        return NoteCode.OVER_LIMIT.refusal("reaches all round the globe, which no one flat map can show; take a part");
    }
}
