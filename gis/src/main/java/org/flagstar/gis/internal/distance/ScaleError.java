package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.projection.Polygons;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;

/** The share by which a short length on a map differs from that on the ground, in the worst direction. */
record ScaleError(Definition system) {
    static final double TOLERATED = 0.01;

    /** A box is tried at so many steps along each side. Scale changes slowly. */
    private static final int STEPS = 16;

    /** In degrees: about ten metres. */
    private static final double STEP = 1e-4;

    /**
     * The worst in a layer's features, or less if it is tolerated anyway. It is NaN if one of them is off the Earth, as then
     * the coordinates cannot be what their system says.
     */
    double in(Layer layer) {
        Envelope all = new Envelope();
        geometries(layer).forEach(geometry -> all.expandToInclude(geometry.getEnvelopeInternal()));
        if (all.isNull() || worst(grid(all, STEPS)) <= TOLERATED) {
            return 0;
        }
        // Of features that are close together, one may stand for all.
        double cell = all.maxExtent() / (16 * STEPS);
        Set<Coordinate> tried = new HashSet<>();
        return worst(geometries(layer)
                .flatMap(geometry -> samples(geometry, all.maxExtent() / STEPS))
                .filter(point -> tried.add(new Coordinate(Math.floor(point.x / cell), Math.floor(point.y / cell)))));
    }

    private static Stream<Geometry> geometries(Layer layer) {
        return layer.features().stream()
                .flatMap(feature -> feature.geometry().stream())
                .filter(geometry -> !geometry.isEmpty());
    }

    private static Stream<Coordinate> samples(Geometry geometry, double spacing) {
        Envelope box = geometry.getEnvelopeInternal();
        Stream<Coordinate> vertices = Arrays.stream(geometry.getCoordinates());
        if (geometry.getDimension() < 2 || !(box.maxExtent() > spacing)) {
            return vertices;
        }
        var area = new IndexedPointInAreaLocator(Polygons.of(Polygons.partsOf(geometry)));
        return Stream.concat(vertices, grid(box, STEPS).filter(point -> area.locate(point) != Location.EXTERIOR));
    }

    private static Stream<Coordinate> grid(Envelope box, int steps) {
        return IntStream.range(0, (steps + 1) * (steps + 1)).mapToObj(at -> {
            int row = at / (steps + 1);
            return new Coordinate(
                    box.getMinX() + box.getWidth() * (at % (steps + 1)) / steps,
                    box.getMinY() + box.getHeight() * row / steps);
        });
    }

    private double worst(Stream<Coordinate> points) {
        return points.mapToDouble(this::at).max().orElse(0);
    }

    /** By the axes of Tissot's ellipse. */
    private double at(Coordinate point) {
        Coordinate spot = system.toDegrees(point);
        // The steps lead away from the map's edges and the poles.
        double east = Math.IEEEremainder(spot.x - system.centralMeridian(), 360);
        double longitude = system.centralMeridian() + east - Math.copySign(STEP, east);
        double latitude = Math.max(-89.9, Math.min(89.9, spot.y));
        Coordinate here = system.fromDegrees(new Coordinate(longitude, latitude));
        Coordinate beside = system.fromDegrees(new Coordinate(longitude - Math.copySign(STEP, east), latitude));
        Coordinate above = system.fromDegrees(new Coordinate(longitude, latitude + STEP));
        double sin = StrictMath.sin(Math.toRadians(latitude));
        double e2 = system.ellipsoid().eccentricitySquared();
        double normal = Math.toRadians(STEP)
                * system.ellipsoid().radius()
                / Math.sqrt(1 - e2 * sin * sin)
                / system.metresPerUnit();
        double parallel = normal * Math.sqrt(1 - sin * sin);
        double meridian = normal * (1 - e2) / (1 - e2 * sin * sin);
        double a = (beside.x - here.x) / parallel;
        double b = (above.x - here.x) / meridian;
        double c = (beside.y - here.y) / parallel;
        double d = (above.y - here.y) / meridian;
        double sum = StrictMath.hypot(a + d, b - c) / 2;
        double difference = StrictMath.hypot(a - d, b + c) / 2;
        return Math.max(sum + difference - 1, 1 - Math.abs(sum - difference));
    }
}
