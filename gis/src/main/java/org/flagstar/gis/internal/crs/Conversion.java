package org.flagstar.gis.internal.crs;

import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** Converts points between two systems with EPSG codes, by Proj4J. Not for use from several threads. */
public final class Conversion {
    private final CoordinateTransform transform;

    /** Throws RefusalException if Proj4J lacks either system. */
    public Conversion(int from, int to) {
        try {
            CRSFactory systems = new CRSFactory();
            transform = new CoordinateTransformFactory()
                    .createTransform(systems.createFromName("EPSG:" + from), systems.createFromName("EPSG:" + to));
        } catch (Proj4jException | IllegalStateException e) {
            throw NoteCode.CRS_MISMATCH.refusal("no conversion between them is known");
        }
    }

    /** Throws RefusalException if the point has no place in the other system. */
    public Coordinate apply(Coordinate point) {
        try {
            ProjCoordinate result = transform.transform(new ProjCoordinate(point.x, point.y), new ProjCoordinate());
            if (Double.isFinite(result.x) && Double.isFinite(result.y)) {
                return new Coordinate(result.x, result.y);
            }
        } catch (Proj4jException | IllegalStateException e) {
            throw NoteCode.CRS_MISMATCH.refusal("lies where it cannot be converted");
        }
        throw NoteCode.CRS_MISMATCH.refusal("lies where it cannot be converted");
    }
}
