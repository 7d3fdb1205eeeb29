package org.flagstar.placement.internal.geometry.region;

import org.locationtech.jts.geom.Geometry;

/** The way between the caller's coordinates and a plane. Points are interleaved x and y. Immutable. */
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

    /** Takes a valid area, and gives one. */
    Geometry toMap(Geometry area);

    double[] fromMap(double[] onMap);

    Geometry fromMap(Geometry area);

    /** The greatest share by which a length on the map is off. */
    double scaleError();
}
