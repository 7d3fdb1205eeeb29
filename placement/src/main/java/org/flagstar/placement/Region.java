package org.flagstar.placement;

import org.flagstar.placement.internal.area.Outline;
import org.flagstar.placement.internal.area.RectangleSpace;
import org.flagstar.placement.internal.area.RegionSpace;
import org.flagstar.placement.internal.search.SearchSpace;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** A region both as the caller gave it and as the engine sees it. Immutable. */
final class Region {
    /** The mean distance in a regular hexagon of area 1: (1/3 + ln 3 / 4) √(2 / (3√3)). */
    private static final double HEXAGON_MEAN = (1.0 / 3 + StrictMath.log(3) / 4) * Math.sqrt(2 / (3 * Math.sqrt(3)));

    /** The mean distance in a disc of area 1. */
    private static final double DISC_MEAN = 2 / (3 * Math.sqrt(Math.PI));

    // From the least heaps in which 300,000 points were placed.
    private static final long BYTES_PER_POINT = 530;
    private static final long BYTES_PER_CONFINED_POINT = 630;

    private final Envelope bounds;

    /** Null where the region is just its bounds. */
    private final @Nullable ValidPolygons polygons;

    private final Frame frame;
    private final Outline outline;

    private Region(Envelope bounds, @Nullable ValidPolygons polygons, Frame frame, Outline outline) {
        this.bounds = bounds;
        this.polygons = polygons;
        this.frame = frame;
        this.outline = outline;
    }

    /** A tall rectangle is laid on its side, so that it gets the same answer as the wide one. */
    static Region rectangle(Envelope bounds) {
        Frame frame = Frame.around(bounds, bounds.getHeight() > bounds.getWidth());
        return new Region(bounds, null, frame, Outline.rectangle(1, bounds.minExtent() / frame.unit()));
    }

    static Region of(ValidPolygons polygons) {
        Envelope bounds = polygons.geometry().getEnvelopeInternal();
        if (polygons.isRectangle()) {
            return rectangle(bounds);
        }
        Frame frame = Frame.around(bounds, false);
        return new Region(bounds, polygons, frame, new Outline(polygons.rings(frame)));
    }

    Envelope bounds() {
        return bounds;
    }

    Frame frame() {
        return frame;
    }

    Outline outline() {
        return outline;
    }

    boolean isRectangle() {
        return polygons == null;
    }

    Geometry geometry() {
        return polygons == null ? new GeometryFactory().toGeometry(bounds) : polygons.geometry();
    }

    /** Exact; the edge counts as inside. */
    boolean covers(double x, double y) {
        return bounds.covers(x, y) && (polygons == null || polygons.covers(x, y));
    }

    int countOutside(double[] xy) {
        int outside = 0;
        for (int at = 0; at < xy.length; at += 2) {
            outside += covers(xy[at], xy[at + 1]) ? 0 : 1;
        }
        return outside;
    }

    /** Moves an x, y that is outside to the nearest spot of the edge, and says whether it did. */
    boolean confine(double[] spot) {
        double[] inner = frame.toEngine(spot);
        if (!outline.confine(inner)) {
            return false;
        }
        System.arraycopy(frame.toCaller(inner), 0, spot, 0, 2);
        return true;
    }

    double area() {
        return polygons == null ? bounds.getArea() : outline.area() * frame.unit() * frame.unit();
    }

    /**
     * In a convex polygon of at most six sides nothing beats regular hexagons (L. Fejes Tóth's moment theorem). In any
     * other region nothing beats discs.
     */
    double lowerBound(int count) {
        return (polygons == null || polygons.isConvexWithAtMostSixSides() ? HEXAGON_MEAN : DISC_MEAN)
                * Math.sqrt(area() / count);
    }

    /** The smallest length that matters when this many points are placed: their spacing, or the region's thickness. */
    double detail(int count) {
        double thickness = polygons == null
                ? bounds.minExtent()
                : 2 * area() / polygons.geometry().getLength();
        return Math.min(Math.sqrt(area() / count), thickness);
    }

    /** About how much heap a search for so many points needs. */
    long bytesFor(int count) {
        return count * (polygons == null ? BYTES_PER_POINT : BYTES_PER_CONFINED_POINT);
    }

    /** Takes the fixed sites in the caller's coordinates. */
    SearchSpace problem(int count, double[] fixed) {
        return polygons == null && fixed.length == 0
                ? new RectangleSpace(1, bounds.minExtent() / frame.unit(), count)
                : new RegionSpace(outline, count, frame.toEngine(fixed));
    }

    /** The mean distance that a value of the engine's integral stands for. */
    double meanDistance(double integral) {
        return integral / outline.area() * frame.unit();
    }
}
