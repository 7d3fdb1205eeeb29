package org.flagstar.gis.internal.distance;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.internal.crs.Definition;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Where a layer's features lie, roughly: a box in its own coordinates, which may reach over the antimeridian. */
final class Vicinity {
    private final Envelope box;
    private final double period;

    /** How much shorter a unit of x is than one of y. */
    private final double squeeze;

    private final double diagonal;

    private Vicinity(Stream<Envelope> parts, Definition system) {
        period = system.period();
        Envelope plain = new Envelope();
        Envelope turned = new Envelope();
        parts.filter(part -> !part.isNull()).forEach(part -> {
            plain.expandToInclude(part);
            double turn = part.getMaxX() < 0 ? period : 0;
            turned.expandToInclude(
                    new Envelope(part.getMinX() + turn, part.getMaxX() + turn, part.getMinY(), part.getMaxY()));
        });
        box = turned.getWidth() < plain.getWidth() - 1e-9 * period ? turned : plain;
        squeeze = system.isAngular() && !box.isNull()
                ? Math.max(0.1, StrictMath.cos(Math.toRadians(system.toDegrees(box.centre()).y)))
                : 1;
        diagonal = StrictMath.hypot(squeeze * box.getWidth(), box.getHeight());
    }

    static Vicinity of(List<Feature> features, Crs crs) {
        return new Vicinity(
                features.stream()
                        .flatMap(feature -> feature.geometry().stream())
                        .flatMap(all ->
                                IntStream.range(0, all.getNumGeometries()).mapToObj(all::getGeometryN))
                        .map(Geometry::getEnvelopeInternal),
                Definition.of(crs));
    }

    /** How far a point is outside the box, in diagonals of it. 0 if there is no box to speak of. */
    double remoteness(Coordinate point) {
        if (!(diagonal > 0)) {
            return 0;
        }
        double east = point.x - (box.getMinX() + box.getMaxX()) / 2;
        double x = squeeze
                * Math.max(0, Math.abs(period == 0 ? east : Math.IEEEremainder(east, period)) - box.getWidth() / 2);
        double y = Math.max(0, Math.max(box.getMinY() - point.y, point.y - box.getMaxY()));
        return Math.sqrt(x * x + y * y) / diagonal;
    }
}
