package org.flagstar.gis.internal.projection;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.UnaryOperator;
import org.flagstar.gis.internal.crs.AreaConversion;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.polygon.RingMapper;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/**
 * A region of the Earth, projected onto an equal-area plane about its centroid so that the planar solver can be used.
 * A region that reaches too far round the globe for that gets a cylindrical map. Vertices are added so that edges stay
 * within a tolerance of their true curves. The unit is the metre. Immutable.
 */
public final class LocalPlane implements FlatMap {
    /** How far an edge may deviate from its true curve, over the square root of the area. Less gives more vertices. */
    public static final double DEFAULT_TOLERANCE = 1e-5;

    /** The tolerance where cells must keep their areas, whose relative error is about this times √(number of cells). */
    public static final double FINE_TOLERANCE = 3e-9;
    /** Well above the projection's rounding errors. */
    private static final double MIN_TOLERANCE_METRES = 1e-6;

    /** A longer edge is always bisected. Less is surer to notice an S-shaped image, and gives more vertices. */
    private static final double MAX_EDGE_DEGREES = 2;
    /** The error 141° from the centre. A region that reaches farther gets a map of the world. */
    private static final double MAX_SCALE_ERROR = 2;

    /** The part of another area within this many degrees of the antipode is left off an azimuthal map. */
    private static final double NOTCH_DEGREES = 10;

    /**
     * The most times that an edge is bisected. More follows curves more closely near the antipode, with more vertices.
     */
    private static final int MAX_DEPTH = 20;

    private final Geometry original;
    private final Graticule graticule;

    private final EqualAreaProjection projection;
    private final double centreX;
    private final Coordinate antipode;
    private final double tolerance;
    private final Geometry area;
    private final double scaleError;

