package org.flagstar.gis;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * A {@code LayerResult} laid out on one plane, to be drawn. Planar and projected data keep their coordinates. Where the
 * result is in metres, the plane is an equal-area map with north up at its centre.
 *
 * <p>Immutable; each call works its answer out anew.
 */
public interface ResultMap {
    /** One area for a union, one for each feature, or none for weighted demand without a region. */
    List<Geometry> regions();

    /** The points that lie in their region. */
    List<Coordinate> points();

    /** The points that do not. */
    List<Coordinate> outside();

    /** The fixed sites, each once. */
    List<Coordinate> fixed();

    /** The points of a weighted demand, in their layer's order; else none. */
    List<Coordinate> demand();

    /** One for each point of the {@link #demand}. */
    double[] weights();

    /** The area that each point or site serves, which may be empty. There are as many as the score counts. */
    List<Geometry> cells();

    /** For each of the {@link #cells}, the distance from its worst-served spot to its point. */
    double[] maxDistances();

    /**
     * The spot that is farthest from the point that serves it.
     *
     * @throws java.util.NoSuchElementException if no demand is served
     */
    Coordinate worstSpot();

    /** The point or site that serves the {@link #worstSpot}. */
    Coordinate nearestToWorstSpot();

    /** Maps any point that is in the result's own coordinates. All results of one request map it alike. */
    Coordinate toMap(Coordinate point);

    /** The way back from {@link #toMap}. */
    Coordinate fromMap(Coordinate point);

    /** False if the map spans so much of the Earth that lengths on it are off by more than 5%. */
    boolean hasEvenScale();
}
