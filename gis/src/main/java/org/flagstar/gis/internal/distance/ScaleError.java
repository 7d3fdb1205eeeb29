package org.flagstar.gis.internal.distance;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.polygon.Polygons;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;

/**
 * Measures a projection's scale error: the relative difference between a short length on the map and on the ground, in
 * the worst direction.
 */
record ScaleError(CrsDefinition system) {
    /** Up to this error, distances are measured on the map. Less sends more layers to the slower ground distance. */
    static final double TOLERATED = 0.01;

    /** The samples along each side of a box. Scale changes slowly, so few are needed. */
    private static final int GRID_STEPS = 16;

    /** The step of the finite differences, in degrees: about ten metres. */
    private static final double DIFFERENCE_STEP = 1e-4;

    /**
     * The features' samples are thinned to one in each cell of a grid with this many cells a side. More find the
     * largest error more exactly, and take longer.
     */
    private static final int THINNING_STEPS = 256;

    /** Samples are kept this far from the equator at most, as a step in longitude has no length at a pole. */
    private static final double MAX_LATITUDE = 89.9;

    /**
     * The largest error over a layer's features; 0 if the error is tolerated throughout their bounding box. It is NaN
     * if a sample is off the Earth, which means that the stated system is wrong.
     */
    double in(Layer layer) {
        Envelope all = boundsOf(layer);
        if (all.isNull() || worst(grid(all, GRID_STEPS)) <= TOLERATED) {
            return 0;
        }
        // The box may have corners far from any feature, so now only the features are sampled.
        double cell = all.maxExtent() / THINNING_STEPS;
        Set<Coordinate> sampledCells = new HashSet<>();
        return worst(geometries(layer)
                .flatMap(geometry -> samples(geometry, all.maxExtent() / GRID_STEPS))
                .filter(point ->
                        sampledCells.add(new Coordinate(Math.floor(point.x / cell), Math.floor(point.y / cell)))));
    }

    static Envelope boundsOf(Layer layer) {
        Envelope all = new Envelope();
        geometries(layer).forEach(geometry -> all.expandToInclude(geometry.getEnvelopeInternal()));
        return all;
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
        return Stream.concat(vertices, grid(box, GRID_STEPS).filter(point -> area.locate(point) != Location.EXTERIOR));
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

    /** The semi-axes of Tissot's indicatrix are the singular values of the Jacobian [a b; c d] from ground to map. */
    private double at(Coordinate point) {
        Coordinate lonLat = system.toDegrees(point);
        // The steps lead away from the map's edges and the poles.
        double east = Math.IEEEremainder(lonLat.x - system.centralMeridian(), 360);
        double longitude = system.centralMeridian() + east - Math.copySign(DIFFERENCE_STEP, east);
        double latitude = Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lonLat.y));
        Coordinate here = system.fromDegrees(new Coordinate(longitude, latitude));
        Coordinate stepInLongitude =
                system.fromDegrees(new Coordinate(longitude - Math.copySign(DIFFERENCE_STEP, east), latitude));
        Coordinate stepInLatitude = system.fromDegrees(new Coordinate(longitude, latitude + DIFFERENCE_STEP));
        double sin = StrictMath.sin(Math.toRadians(latitude));
        double e2 = system.ellipsoid().eccentricitySquared();
        double primeVerticalStep = Math.toRadians(DIFFERENCE_STEP)
                * system.ellipsoid().radius()
                / Math.sqrt(1 - e2 * sin * sin)
                / system.metresPerUnit();
        double parallelStep = primeVerticalStep * Math.sqrt(1 - sin * sin);
        double meridianStep = primeVerticalStep * (1 - e2) / (1 - e2 * sin * sin);
        double a = (stepInLongitude.x - here.x) / parallelStep;
        double b = (stepInLatitude.x - here.x) / meridianStep;
        double c = (stepInLongitude.y - here.y) / parallelStep;
        double d = (stepInLatitude.y - here.y) / meridianStep;
        double sum = StrictMath.hypot(a + d, b - c) / 2;
        double difference = StrictMath.hypot(a - d, b + c) / 2;
        return Math.max(sum + difference - 1, 1 - Math.abs(sum - difference));
    }
}
