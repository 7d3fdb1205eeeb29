package org.flagstar.placement.internal.geometry.outline;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Workers;

/** How well any points serve a region, however they repeat, line up or stray outside it. Immutable. */
public final class ExactScorer {
    private final Outline outline;
    private final Triangulation mesh;
    private final int[] siteOfPoint;

    /** The area that some points serve, and the integral and the greatest value of the distance over it. */
    public record Share(double area, double integral, double reach) {
        public static final Share NONE = new Share(0, 0, 0);

        Share plus(Share other) {
            return new Share(area + other.area, integral + other.integral, Math.max(reach, other.reach));
        }
    }

    /** Takes at least one point, interleaved x, y, none of them farther off than 1e30 times the region's size. */
    public ExactScorer(Outline outline, double[] xy) {
        this.outline = outline;
        siteOfPoint = new int[xy.length / 2];
        double[] sites = SiteOrder.distinct(xy, siteOfPoint);
        mesh = new Triangulation(
                sites.length / 2, Math.max(outline.radius(), RingGeometry.farthest(sites, sites.length, 0, 0)));
        if (!mesh.build(sites)) {
            throw new IllegalStateException("repeated points reached the triangulation");
        }
    }

    /** Integrates exactly, cell by cell. */
    public Share total(Workers workers) {
        Blocks blocks = new Blocks(mesh.siteCount());
        Share[] sums = new Share[blocks.count()];
        workers.forEach(sums.length, block -> {
            CellMeter meter = new CellMeter(outline, mesh);
            Share sum = Share.NONE;
            for (int site = blocks.start(block); site < blocks.end(block); site++) {
                sum = sum.plus(meter.measure(site, sum.reach()));
            }
            sums[block] = sum;
        });
        Share total = Share.NONE;
        for (Share sum : sums) {
            total = total.plus(sum);
        }
        return total;
    }

    /** The area that is no farther than this from its nearest point. */
    public double areaWithin(double distance) {
        CellMeter meter = new CellMeter(outline, mesh);
        double area = 0;
        for (int site = 0; site < mesh.siteCount(); site++) {
            area += meter.areaWithin(site, distance);
        }
        return area;
    }

    /** Each point's own share, in the order given. Of repeated points, the first has it all. */
    public Share[] shares() {
        CellMeter meter = new CellMeter(outline, mesh);
        Share[] shares = new Share[siteOfPoint.length];
        for (int point = 0; point < shares.length; point++) {
            Share share = siteOfPoint[point] < 0 ? Share.NONE : meter.measure(siteOfPoint[point], 0);
            // A cell outside the region keeps a few zero-width bridges, whose area is rounding.
            shares[point] = share.reach() > 0 && share.area() > 0 ? share : Share.NONE;
        }
        return shares;
    }

    /** The corners of a point's Voronoi cell, cut off well outside the region. The point must have a share. */
    public double[] convexCell(int point) {
        CellClipper clipper = new CellClipper(mesh);
        int length = clipper.clip(RingGeometry.box(2 * outline.radius(), 2 * outline.radius()), 8, siteOfPoint[point]);
        return Arrays.copyOf(clipper.vertices(), length);
    }

    /** Whether no part of the boundary comes near this convex cell. */
    public boolean isClearOfBoundary(double[] convexCell) {
        double reach = RingGeometry.farthest(convexCell, convexCell.length, convexCell[0], convexCell[1]);
        return !outline.tree()
                .findBoundaryPoint(convexCell[0], convexCell[1], reach + outline.tolerance(), new BoundaryPoint());
    }

    /** The mean distance from the midpoints of a grid over a rectangle centred on (0, 0). */
    public double gridMean(double width, double height, int columns, int rows) {
        double total = 0;
        int rowStart = 0;
        for (int row = 0; row < rows; row++) {
            double y = ((row + 0.5) / rows - 0.5) * height;
            double rowTotal = 0;
            int site = rowStart;
            for (int column = 0; column < columns; column++) {
                double x = ((column + 0.5) / columns - 0.5) * width;
                site = mesh.nearest(x, y, site);
                rowTotal += Math.sqrt(mesh.squaredDistance(site, x, y));
                if (column == 0) {
                    rowStart = site;
                }
            }
            total += rowTotal;
        }
        return total / columns / rows;
    }
}
