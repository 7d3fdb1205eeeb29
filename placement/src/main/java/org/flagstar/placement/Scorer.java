package org.flagstar.placement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.area.ExactScorer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Measures given points against a region, in the caller's coordinates. */
final class Scorer {
    private static final double MAX_GRID_CELLS = 1e8;

    /** From this many of its long sides away, the whole region is one spot to the last digit. */
    private static final double OUT_OF_SIGHT = 1e16;

    private final Region region;
    private final double unit;
    private final double[] xy;

    /** For each point, its number in the coverage, or −1 if it is too far off to be any spot's nearest. */
    private final int[] numbers;

    private final ExactScorer coverage;

    /** What is added to every distance where even the nearest point is out of sight, and so stands at the centre. */
    private final double remoteness;

    Scorer(Region region, double[] xy) {
        this.region = region;
        this.xy = PointList.notEmpty(xy);
        Frame frame = region.frame();
        unit = frame.unit();
        numbers = new int[xy.length / 2];
        Arrays.fill(numbers, -1);
        int nearest = nearestToCentre();
        double least = distanceToCentre(nearest);
        remoteness = least > OUT_OF_SIGHT * unit ? least : 0;
        double[] kept = {frame.centreX(), frame.centreY()};
        if (remoteness > 0) {
            numbers[nearest] = 0;
        } else {
            kept = pointsWithin(2 * (least + unit));
        }
        coverage = new ExactScorer(region.outline(), frame.toEngine(kept));
    }

    private double offset(int index) {
        return Math.abs(xy[index]
                - (index % 2 == 0 ? region.frame().centreX() : region.frame().centreY()));
    }

    private double distanceToCentre(int point) {
        return Math.min(Double.MAX_VALUE, StrictMath.hypot(offset(2 * point), offset(2 * point + 1)));
    }

    private int nearestToCentre() {
        int nearest = 0;
        double least = distanceToCentre(0);
        for (int point = 1; point < numbers.length; point++) {
            if (offset(2 * point) < least && offset(2 * point + 1) < least && distanceToCentre(point) < least) {
                nearest = point;
                least = distanceToCentre(point);
            }
        }
        return nearest;
    }

    /** Leaves out the rest, so that a wild point costs no precision. */
    private double[] pointsWithin(double reach) {
        double[] kept = new double[xy.length];
        int length = 0;
        for (int at = 0; at < xy.length; at += 2) {
            if (offset(at) <= reach && offset(at + 1) <= reach) {
                numbers[at / 2] = length / 2;
                kept[length++] = xy[at];
                kept[length++] = xy[at + 1];
            }
        }
        return Arrays.copyOf(kept, length);
    }

    Score score(Workers workers) {
        ExactScorer.Share total = coverage.total(workers);
        return Score.of(
                numbers.length,
                region.area(),
                remoteness + region.meanDistance(total.integral()),
                remoteness + total.reach() * unit,
                OptionalDouble.of(region.lowerBound(numbers.length)),
                region.countOutside(xy));
    }

    double gridMeanDistance(double cellsPerUnit) {
        // The engine sees the rectangle lying on its long side.
        double breadth = region.bounds().minExtent();
        double columns = Math.rint(cellsPerUnit * unit);
        double rows = Math.rint(cellsPerUnit * breadth);
        if (!(columns >= 1 && rows >= 1)) {
            throw new IllegalArgumentException("the grid would have no cells; it needs a column and a row at least");
        }
        if (columns * rows > MAX_GRID_CELLS) {
            throw new IllegalArgumentException("the grid would have over 100,000,000 cells, which is the limit");
        }
        return remoteness + coverage.gridMean(1, breadth / unit, (int) columns, (int) rows) * unit;
    }

    List<Cell> cells() {
        ExactScorer.Share[] shares = coverage.shares();
        List<Cell> cells = new ArrayList<>();
        for (int point = 0; point < numbers.length; point++) {
            int number = numbers[point];
            Coordinate site = new Coordinate(xy[2 * point], xy[2 * point + 1]);
            ExactScorer.Share share = number < 0 ? ExactScorer.Share.NONE : shares[number];
            cells.add(
                    share.area() == 0
                            ? new Cell(0, 0, 0, () -> new GeometryFactory().createPolygon(), site::copy)
                            : new Cell(
                                    share.area() * unit * unit,
                                    remoteness + share.integral() / share.area() * unit,
                                    remoteness + share.reach() * unit,
                                    () -> geometryOfCell(number),
                                    () -> farthestCorner(geometryOfCell(number), site)));
        }
        return Collections.unmodifiableList(cells);
    }

    private static Coordinate farthestCorner(Geometry cell, Coordinate site) {
        Coordinate farthest = site;
        for (Coordinate corner : cell.getCoordinates()) {
            farthest = corner.distance(site) > farthest.distance(site) ? corner : farthest;
        }
        return farthest.copy();
    }

    private Geometry geometryOfCell(int number) {
        double[] corners = coverage.convexCell(number);
        GeometryFactory factory = new GeometryFactory();
        // The hull drops corners that repeat or fold back by rounding.
        Geometry cell = factory.createMultiPointFromCoords(
                        new PointList(region.frame().toCaller(corners)).toArray(new Coordinate[0]))
                .convexHull();
        if (!coverage.isClearOfBoundary(corners)) {
            cell = OverlayNGRobust.overlay(cell, region.geometry(), OverlayNG.INTERSECTION);
        }
        Geometry areas = factory.buildGeometry(PolygonExtracter.getPolygons(cell));
        return areas.isEmpty() ? factory.createPolygon() : areas;
    }
}
