package org.flagstar.placement.internal.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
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
 * A stratified random sample: equally many uniformly random points in each site's cell. Immutable.
 *
 * @param strata for each point, the index of its cell
 * @param draws for each point, its index among those of its cell
 */
public record Samples(Sites points, int[] strata, int[] draws) {
    public static final Samples NONE = new Samples(Sites.NONE, new int[0], new int[0]);

    /** Draws {@code perCell} points in each cell that has area inside any margin, rounded to so many decimals. */
    public static Samples draw(Solution solution, int perCell, int decimals, Rng rng) {
        Assignment assignment = solution.assignment();
        AllowedSites allowed = solution.problem().allowed();
        // Cells on the ellipsoid come in the caller's coordinates, where areas are not true.
        FlatMap map = DensityDemand.extentOf(solution.problem().demand()).map();
        Optional<Geometry> inset = allowed instanceof AllowedSites.Inset inner
                ? Optional.of(map.toMap(inner.area().outline()))
                : Optional.empty();
        List<Coordinate> positions = new ArrayList<>();
        IntStream.Builder strata = IntStream.builder();
        for (int site = 0; site < solution.score().count(); site++) {
            Geometry cell = assignment.map().equals(FlatMap.IDENTITY)
                    ? map.toMap(assignment.cell(site))
                    : assignment.cell(site);
            Geometry available = inset.map(inner -> OverlayNGRobust.overlay(cell, inner, OverlayNG.INTERSECTION))
                    .orElse(cell);
            for (Coordinate position : uniformIn(available, perCell, rng)) {
                positions.add(position);
                strata.add(site);
            }
        }
        double[] xy = map.fromMap(PointList.interleaved(positions));
        return new Samples(
                Sites.at(allowed.round(xy, decimals, OptionalInt.of(decimals)).xy()),
                strata.build().toArray(),
                IntStream.range(0, positions.size())
                        .map(sample -> sample % perCell)
                        .toArray());
    }

    /** Draws each point by choosing a triangle in proportion to its area, and a uniform position in it. */
    private static List<Coordinate> uniformIn(Geometry area, int count, Rng rng) {
        if (!(area.getArea() > 0)) {
            return List.of();
        }
        Geometry triangles = PolygonTriangulator.triangulate(area);
        double[] cumulativeArea = new double[triangles.getNumGeometries()];
        for (int at = 0; at < cumulativeArea.length; at++) {
            cumulativeArea[at] = (at == 0 ? 0 : cumulativeArea[at - 1])
                    + triangles.getGeometryN(at).getArea();
        }
        List<Coordinate> positions = new ArrayList<>();
        while (positions.size() < count) {
            int found =
                    Arrays.binarySearch(cumulativeArea, rng.nextDouble() * cumulativeArea[cumulativeArea.length - 1]);
            Coordinate[] corners =
                    triangles.getGeometryN(found < 0 ? -found - 1 : found).getCoordinates();
            Coordinate opposite = new LineSegment(corners[1], corners[2]).pointAlong(rng.nextDouble());
            // A triangle's width grows linearly from a corner, so the square root makes the density uniform.
            positions.add(new LineSegment(corners[0], opposite).pointAlong(Math.sqrt(rng.nextDouble())));
        }
        return positions;
    }

    public int count() {
        return points.count();
    }

    /** The points with these indices, in this order. */
    public Samples select(int[] order) {
        return new Samples(
                points.select(order),
                Arrays.stream(order).map(at -> strata[at]).toArray(),
                Arrays.stream(order).map(at -> draws[at]).toArray());
    }
}
