package org.flagstar.gis.internal.projection;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** How a file's coordinates name those of a {@link Graticule}. Immutable. */
public interface Lettering {
    /** For a file that has those very coordinates. */
    Lettering PLAIN = new Lettering() {
        @Override
        public Coordinate read(Coordinate point) {
            return point;
        }

        @Override
        public Geometry read(Geometry area) {
            return area;
        }

        @Override
        public Coordinate write(Coordinate spot) {
            return spot;
        }
    };

    /** From the file's coordinates. */
    Coordinate read(Coordinate point);

    Geometry read(Geometry area);

    /** To the file's coordinates. */
    Coordinate write(Coordinate spot);
}
