package org.flagstar.drawing;

import java.util.List;
import org.flagstar.placement.Score;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** What a {@link PlacementMap} shows. It is changed only before a map takes it. */
final class MapContent implements Cloneable {
    List<Coordinate> points = List.of();
    List<Coordinate> outside = List.of();
    List<Coordinate> fixed = List.of();
    List<Geometry> regions = List.of();
    List<Geometry> cells = List.of();
    double[] maxDistances = {};
    List<Coordinate> demand = List.of();
    double[] weights = {};

    @Nullable
    DensityLayer density;

    /** The worst-served spot and its nearest point, or nothing. */
    List<Coordinate> worst = List.of();

    @Nullable
    Score score;

    /** Where each point of the demand is served, or nothing. */
    List<Coordinate> destinations = List.of();

    /** What the score is in, if that is not the map's own unit. */
    @Nullable
    String scoreUnit;

    String credit = "";
    boolean inMetres;
    boolean hasScaleBar = true;

    /** The lists are shared, as they are replaced and never changed. */
    MapContent copy() {
        try {
            return (MapContent) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    String length(double value, int digits) {
        return Wording.length(value, digits, inMetres);
    }

    String scoreFigure(double value) {
        return scoreUnit == null ? length(value, 5) : (Wording.number(value, 5) + " " + scoreUnit).strip();
    }
}
