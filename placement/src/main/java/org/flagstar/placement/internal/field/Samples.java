package org.flagstar.placement.internal.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.solve.Solution;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/**
 * Uniformly random points, equally many in each cell. Immutable.
 *
 * @param strata each one's cell, from 0
 * @param draws each one's place among those of its cell, from 0
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and samples are never compared.
public record Samples(Sites points, int[] strata, int[] draws) {
    public static final Samples NONE = new Samples(Sites.NONE, new int[0], new int[0]);

    /** Draws so many in each cell that has room where points are allowed, on a decimal grid. */
    public static Samples draw(Solution solution, int perCell, int decimals, Rng rng) {
        Assignment assignment = solution.assignment();
        AllowedSites allowed = solution.problem().allowed();
        Optional<Geometry> inset = allowed instanceof AllowedSites.Inset inner
                ? Optional.of(assignment.map().toMap(inner.area().outline()))
                : Optional.empty();
        List<Coordinate> positions = new ArrayList<>();
        IntStream.Builder strata = IntStream.builder();
        for (int site = 0; site < solution.score().count(); site++) {
            Geometry cell = assignment.cell(site);
            Geometry room = inset.map(inner -> OverlayNGRobust.overlay(cell, inner, OverlayNG.INTERSECTION))
                    .orElse(cell);
            for (Coordinate position : uniformIn(room, perCell, rng)) {
                positions.add(position);
                strata.add(site);
            }
        }
        double[] xy = assignment.map().fromMap(PointList.interleaved(positions));
        return new Samples(
                Sites.at(allowed.round(xy, decimals, OptionalInt.of(decimals)).xy()),
                strata.build().toArray(),
                IntStream.range(0, positions.size())
                        .map(sample -> sample % perCell)
                        .toArray());
    }

    /** Picks a triangle by its area, and a position in it. */
    private static List<Coordinate> uniformIn(Geometry area, int count, Rng rng) {
        if (!(area.getArea() > 0)) {
            return List.of();
        }
        Geometry triangles = PolygonTriangulator.triangulate(area);
        double[] upTo = new double[triangles.getNumGeometries()];
        for (int at = 0; at < upTo.length; at++) {
            upTo[at] = (at == 0 ? 0 : upTo[at - 1]) + triangles.getGeometryN(at).getArea();
        }
        List<Coordinate> positions = new ArrayList<>();
        while (positions.size() < count) {
            int found = Arrays.binarySearch(upTo, rng.unit() * upTo[upTo.length - 1]);
            Coordinate[] corners =
                    triangles.getGeometryN(found < 0 ? -found - 1 : found).getCoordinates();
            Coordinate opposite = new LineSegment(corners[1], corners[2]).pointAlong(rng.unit());
            positions.add(new LineSegment(corners[0], opposite).pointAlong(Math.sqrt(rng.unit())));
        }
        return positions;
    }

    public int count() {
        return points.count();
    }

    /** Those at some places, in that order. */
    public Samples select(int[] order) {
        return new Samples(
                points.select(order),
                Arrays.stream(order).map(at -> strata[at]).toArray(),
                Arrays.stream(order).map(at -> draws[at]).toArray());
    }
}
