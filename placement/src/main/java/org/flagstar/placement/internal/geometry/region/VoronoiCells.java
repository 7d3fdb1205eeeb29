package org.flagstar.placement.internal.geometry.region;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * The Voronoi cells of some sites within a region, and what each site serves. It wraps an {@link ExactScorer}, converts
 * to and from the caller's coordinates, and deals with sites that are extremely far away. Immutable.
 */
public final class VoronoiCells {
    private static final double MAX_GRID_CELLS = 1e8;

    /** From this many times its size away, the region is a single point to the precision of a double. */
    private static final double REMOTE = 1e16;

    /** A fraction far enough below 1 that a share computed from it is below 1 too. */
    private static final double JUST_BELOW_ONE = 1 - 1e-15;

    private final Region region;
    private final double unit;
    private final double[] xy;

    /** Each site's index in the scorer, or -1 if it is too far away to be nearest to any part of the region. */
    private final int[] scorerIndices;

    private final ExactScorer scorer;

    /** Built when it is first needed. */
    private @Nullable RingIndex rings;

    /** Usually 0. If even the nearest site is remote, it is scored at the centre and this distance is added. */
    private final double remoteness;

    /** Builds the cells of at least one site. Sites may coincide, be collinear or lie outside the region. */
    public VoronoiCells(Region region, double[] xy) {
        this.region = region;
        this.xy = xy;
        Frame frame = region.frame();
        unit = frame.unit();
        scorerIndices = new int[xy.length / 2];
        Arrays.fill(scorerIndices, -1);
        int nearest = nearestToCentre();
        double least = distanceToCentre(nearest);
        remoteness = least > REMOTE * unit ? least : 0;
        double[] kept = {frame.centreX(), frame.centreY()};
        if (remoteness > 0) {
            scorerIndices[nearest] = 0;
        } else {
            // All of the region is within least + unit of the nearest site, and farther than that from any site outside
            // this square.
            kept = sitesWithin(2 * (least + unit));
        }
        scorer = new ExactScorer(region.outline(), frame.toEngine(kept));
    }

    /** How far the coordinate {@code xy[index]} is from the centre's. */
    private double offset(int index) {
        return Math.abs(xy[index]
                - (index % 2 == 0 ? region.frame().centreX() : region.frame().centreY()));
    }

    private double distanceToCentre(int site) {
        return Math.min(Double.MAX_VALUE, StrictMath.hypot(offset(2 * site), offset(2 * site + 1)));
    }

    private int nearestToCentre() {
        int nearest = 0;
        double least = distanceToCentre(0);
        for (int site = 1; site < scorerIndices.length; site++) {
            if (offset(2 * site) < least && offset(2 * site + 1) < least && distanceToCentre(site) < least) {
                nearest = site;
                least = distanceToCentre(site);
            }
        }
        return nearest;
    }

    /** Keeps and numbers the sites in a square about the centre, so that an outlier costs no precision. */
    private double[] sitesWithin(double halfSide) {
        double[] kept = new double[xy.length];
        int length = 0;
        for (int at = 0; at < xy.length; at += 2) {
            if (offset(at) <= halfSide && offset(at + 1) <= halfSide) {
                scorerIndices[at / 2] = length / 2;
                kept[length++] = xy[at];
                kept[length++] = xy[at + 1];
            }
        }
        return Arrays.copyOf(kept, length);
    }

    public Load total(Workers workers) {
        ExactScorer.Totals total = scorer.total(workers);
        return new Load(
                region.area(),
                remoteness + region.meanDistance(total.integral()),
                remoteness + total.maxDistance() * unit);
    }

    /** The area within this distance of a site. It equals the region's area only if the whole region is covered. */
    public double areaWithin(double distance) {
        if (total(Workers.serial()).maxDistance() <= distance) {
            return region.area();
        }
        double area = remoteness > 0 ? 0 : scorer.areaWithin(distance / unit) * unit * unit;
        return Math.max(0, Math.min(area, region.area() * JUST_BELOW_ONE));
    }

    /** The area of each site's cell that is within this distance of it. */
    public double[] areasWithin(double distance) {
        double[] areas = scorer.areasWithin(distance / unit);
        return Arrays.stream(scorerIndices)
                .mapToDouble(index -> index < 0 || remoteness > 0 ? 0 : areas[index] * unit * unit)
                .toArray();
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

    /** What each site serves. Of sites that coincide, the first serves everything. */
    public List<Load> loads() {
        ExactScorer.Totals[] bySite = scorer.each();
        List<Load> loads = new ArrayList<>(scorerIndices.length);
        for (int index : scorerIndices) {
            ExactScorer.Totals totals = index < 0 ? ExactScorer.Totals.NONE : bySite[index];
            loads.add(
                    totals.area() == 0
                            ? Load.NONE
                            : new Load(
                                    totals.area() * unit * unit,
                                    remoteness + totals.integral() / totals.area() * unit,
                                    remoteness + totals.maxDistance() * unit));
        }
        return loads;
    }

    /** The part of the region that is nearest to a site, whose load must be above 0. */
    public Geometry polygon(int site) {
        double[] corners = scorer.convexCell(scorerIndices[site]);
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
