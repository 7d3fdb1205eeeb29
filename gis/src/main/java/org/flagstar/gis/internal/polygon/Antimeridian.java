package org.flagstar.gis.internal.polygon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Splits rings in degrees that cross the antimeridian. An edge that spans more than 180° of longitude, as from 179 to
 * -179, is taken to go the short way round.
 */
final class Antimeridian {
    /** Published outlines overshoot 180 and 90 degrees by rounding. This is about 10 cm. */
    static final double TOLERANCE_DEGREES = 1e-6;

    /** A ring that spirals round the globe more often is refused, as each turn costs an overlay. */
    private static final int MAX_TURNS = 3;

    /** A shape that crosses the antimeridian in longer steps, or is taller, may as well be meant as a map draws it. */
    private static final double MAX_SURE_DEGREES = 30;

    private Antimeridian() {}

    static boolean isCrossedBy(Polygon polygon) {
        return Polygons.ringsOf(polygon).stream().anyMatch(ring -> firstJump(ring) != null);
    }

    /** Whether a ring that jumps is also a likely shape without its jumps, as a box from -170 to 170 is. */
    static boolean isAmbiguous(LinearRing ring) {
        Coordinate[] vertices = ring.getCoordinates();
        int turns = 0;
        double size = ring.getEnvelopeInternal().getHeight();
        for (int edge = 0; edge < vertices.length - 1; edge++) {
            int jump = jump(vertices, edge);
            turns += jump;
            size = jump == 0 ? size : Math.max(size, 360 - Math.abs(vertices[edge + 1].x - vertices[edge].x));
        }
        return turns == 0 && size > MAX_SURE_DEGREES && ring.isSimple();
    }

    /** The start of the first edge that crosses the antimeridian; null if none does. */
    static @Nullable Coordinate firstJump(LinearRing ring) {
        Coordinate[] vertices = ring.getCoordinates();
        for (int edge = 0; edge < vertices.length - 1; edge++) {
            if (jump(vertices, edge) != 0) {
                return vertices[edge];
            }
        }
        return null;
    }

    /**
     * The area within a ring, in pieces that each lie on the map. A ring round the globe encloses the nearer pole.
     *
     * @param fill gives the valid area within a planar ring
     */
    static List<Geometry> split(LinearRing ring, Function<LinearRing, Geometry> fill) {
        Envelope box = ring.getEnvelopeInternal();
        double pole = box.getMinY() + box.getMaxY() >= 0 ? 90 : -90;
        Coordinate[] vertices = startingNearest(pole, ring.getCoordinates());
        // The longitude of vertex i, made continuous along the ring, is x + 360 turns[i].
        int[] turns = new int[vertices.length];
        for (int edge = 0; edge < vertices.length - 1; edge++) {
            turns[edge + 1] = turns[edge] + jump(vertices, edge);
        }
        int minTurn = Arrays.stream(turns).min().orElseThrow();
        int maxTurn = Arrays.stream(turns).max().orElseThrow();
        if (maxTurn - minTurn > MAX_TURNS) {
            throw NoteCode.BAD_GEOMETRY.refusal("a ring winds round the globe several times");
        }
        // Some files count longitude from 0 to 360.
        double west = box.getMaxX() > 180 + TOLERANCE_DEGREES ? 0 : -180;
        GeometryFactory factory = ring.getFactory();
        Geometry map = factory.toGeometry(new Envelope(west, west + 360, -90, 90));
        List<Geometry> pieces = new ArrayList<>();
        // Each piece is cut from a copy in which its own vertices have not moved, so that they keep every digit.
        for (int turn = minTurn - (box.getMinX() < west - TOLERANCE_DEGREES ? 1 : 0); turn <= maxTurn; turn++) {
            CoordinateList copy = new CoordinateList();
            for (int i = 0; i < vertices.length; i++) {
                copy.add(new Coordinate(vertices[i].x + 360.0 * (turns[i] - turn), vertices[i].y), false);
            }
            if (turns[vertices.length - 1] != 0) {
                copy.add(new Coordinate(copy.getCoordinate(copy.size() - 1).x, pole), false);
                copy.add(new Coordinate(copy.getCoordinate(0).x, pole), false);
                copy.closeRing();
            }
            if (copy.size() >= 4) {
                Geometry area = fill.apply(factory.createLinearRing(copy.toCoordinateArray()));
                pieces.add(OverlayNGRobust.overlay(area, map, OverlayNG.INTERSECTION));
            }
        }
        return pieces;
    }

    /** 1 if an edge leaves the map to the east, -1 if to the west, and 0 if it stays on it. */
    private static int jump(Coordinate[] ring, int edge) {
        Coordinate from = ring[edge];
        Coordinate to = ring[edge + 1];
        double span = Math.abs(to.x - from.x);
        if (span <= 180 || (Math.abs(from.y) == 90 && from.y == to.y)) {
            return 0;
        }
        if (span >= 360 - TOLERANCE_DEGREES) {
            // A band round the globe has such an edge, between its two sides along the map's edges. That is no jump.
            Coordinate before = ring[edge == 0 ? ring.length - 2 : edge - 1];
            Coordinate after = ring[edge + 2 == ring.length ? 1 : edge + 2];
            if (Math.abs(before.x - from.x) <= TOLERANCE_DEGREES
                    && Math.abs(after.x - to.x) <= TOLERANCE_DEGREES
                    && (before.y > from.y) == (after.y > to.y)) {
                return 0;
            }
        }
        return to.x < from.x ? 1 : -1;
    }

    /** Rotates a ring to start at the vertex nearest the pole, whose meridian to the pole crosses no edge. */
    private static Coordinate[] startingNearest(double pole, Coordinate[] ring) {
        int nearest = 0;
        for (int i = 1; i < ring.length - 1; i++) {
            if (Math.abs(pole - ring[i].y) < Math.abs(pole - ring[nearest].y)) {
                nearest = i;
            }
        }
        Coordinate[] scrolled = ring.clone();
        CoordinateArrays.scroll(scrolled, nearest, true);
        return scrolled;
    }
}
