package org.flagstar.drawing;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flagstar.placement.Score;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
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

    /** The sites that serve the demand, and each point's place among them or -1; or nothing. */
    List<Coordinate> servers = List.of();

    int[] served = {};
    boolean hasLinks;
    /** The places in the demand of the points that are out of reach. */
    BitSet uncovered = new BitSet();

    /** The radius of the circles of reach, or 0; and what the legend calls it. */
    double reach;

    String reachInWords = "";
    List<Coordinate> candidates = List.of();
    List<Coordinate> samples = List.of();
    List<Coordinate> walk = List.of();
    List<List<Coordinate>> roads = List.of();
    List<PlacementMap.Label> labels = List.of();

    @Nullable
    Function<Envelope, List<List<Coordinate>>> backdrop;
    /** Null for the count of the points, and for the score. */
    @Nullable
    String title;

    @Nullable
    String subtitle;

    boolean hasCaption = true;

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

    Stream<Coordinate> allPoints() {
        return Stream.of(points, outside, fixed).flatMap(List::stream);
    }
}
