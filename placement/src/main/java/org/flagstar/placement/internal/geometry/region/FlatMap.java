package org.flagstar.placement.internal.geometry.region;

import java.util.Optional;
import org.locationtech.jts.geom.Geometry;

/** A map projection from the caller's coordinates to a plane, and back. Points are interleaved x and y. Immutable. */
public interface FlatMap {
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

    /** The ellipsoid to measure on, if the map shows so much of it that lengths on the map are not true enough. */
    default Optional<Ground> ground() {
        return Optional.empty();
    }

    /** Whether it is a map of the whole globe, on which even nearby places may lie far apart. */
    default boolean isWorldMap() {
        return ground().filter(Ground::isWorldMap).isPresent();
    }
}
