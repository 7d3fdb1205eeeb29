package org.flagstar.gis.internal.convert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.gis.internal.repair.Areas;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Converts areas. Their straight edges bend on another map, and they are cut where that map has an edge. Thread-safe. */
public final class AreaConversion {
    public static final double METRES_PER_DEGREE = 111_320;

    private static final int MAX_HALVINGS = 24;

    /** In metres: a longer edge could curve like an S, whose middle lies on its chord. */
    private static final double LONGEST_EDGE = 200_000;

    /** A ring that needs more vertices than this added is noise on its map, as far beyond a projection's reach. */
    private static final int MOST_ADDED = 200_000;

    private AreaConversion() {}

    /**
     * Throws RefusalException if the area has no place in the other system.
     *
     * @param metres how far an edge may stray from its true curve
     */
    public static Geometry apply(Conversion conversion, Geometry area, double metres) {
        if (conversion.isIdentity()) {
            return area;
        }
        Geometry inDegrees = toDegrees(conversion.source(), conversion::shifted, area, metres);
        return fromDegrees(conversion.target(), inDegrees, metres);
    }

    /** To degrees on the system's own datum. */
    public static Geometry toDegrees(Definition system, Geometry area, double metres) {
        return toDegrees(system, UnaryOperator.identity(), area, metres);
    }

    private static Geometry toDegrees(
            Definition system, UnaryOperator<Coordinate> shift, Geometry area, double metres) {
        Walk walk = new Walk(
                point -> shift.apply(Conversion.found(system.toDegrees(point))),
                LONGEST_EDGE / system.reach(),
                metres / METRES_PER_DEGREE,
                true);
        Geometry traced =
                Polygons.of(Polygons.partsOf(area).stream().map(walk::along).toList());
        try {
            return Areas.of(traced, true, repair -> {});
        } catch (RefusalException e) {
            if (e.note().code() != NoteCode.BAD_GEOMETRY || traced.getArea() > 1e-12) {
                throw e;
            }
            return Polygons.FACTORY.createMultiPolygon();
        }
    }

    /** From degrees on the system's own datum. */
    public static Geometry fromDegrees(Definition system, Geometry area, double metres) {
        Walk walk = new Walk(
                spot -> Conversion.found(system.fromDegrees(spot)),
                LONGEST_EDGE / METRES_PER_DEGREE,
                metres / system.reach(),
                false);
        List<Geometry> parts = new ArrayList<>();
        for (Geometry piece : Polygons.wrapped(area, system.centralMeridian() - 180, 360)) {
            Polygons.partsOf(piece).forEach(part -> parts.add(Polygons.valid(walk.along(part))));
        }
        return parts.isEmpty() ? Polygons.FACTORY.createMultiPolygon() : Polygons.union(parts);
    }

    /**
     * Maps rings, halving each edge until its image is straight.
     *
     * @param longest in the coordinates that are given
     * @param tolerance in those of the image
     */
    private record Walk(UnaryOperator<Coordinate> map, double longest, double tolerance, boolean givesDegrees) {
        Polygon along(Polygon part) {
            LinearRing[] rings =
                    Polygons.ringsOf(part).stream().map(this::along).toArray(LinearRing[]::new);
            return Polygons.FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
        }

        private LinearRing along(LinearRing ring) {
            Coordinate[] vertices = ring.getCoordinates();
            List<Coordinate> path = new ArrayList<>(List.of(map.apply(vertices[0])));
            for (int i = 1; i < vertices.length; i++) {
                extend(path, vertices[i - 1], vertices[i], map.apply(vertices[i]), MAX_HALVINGS, 4 * i + MOST_ADDED);
            }
            return Polygons.FACTORY.createLinearRing(path.toArray(new Coordinate[0]));
        }

        private void extend(List<Coordinate> path, Coordinate a, Coordinate b, Coordinate end, int halvings, int most) {
            if (path.size() > most) {
                throw NoteCode.OUT_OF_RANGE.refusal(
                        "has edges that cannot be followed on the Earth; is its coordinate system right?");
            }
            Coordinate start = path.get(path.size() - 1);
            Coordinate middle = LineSegment.midPoint(a, b);
            Coordinate image = map.apply(middle);
            boolean strays = Distance.pointToSegment(beside(image, start), start, beside(end, start)) > tolerance;
            if (halvings > 0 && (strays || a.distance(b) > longest)) {
                extend(path, a, middle, image, halvings - 1, most);
                extend(path, middle, b, end, halvings - 1, most);
            } else {
                path.add(end);
            }
        }

        private Coordinate beside(Coordinate point, Coordinate other) {
            return givesDegrees ? new Coordinate(Graticule.DEGREES.near(point.x, other.x), point.y) : point;
        }
    }
}
