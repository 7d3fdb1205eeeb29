package org.flagstar.gis.internal.crs.method;

import static java.lang.StrictMath.cos;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;

/** Projections in which x follows from the longitude alone, and y from the latitude. */
record Cylindrical(double width, DoubleUnaryOperator northing, DoubleUnaryOperator latitude)
        implements ProjectionMethod {
    static ProjectionMethod mercator(Latitudes figure, double scale) {
        return new Cylindrical(scale, phi -> scale * figure.isometric(phi), y -> figure.fromIsometric(y / scale));
    }

    static ProjectionMethod equalArea(Latitudes figure, double scale) {
        return new Cylindrical(scale, phi -> figure.zone(phi) / (2 * scale), y -> figure.fromZone(2 * y * scale));
    }

    /** On the sphere, whatever the ellipsoid, as PROJ 9.1 and GDAL have it. */
    static ProjectionMethod equidistant(double origin, double parallel) {
        return new Cylindrical(cos(parallel), phi -> phi - origin, y -> y + origin);
    }

    @Override
    public Coordinate forward(double lambda, double phi) {
        return new Coordinate(width * lambda, northing.applyAsDouble(phi));
    }

    @Override
    public Coordinate inverse(double x, double y) {
        return new Coordinate(x / width, latitude.applyAsDouble(y));
    }
}
