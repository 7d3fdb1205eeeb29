package org.flagstar.gis.internal.polygon;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.noding.BasicSegmentString;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentIntersector;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/**
 * Makes one valid area of invalid polygons, and reports each kind of repair once.
 *
 * <p>A ring that crosses itself is filled by the even-odd rule, as a map would draw it. That does not depend on the
 * ring's direction, and whatever it fills is also inside by the non-zero winding rule.
 */
final class AreaRepair {
    /** Vertices in random order give about n² crossings. A higher limit repairs worse rings, but takes far longer. */
    private static final int MAX_CROSSINGS = 10_000;

    private final boolean geographic;
    private final Consumer<Note> warnings;
    private final Set<String> reported = new HashSet<>();

    AreaRepair(boolean geographic, Consumer<Note> warnings) {
        this.geographic = geographic;
        this.warnings = warnings;
    }

    Geometry of(List<Polygon> polygons, boolean mustNotOverlap) {
        GeometryFactory factory = polygons.get(0).getFactory();
        List<Polygon> parts = new ArrayList<>();
        for (Polygon polygon : polygons) {
            parts.addAll(Polygons.partsOf(repair(polygon)));
        }
        Geometry all = factory.buildGeometry(parts);
        TopologyValidationError error = new IsValidOp(all).getValidationError();
        if (error == null) {
            return all;
        }
        if (mustNotOverlap) {
            warn("parts overlap or share an edge", error.getCoordinate(), "they were merged");
        }
        return union(parts, factory);
    }

    private Geometry repair(Polygon polygon) {
        boolean jumps = geographic && Antimeridian.isCrossedBy(polygon);
        TopologyValidationError error = jumps ? null : new IsValidOp(polygon).getValidationError();
        if (!jumps && error == null) {
            return polygon;
        }
        List<LinearRing> rings = Polygons.ringsOf(polygon);
        if (!jumps) {
            requireFewCrossings(rings);
        }
        Geometry shell = interiorOf(rings.get(0));
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(shell);
        List<Geometry> holes = new ArrayList<>();
        List<Geometry> parts = new ArrayList<>();
        boolean areRingsValid = rings.stream().allMatch(ring -> enclosedBy(ring).isValid());
        for (LinearRing ring : rings.subList(1, rings.size())) {
            Geometry hole = interiorOf(ring);
            // Some programs list the parts of a multipolygon as the rings of one polygon.
            boolean overlapsShell = hole.isEmpty()
                    || locator.locate(hole.getInteriorPoint().getCoordinate()) == Location.INTERIOR
                    || OverlayNGRobust.overlay(shell, hole, OverlayNG.INTERSECTION)
                                    .getArea()
                            > 0;
            (overlapsShell ? holes : parts).add(hole);
        }
        if (error != null && areRingsValid) {
            if (error.getErrorType() == TopologyValidationError.HOLE_OUTSIDE_SHELL) {
                warn("a hole lies outside its polygon", error.getCoordinate(), "it was taken as another part");
            } else {
                warn("a hole meets or lies in another ring", error.getCoordinate(), "it was repaired");
            }
        }
        GeometryFactory factory = polygon.getFactory();
        parts.add(
                holes.isEmpty() ? shell : OverlayNGRobust.overlay(shell, union(holes, factory), OverlayNG.DIFFERENCE));
        return union(parts, factory);
    }

    private Geometry interiorOf(LinearRing ring) {
        Coordinate jump = geographic ? Antimeridian.firstJump(ring) : null;
        if (jump == null) {
            return evenOdd(ring);
        }
        if (!Antimeridian.isAmbiguous(ring)) {
            warn(
                    "an edge spans over 180 degrees of longitude",
                    jump,
                    "it was taken the short way, round the back of the map");
        } else if (reported.add(Doubt.LONG_EDGE.id())) {
            warnings.accept(Doubt.LONG_EDGE.note(
                    "an edge at ({}, {}) spans over 180 degrees of longitude, and so goes the short way, round the"
                            + " back of the map; if it should cross the map, add a vertex halfway along each"
                            + " such edge",
                    spell(jump.x),
                    spell(jump.y)));
        }
        return union(Antimeridian.split(ring, this::evenOdd), ring.getFactory());
    }

    private Geometry evenOdd(LinearRing ring) {
        GeometryFactory factory = ring.getFactory();
        TopologyValidationError error = new IsValidOp(enclosedBy(ring)).getValidationError();
        if (error == null) {
            return enclosedBy(ring);
        }
        requireFewCrossings(List.of(ring));
        Polygonizer faces = new Polygonizer();
        Geometry line = factory.createLineString(ring.getCoordinates());
        if (line.getLength() > 0) {
            // A union splits the line wherever it meets itself.
            faces.add(OverlayNGRobust.overlay(line, factory.createLineString(), OverlayNG.UNION));
        }
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(ring);
        List<Polygon> kept = Polygons.partsOf(faces.getGeometry());
        kept.removeIf(face -> locator.locate(face.getInteriorPoint().getCoordinate()) != Location.INTERIOR);
        if (kept.isEmpty()) {
            warn("a ring has no area", error.getCoordinate(), "it was left out");
        } else {
            warn("a ring crosses or touches itself", error.getCoordinate(), "it was repaired");
        }
        return union(kept, factory);
    }

    private static Polygon enclosedBy(LinearRing ring) {
        return ring.getFactory().createPolygon(ring);
    }

    private static Geometry union(List<? extends Geometry> areas, GeometryFactory factory) {
        List<Polygon> parts = Polygons.partsOf(factory.buildGeometry(areas));
        if (parts.isEmpty()) {
            return factory.createPolygon();
        }
        Geometry all = factory.buildGeometry(parts);
        return all.isValid() ? all : factory.buildGeometry(Polygons.partsOf(OverlayNGRobust.union(all)));
    }

    private static void requireFewCrossings(List<LinearRing> rings) {
        LineIntersector intersector = new RobustLineIntersector();
        MCIndexNoder noder = new MCIndexNoder(new SegmentIntersector() {
            private int crossings;

            @Override
            public void processIntersections(SegmentString a, int i, SegmentString b, int j) {
                intersector.computeIntersection(
                        a.getCoordinate(i), a.getCoordinate(i + 1), b.getCoordinate(j), b.getCoordinate(j + 1));
                if (intersector.isProper() && ++crossings > MAX_CROSSINGS) {
                    throw NoteCode.OVER_LIMIT.refusal(
                            "the outline crosses itself over 10,000 times; are its vertices in order?");
                }
            }

            @Override
            public boolean isDone() {
                return false;
            }
        });
        noder.computeNodes(rings.stream()
                .map(ring -> new BasicSegmentString(ring.getCoordinates(), null))
                .toList());
    }

    private void warn(String fault, Coordinate location, String remedy) {
        if (reported.add(fault)) {
            warnings.accept(
                    NoteCode.REPAIRED.note("{} at ({}, {}); {}", fault, spell(location.x), spell(location.y), remedy));
        }
    }

    private static String spell(double ordinate) {
        return new BigDecimal(ordinate)
                .round(new MathContext(10))
                .stripTrailingZeros()
                .toPlainString();
    }
}