    /**
     * Projects a valid area, whose edges are straight in its own coordinates.
     *
     * @throws RefusalException if it is not on the Earth
     */
    public LocalPlane(Geometry original, Graticule graticule, Ellipsoid ellipsoid, double relativeTolerance) {
        if (Polygons.maxAbsOrdinate(original.getEnvelopeInternal()) > 2 * graticule.period()) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "has coordinates far beyond the Earth; is its coordinate system right?");
        }
        this.original = original;
        this.graticule = graticule;

        SphericalCentroid centre = new SphericalCentroid(original, graticule);

        tolerance =
                Math.max(MIN_TOLERANCE_METRES, relativeTolerance * ellipsoid.radius() * Math.sqrt(centre.steradians()));
        centreX = graticule.x(centre.longitude());
        antipode = new Coordinate(graticule.x(centre.longitude() + 180), graticule.y(-centre.latitude()));
        EqualAreaProjection azimuthal = new LambertEqualArea(ellipsoid, centre.longitude(), centre.latitude());
        Geometry projected =
                surroundsAntipode(original) || hasFarVertex(azimuthal) ? null : projectParts(original, azimuthal);
        double worst = 0;
        for (Coordinate vertex : projected == null ? new Coordinate[0] : projected.getCoordinates()) {
            worst = Math.max(worst, azimuthal.scaleErrorAt(vertex.x, vertex.y));
        }
        if (projected == null || worst > MAX_SCALE_ERROR) {
            projection = new CylindricalEqualArea(ellipsoid, graticule.longitude(middleX()));
            scaleError = Double.POSITIVE_INFINITY;
            area = Polygons.valid(projectParts(original, projection));
        } else {
            projection = azimuthal;
            scaleError = worst;
            area = Polygons.valid(projected);
        }
    }

    /** Saves projecting a map of the world twice. A narrow region cannot reach so far, and needs no test. */
    private boolean hasFarVertex(EqualAreaProjection azimuthal) {
        return original.getEnvelopeInternal().getWidth() > graticule.period() / 2
                && Arrays.stream(original.getCoordinates())
                        .map(vertex -> azimuthal.forward(graticule.longitude(vertex.x), graticule.latitude(vertex.y)))
                        .anyMatch(image -> azimuthal.scaleErrorAt(image.x, image.y) > MAX_SCALE_ERROR);
    }

    private double middleX() {
        return original.getEnvelopeInternal().centre().x;
    }

    @Override
    public Optional<Ground> ellipsoid() {
        return Optional.of(projection);
    }

    /** The region on the plane. */
    public Geometry area() {
        return area;
    }

    @Override
    public double scaleError() {
        return scaleError;
    }

    /** The mean squared distance from the centre of a disc is half its squared radius. */
    @Override
    public double typicalScaleError() {
        if (isWorldMap()) {
            return scaleError;
        }
        double moment = 0;
        for (Polygon part : Polygons.partsOf(area)) {
            for (LinearRing ring : Polygons.ringsOf(part)) {
                moment += ring.equals(part.getExteriorRing()) ? polarMoment(ring) : -polarMoment(ring);
            }
        }
        return Math.min(scaleError, projection.scaleErrorAt(Math.sqrt(2 * Math.max(0, moment) / area.getArea()), 0));
    }

    /** The integral, over the inside of a ring, of the squared distance from the centre. */
    private static double polarMoment(LinearRing ring) {
        double sum = 0;
        for (int vertex = 1; vertex < ring.getNumPoints(); vertex++) {
            Coordinate a = ring.getCoordinateN(vertex - 1);
            Coordinate b = ring.getCoordinateN(vertex);
            sum += (a.x * b.y - a.y * b.x) * (a.x * (a.x + b.x) + b.x * b.x + a.y * (a.y + b.y) + b.y * b.y);
        }
        return Math.abs(sum) / 12;
    }

    @Override
    public double[] toMap(double[] xy) {
        return PointList.mapped(xy, this::toPlane);
    }

    @Override
    public Geometry toMap(Geometry other) {
        if (other.isEmpty()) {
            return other;
        }
        Geometry shown = !isWorldMap() && surroundsAntipode(other) ? withoutAntipode(other) : other;
        if (shown.isEmpty()) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "lies on the far side of the globe from the demand; check the signs of its coordinates");
        }
        return Polygons.valid(projectParts(shown, projection));
    }

    /** The antipode is the whole rim of the map. No place is farther from the region, so no site is wanted there. */
    private Geometry withoutAntipode(Geometry other) {
        double latitude = graticule.latitude(antipode.y);
        double halfWidth = graticule.x(Math.abs(latitude) + NOTCH_DEGREES < 90 ? NOTCH_DEGREES : 360);
        double south = graticule.y(Math.max(-90, latitude - NOTCH_DEGREES));
        double north = graticule.y(Math.min(90, latitude + NOTCH_DEGREES));
        Geometry rest = Polygons.union(Polygons.wrapped(other, antipode.x - graticule.period(), graticule.period()));
        for (double x : new double[] {antipode.x - graticule.period(), antipode.x}) {
            rest = Polygons.difference(
                    rest, Polygons.FACTORY.toGeometry(new Envelope(x - halfWidth, x + halfWidth, south, north)));
        }
        return rest;
    }

    @Override
    public double[] fromMap(double[] onMap) {
        return PointList.mapped(onMap, this::fromPlane);
    }

    public Coordinate toPlane(Coordinate point) {
        return projection.forward(graticule.longitude(point.x), graticule.latitude(point.y));
    }

    /** Returns the file's coordinates, with x in the original's range. */
    public Coordinate fromPlane(Coordinate point) {
        Coordinate degrees = projection.inverse(point);
        return inRange(new Coordinate(graticule.x(degrees.x), graticule.y(degrees.y)));
    }

    /** Converts a piece of {@link #area} back, and cuts it where the original's x wraps round. */
    @Override
    public Geometry fromMap(Geometry piece) {
        if (piece.isEmpty()) {
            return piece;
        }
        if (!isWorldMap()) {
            return new Unprojection(this, graticule, original, tolerance).of(piece);
        }
        // A map of the world is cut where the file is, so its rings come back whole.
        UnaryOperator<Coordinate> back = point -> {
            Coordinate degrees = projection.inverse(point);
            return new Coordinate(graticule.x(degrees.x), graticule.y(degrees.y));
        };
        double degreesTolerance = tolerance / AreaConversion.METRES_PER_DEGREE;
        return Polygons.valid(mapped(
                piece,
                new RingMapper(
                        back, length -> false, graticule.x(degreesTolerance), false, MAX_DEPTH, Integer.MAX_VALUE)));
    }

    /** The same place, with x in the original's range: 185 and not -175, if the file counts on past 180. */
    public Coordinate inRange(Coordinate point) {
        Envelope box = original.getEnvelopeInternal();
        return point.x >= box.getMinX() && point.x <= box.getMaxX()
                ? point
                : new Coordinate(graticule.unwrap(point.x, box.centre().x), point.y);
    }

    /** A hole does not help: the map would turn a ring round the antipode inside out. */
    private boolean surroundsAntipode(Geometry whole) {
        Coordinate point = new Coordinate(
                graticule.unwrap(antipode.x, whole.getEnvelopeInternal().centre().x), antipode.y);
        return Polygons.partsOf(whole).stream()
                .anyMatch(part ->
                        PointLocation.isInRing(point, part.getExteriorRing().getCoordinates()));
    }

    private Geometry projectParts(Geometry whole, EqualAreaProjection onto) {
        double period = graticule.period();
        // Rounding may put an edge of the file just past that of a world map, which would cut off a sliver.
        Envelope box = whole.getEnvelopeInternal();
        boolean fits = Math.max(box.getMaxX() - middleX(), middleX() - box.getMinX()) < period * (0.5 + 1e-9);
        Geometry parts = !onto.isWorldMap()
                ? Polygons.joined(whole, period, centreX)
                : fits ? whole : Polygons.union(Polygons.wrapped(whole, middleX() - period / 2, period));
        DoublePredicate isLong = length -> graticule.longitude(length) > MAX_EDGE_DEGREES;
        UnaryOperator<Coordinate> forward =
                point -> onto.forward(graticule.longitude(point.x), graticule.latitude(point.y));
        return mapped(parts, new RingMapper(forward, isLong, tolerance, false, MAX_DEPTH, Integer.MAX_VALUE));
    }

    private static Geometry mapped(Geometry area, RingMapper mapper) {
        return Polygons.of(Polygons.partsOf(area).stream()
                .map(part -> Polygons.mapRings(part, ring -> mapped(ring, mapper)))
                .toList());
    }

    private static LinearRing mapped(LinearRing ring, RingMapper mapper) {
        CoordinateList distinct = new CoordinateList(mapper.apply(ring), false);
        while (distinct.size() < 4) {
            distinct.add(distinct.getCoordinate(0), true);
        }
        return Polygons.FACTORY.createLinearRing(distinct.toCoordinateArray());
    }
}
