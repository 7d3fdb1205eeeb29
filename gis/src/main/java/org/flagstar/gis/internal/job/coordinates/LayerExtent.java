package org.flagstar.gis.internal.job.coordinates;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * A bounding box in the coordinates of one system, which spans the antimeridian if that is narrower. Its distances are
 * rough, and in the unit of y.
 */
final class LayerExtent {
    /** Map grids have coordinates beyond this. Planar numbers within it may be anyone's own invention. */
    static final double FAR_FROM_ORIGIN = 10_000;

    /** Keeps differences in longitude from counting for nothing near a pole. */
    private static final double MIN_X_SCALE = 0.1;

    /** A box is converted as a grid with this many steps a side. More follow its curved image better. */
    private static final int GRID_STEPS = 16;

    private final Crs crs;
    private final Envelope box;
    private final double period;
    /** The ground length of a unit of x divided by that of y: for angles, the cosine of the latitude. */
    private final double xScale;

    private final double diagonal;

    LayerExtent(Stream<Envelope> parts, Crs crs) {
        this.crs = crs;
        CrsDefinition system = crs.definition();
        period = system.period();
        Envelope plain = new Envelope();
        Envelope shifted = new Envelope();
        parts.filter(part -> !part.isNull()).forEach(part -> {
            plain.expandToInclude(part);
            double shift = part.getMaxX() < 0 ? period : 0;
            shifted.expandToInclude(
                    new Envelope(part.getMinX() + shift, part.getMaxX() + shift, part.getMinY(), part.getMaxY()));
        });
        // The margin keeps rounding from deciding between boxes of equal width.
        box = shifted.getWidth() < plain.getWidth() - 1e-9 * period ? shifted : plain;
        xScale = system.isAngular() && !box.isNull()
                ? Math.max(MIN_X_SCALE, StrictMath.cos(Math.toRadians(system.toDegrees(box.centre()).y)))
                : 1;
        diagonal = StrictMath.hypot(xScale * box.getWidth(), box.getHeight());
    }

    /** The extent of some of the points that are given as x, y pairs. */
    static LayerExtent of(double[] xy, IntStream points, Crs crs) {
        Envelope west = new Envelope();
        Envelope east = new Envelope();
        points.forEach(point -> (xy[2 * point] < 0 ? west : east).expandToInclude(xy[2 * point], xy[2 * point + 1]));
        return new LayerExtent(Stream.of(west, east), crs);
    }

    Crs crs() {
        return crs;
    }

    boolean isEmpty() {
        return box.isNull();
    }

    Coordinate centre() {
        return box.centre();
    }

    double diagonal() {
        return diagonal;
    }

    /** Whether it holds plain planar numbers, which are never doubted, and not the coordinates of a map. */
    boolean isPlain() {
        return crs.isPlanar() && distance(0, 0) < FAR_FROM_ORIGIN;
    }

    /** Whether it lies on one side of each axis. */
    boolean isClearOfAxes() {
        return box.getMinX() * box.getMaxX() > 0 && box.getMinY() * box.getMaxY() > 0;
    }

    /** The extent of both, which must be in one system. */
    LayerExtent with(LayerExtent other) {
        return new LayerExtent(Stream.of(box, other.box), crs);
    }

    LayerExtent after(Slip slip) {
        return new LayerExtent(
                Stream.of(
                        new Envelope(slip.undo(box.getMinX(), box.getMinY()), slip.undo(box.getMaxX(), box.getMaxY()))),
                crs);
    }

    /** About the same ground in another system; empty if it has no image there. */
    LayerExtent in(Crs other) {
        if (isEmpty()
                || crs.equals(other)
                || (crs.definition().isPlainDegrees() && other.definition().isPlainDegrees())) {
            return new LayerExtent(Stream.of(box), other);
        }
        List<Envelope> images = new ArrayList<>();
        try {
            Conversion conversion = new Conversion(crs, other);
            for (int row = 0; row <= GRID_STEPS; row++) {
                for (int column = 0; column <= GRID_STEPS; column++) {
                    images.add(new Envelope(conversion.apply(new Coordinate(
                            box.getMinX() + box.getWidth() * column / GRID_STEPS,
                            box.getMinY() + box.getHeight() * row / GRID_STEPS))));
                }
            }
        } catch (RefusalException offTheMap) {
            // A part of the image would make points look far that are not.
            images.clear();
        }
        return new LayerExtent(images.stream(), other);
    }

    /** How far a point is outside the box. */
    double distance(double x, double y) {
        return distance(x, y, 0, 0);
    }

    /** The gap between the two boxes. */
    double distance(LayerExtent other) {
        return distance(other.centre().x, other.centre().y, other.box.getWidth(), other.box.getHeight());
    }

    private double distance(double x, double y, double width, double height) {
        double east = Math.abs(x - (box.getMinX() + box.getMaxX()) / 2);
        if (period > 0 && east > period / 2) {
            east = Math.abs(east - period * Math.rint(east / period));
        }
        double across = xScale * Math.max(0, east - (box.getWidth() + width) / 2);
        double up = Math.max(0, Math.abs(y - (box.getMinY() + box.getMaxY()) / 2) - (box.getHeight() + height) / 2);
        return Math.sqrt(across * across + up * up);
    }
}
