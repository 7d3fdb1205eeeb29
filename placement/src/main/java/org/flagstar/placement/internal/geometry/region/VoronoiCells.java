package org.flagstar.placement.internal.geometry.region;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** The part of a region that is nearest to each of some sites, in the caller's coordinates. Immutable. */
public final class VoronoiCells {
    private static final double MAX_GRID_CELLS = 1e8;

    /** From this many of its long sides away, the whole region is one position to the last digit. */
    private static final double OUT_OF_SIGHT = 1e16;

    /** Far enough below 1 that a share worked out from it is, too. */
    private static final double ALL_BUT_A_SPECK = 1 - 1e-15;

    private final Region region;
    private final double unit;
    private final double[] xy;

    /** For each point, its number in the scorer, or −1 if it is too far off to be any position's nearest. */
    private final int[] numbers;

    private final ExactScorer scorer;

    /** Made when the first polygon is asked for. */
    private @Nullable RingIndex rings;

    /** What is added to every distance where even the nearest point is out of sight, and so stands at the centre. */
    private final double remoteness;

    /** Takes at least one site. They may repeat, line up, or lie outside. */
    public VoronoiCells(Region region, double[] xy) {
        this.region = region;
        this.xy = xy;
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
        scorer = new ExactScorer(region.outline(), frame.toEngine(kept));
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

    public Load total(Workers workers) {
        ExactScorer.Share total = scorer.total(workers);
        return new Load(
                region.area(), remoteness + region.meanDistance(total.integral()), remoteness + total.reach() * unit);
    }

    /** The area that is no farther than this from a site. It is the whole just when the farthest distance is no more. */
    public double areaWithin(double distance) {
        if (total(Workers.serial()).maxDistance() <= distance) {
            return region.area();
        }
        double area = remoteness > 0 ? 0 : scorer.areaWithin(distance / unit) * unit * unit;
        return Math.max(0, Math.min(area, region.area() * ALL_BUT_A_SPECK));
    }

    /** The mean distance from the midpoints of a grid over the region, which must be a rectangle. */
    public double gridMeanDistance(double cellsPerUnit) {
        // The engine sees the rectangle lying on its long side.
        double breadth = region.bounds().minExtent();
        double columns = Math.rint(cellsPerUnit * unit);
        double rows = Math.rint(cellsPerUnit * breadth);
        if (!(columns >= 1 && rows >= 1)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the grid would have no cells; it needs a column and a row at least");
        }
        if (columns * rows > MAX_GRID_CELLS) {
            throw NoteCode.OVER_LIMIT.refusal("the grid would have over 100,000,000 cells, which is the limit");
        }
        return remoteness + scorer.gridMean(1, breadth / unit, (int) columns, (int) rows) * unit;
    }

    /** Measures each site's cell. Of repeated sites, the first gets it all. */
    public List<Load> loads() {
        ExactScorer.Share[] shares = scorer.shares();
        List<Load> loads = new ArrayList<>(numbers.length);
        for (int number : numbers) {
            ExactScorer.Share share = number < 0 ? ExactScorer.Share.NONE : shares[number];
            loads.add(
                    share.area() == 0
                            ? Load.NONE
                            : new Load(
                                    share.area() * unit * unit,
                                    remoteness + share.integral() / share.area() * unit,
                                    remoteness + share.reach() * unit));
        }
        return loads;
    }

    /** The cell of a site whose load is above 0. */
    public Geometry polygon(int site) {
        double[] corners = scorer.convexCell(numbers[site]);
        double[] own = region.frame().toCaller(corners);
        return scorer.isClearOfBoundary(corners) ? RingIndex.areasOf(RingIndex.hullOf(own)) : rings().within(own);
    }

    private synchronized RingIndex rings() {
        if (rings == null) {
            rings = new RingIndex(region.geometry());
        }
        return rings;
    }
}
