package org.flagstar.placement.internal.geometry.region;

import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A map projection from the caller's coordinates to a plane, and back. Points are interleaved x and y. Immutable. */
public interface FlatMap {
    /**
     * Up to this error, 360 km from the centre, distances are measured on the map. With what the ellipsoid's flattening
     * adds to it, no length then errs by over 0.05%.
     */
    double TOLERATED_SCALE_ERROR = 4e-4;

    /** For coordinates that are a plane already. */
    FlatMap IDENTITY = new FlatMap() {
        @Override
        public double[] toMap(double[] xy) {
            return xy;
        }

        @Override
        public Geometry toMap(Geometry area) {
            return area;
        }

        @Override
        public double[] fromMap(double[] onMap) {
            return onMap;
        }

        @Override
        public Geometry fromMap(Geometry area) {
            return area;
        }

        @Override
        public double scaleError() {
            return 0;
        }
    };

    double[] toMap(double[] xy);

    /** Projects a valid polygonal geometry. The result is valid too. */
    Geometry toMap(Geometry area);

    double[] fromMap(double[] onMap);

    Geometry fromMap(Geometry area);

    /** The greatest relative error of a length on the map. */
    double scaleError();

    /** The greatest error in a disc that is distorted as much, on average. A distant islet hardly changes it. */
    default double typicalScaleError() {
        return scaleError();
    }

    /** The ellipsoid that it shows; empty if the caller's coordinates are a plane. */
    default Optional<Ground> ellipsoid() {
        return Optional.empty();
    }

    /** The ellipsoid to measure on, if the map shows so much of it that lengths on the map are not true enough. */
    default Optional<Ground> ground() {
        return ellipsoid().filter(shown -> scaleError() > TOLERATED_SCALE_ERROR);
    }

    /** Whether a point, in the caller's coordinates, lies beyond the part of the map that is true enough. */
    default boolean isRemote(Coordinate point) {
        return ellipsoid()
                .filter(shown -> {
                    double[] xy = toMap(new double[] {point.x, point.y});
                    return shown.scaleErrorAt(xy[0], xy[1]) > TOLERATED_SCALE_ERROR;
                })
                .isPresent();
    }

    /** Whether it is a map of the whole globe, on which even nearby places may lie far apart. */
    default boolean isWorldMap() {
        return ground().filter(Ground::isWorldMap).isPresent();
    }
}
