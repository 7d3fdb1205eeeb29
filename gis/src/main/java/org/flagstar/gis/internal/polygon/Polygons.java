package org.flagstar.gis.internal.polygon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Operations on JTS polygons. Overlays return only polygons, without the lines and points where areas touch. */
public final class Polygons {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private Polygons() {}

    public static List<Polygon> partsOf(Geometry geometry) {
        List<Polygon> parts = new ArrayList<>();
        PolygonExtracter.getPolygons(geometry, parts);
        parts.removeIf(Polygon::isEmpty);
        return parts;
    }

    /** The outer ring, and then the holes. */
    public static List<LinearRing> ringsOf(Polygon polygon) {
        List<LinearRing> rings = new ArrayList<>();
        LinearComponentExtracter.getLines(polygon, rings);
        return rings;
    }

    public static Polygon mapRings(Polygon polygon, UnaryOperator<LinearRing> map) {
        LinearRing[] rings = ringsOf(polygon).stream().map(map).toArray(LinearRing[]::new);
        return FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
    }

    public static double maxAbsOrdinate(Envelope box) {
        return Math.max(Math.max(-box.getMinX(), box.getMaxX()), Math.max(-box.getMinY(), box.getMaxY()));
    }

    /** Collects parts, which must not overlap, into one geometry. */
    public static Geometry of(List<Polygon> parts) {
        return parts.size() == 1 ? parts.get(0) : FACTORY.createMultiPolygon(parts.toArray(new Polygon[0]));
    }

    public static Geometry union(List<Geometry> areas) {
        return areas.size() == 1 ? areas.get(0) : of(partsOf(OverlayNGRobust.union(areas, FACTORY)));
    }

    public static Geometry intersection(Geometry a, Geometry b) {
        return of(partsOf(OverlayNGRobust.overlay(a, b, OverlayNG.INTERSECTION)));
    }

    public static Geometry difference(Geometry a, Geometry b) {
        return of(partsOf(OverlayNGRobust.overlay(a, b, OverlayNG.DIFFERENCE)));
    }

    /** The part between two values of x. */
    public static Geometry strip(Geometry area, double west, double east) {
        Envelope box = area.getEnvelopeInternal();
        return intersection(area, FACTORY.toGeometry(new Envelope(west, east, box.getMinY() - 1, box.getMaxY() + 1)));
    }

    /** Cuts an area into pieces, and moves each by whole periods into the range of x from west to west + period. */
    public static List<Geometry> wrapped(Geometry area, double west, double period) {
        Envelope box = area.getEnvelopeInternal();
        if (area.isEmpty() || (box.getMinX() >= west && box.getMaxX() <= west + period)) {
            return List.of(area);
        }
        List<Geometry> pieces = new ArrayList<>();
        for (int turn = (int) Math.floor((box.getMinX() - west) / period);
                west + turn * period < box.getMaxX();
                turn++) {
            double from = west + turn * period;
            pieces.add(shifted(strip(area, from, from + period), -turn * period));
        }
        return pieces;
    }

    private static Geometry shifted(Geometry area, double dx) {
        return dx == 0
                ? area
                : valid(AffineTransformation.translationInstance(dx, 0).transform(area));
    }

    /** Moves what lies past a longitude of 180, east or west, to the other side of the map. */
    public static Geometry cutAtAntimeridian(Geometry area) {
        Envelope box = area.getEnvelopeInternal();
        if (box.getMinX() >= -180 && box.getMaxX() <= 180) {
            return area;
        }
        List<Geometry> parts = new ArrayList<>();
        for (int shift = -360; shift <= 360; shift += 360) {
            parts.add(shifted(strip(area, -180 - shift, 180 - shift), shift));
        }
        return union(parts);
    }

    /** Rejoins parts that were cut at the antimeridian, by moving each by whole periods to be nearest to centreX. */
    public static Geometry joined(Geometry area, double period, double centreX) {
        // An area that was cut spans the whole period, apart from rounding.
        if (area.getEnvelopeInternal().getWidth() < period * (1 - 1e-9)) {
            return area;
        }
        List<Geometry> parts = new ArrayList<>();
        for (Polygon part : partsOf(area)) {
            double middle = part.getEnvelopeInternal().centre().x;
            parts.add(shifted(part, period * Math.rint((centreX - middle) / period)));
        }
        return union(parts);
    }

    /** Repairs an area if needed. Moving vertices, even by rounding, can make edges that nearly touched cross. */
    public static Geometry valid(Geometry area) {
        return area.isValid() ? area : of(partsOf(GeometryFixer.fix(area)));
    }
}
