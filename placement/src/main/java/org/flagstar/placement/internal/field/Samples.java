package org.flagstar.placement.internal.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Indices;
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

    /**
     * Draws {@code perCell} points in each cell that has area where sites are allowed, rounded to so many decimals.
     *
     * @param spacing the least distance from a sample to any other, also across cells, and to the fixed sites; 0 for
     *     none
     * @throws RefusalException if no room is found for them all
     */
    public static Samples draw(Solution solution, int perCell, int decimals, double spacing, Sites fixed, Rng rng) {
        Assignment assignment = solution.assignment();
        AllowedSites allowed = solution.problem().allowed();
        // Cells on the ellipsoid come in the caller's coordinates, where areas are not true.
        FlatMap map = DensityDemand.extentOf(solution.problem().demand()).map();
        Optional<Geometry> inset = allowed instanceof AllowedSites.Inset inner
                ? Optional.of(map.toMap(inner.area().outline()))
                : Optional.empty();
        List<Triangles> cells = new ArrayList<>();
        IntStream.Builder strata = IntStream.builder();
        for (int site = 0; site < solution.score().count(); site++) {
            Geometry cell = assignment.map().equals(FlatMap.IDENTITY)
                    ? map.toMap(assignment.cell(site))
                    : assignment.cell(site);
            Geometry available = inset.map(inner -> OverlayNGRobust.overlay(cell, inner, OverlayNG.INTERSECTION))
                    .orElse(cell);
            if (available.getArea() > 0) {
                cells.add(Triangles.of(available));
                Collections.nCopies(perCell, site).forEach(strata::add);
            }
        }
        Function<int[], double[]> drawing = samples -> {
            List<Coordinate> positions = Arrays.stream(samples)
                    .mapToObj(sample -> cells.get(sample / perCell).uniform(rng))
                    .toList();
            return allowed.round(map.fromMap(PointList.interleaved(positions)), decimals, OptionalInt.of(decimals))
                    .xy();
        };
        int[] all = IntStream.range(0, perCell * cells.size()).toArray();
        double[] xy = drawing.apply(all);
        return new Samples(
                Sites.at(
                        spacing > 0 && all.length > 0
                                ? new Inhibition(solution.problem().distance().straight(), spacing, fixed, drawing, rng)
                                        .spaced(xy)
                                : xy),
                strata.build().toArray(),
                Arrays.stream(all).map(sample -> sample % perCell).toArray());
    }

    /**
     * A cell as triangles.
     *
     * @param corners the x and y of each triangle's three corners
     */
    private record Triangles(double[] corners, double[] cumulativeArea) {
        static Triangles of(Geometry area) {
            Geometry triangles = PolygonTriangulator.triangulate(area);
            List<Coordinate> corners = new ArrayList<>();
            double[] cumulativeArea = new double[triangles.getNumGeometries()];
            for (int at = 0; at < cumulativeArea.length; at++) {
                cumulativeArea[at] = (at == 0 ? 0 : cumulativeArea[at - 1])
                        + triangles.getGeometryN(at).getArea();
                corners.addAll(Arrays.asList(triangles.getGeometryN(at).getCoordinates())
                        .subList(0, 3));
            }
            return new Triangles(PointList.interleaved(corners), cumulativeArea);
        }

        /** Draws a point by choosing a triangle in proportion to its area, and a uniform position in it. */
        Coordinate uniform(Rng rng) {
            int found =
                    Arrays.binarySearch(cumulativeArea, rng.nextDouble() * cumulativeArea[cumulativeArea.length - 1]);
            int first = 3 * (found < 0 ? -found - 1 : found);
            List<Coordinate> points = new PointList(corners);
            Coordinate opposite =
                    new LineSegment(points.get(first + 1), points.get(first + 2)).pointAlong(rng.nextDouble());
            // A triangle's width grows linearly from a corner, so the square root makes the density uniform.
            return new LineSegment(points.get(first), opposite).pointAlong(Math.sqrt(rng.nextDouble()));
        }
    }

    public int count() {
        return points.count();
    }

    /** The points with these indices, in this order. */
    public Samples select(int[] order) {
        return new Samples(points.select(order), Indices.select(strata, order), Indices.select(draws, order));
    }
}
