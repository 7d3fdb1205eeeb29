package org.flagstar.placement.internal.geometry.outline;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Scores sites against uniform demand on a region, where each position is served by its nearest site. It clips the
 * region to each Voronoi cell and integrates in closed form. Sites may coincide, be collinear or lie outside the
 * region. Immutable.
 */
public final class ExactScorer {
    private final Outline outline;
    private final Triangulation mesh;

    /** Each given site's vertex in the triangulation, or -1 if it repeats an earlier site. */
    private final int[] vertexOfSite;

    /** The area that some sites serve, with the integral and the maximum of the distance over it. */
    public record Totals(double area, double integral, double maxDistance) {
        public static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(Totals other) {
            return new Totals(area + other.area, integral + other.integral, Math.max(maxDistance, other.maxDistance));
        }
    }

    /** Triangulates at least one site. None may be farther away than 1e30 times the region's size. */
    public ExactScorer(Outline outline, double[] xy) {
        this.outline = outline;
        vertexOfSite = new int[xy.length / 2];
        double[] sites = FreeAndFixedSites.distinct(xy, vertexOfSite);
        mesh = Triangulation.of(sites, Math.max(outline.radius(), RingGeometry.farthest(sites, sites.length, 0, 0)));
    }

    public Totals total(Workers workers) {
        Blocks blocks = new Blocks(mesh.siteCount());
        List<Totals> sums = workers.map(blocks.count(), block -> {
            ClippingIntegrator integrator = new ClippingIntegrator(outline, mesh);
            Totals sum = Totals.NONE;
            for (int site = blocks.start(block); site < blocks.end(block); site++) {
                sum = sum.plus(integrator.measure(site, sum.maxDistance()));
            }
            return sum;
        });
        return sums.stream().reduce(Totals.NONE, Totals::plus);
    }

    /** The area that is within this distance of some site. */
    public double areaWithin(double distance) {
        ClippingIntegrator integrator = new ClippingIntegrator(outline, mesh);
        double area = 0;
        for (int site = 0; site < mesh.siteCount(); site++) {
            area += integrator.areaWithin(site, distance);
        }
        return area;
    }

    /** The same for each site, in the order given. */
    public double[] areasWithin(double distance) {
        ClippingIntegrator integrator = new ClippingIntegrator(outline, mesh);
        return Arrays.stream(vertexOfSite)
                .mapToDouble(vertex -> vertex < 0 ? 0 : integrator.areaWithin(vertex, distance))
                .toArray();
    }

    /** What each site serves, in the order given. Of sites that coincide, the first serves everything. */
    public Totals[] each() {
        ClippingIntegrator integrator = new ClippingIntegrator(outline, mesh);
        Totals[] all = new Totals[vertexOfSite.length];
        for (int site = 0; site < all.length; site++) {
            Totals totals = vertexOfSite[site] < 0 ? Totals.NONE : integrator.measure(vertexOfSite[site], 0);
            // A cell outside the region may keep some bridges of zero width, whose area is rounding error.
            all[site] = totals.maxDistance() > 0 && totals.area() > 0 ? totals : Totals.NONE;
        }
        return all;
    }

    /** The vertices of a site's Voronoi cell, cut off well outside the region. The site must serve some area. */
    public double[] convexCell(int site) {
        CellClipper clipper = new CellClipper(mesh);
        int length = clipper.clip(RingGeometry.box(2 * outline.radius(), 2 * outline.radius()), 8, vertexOfSite[site]);
        return Arrays.copyOf(clipper.vertices(), length);
    }

    /** Whether the boundary certainly misses this cell. It may be false for a cell that is merely near it. */
    public boolean isClearOfBoundary(double[] convexCell) {
        double radius = RingGeometry.farthest(convexCell, convexCell.length, convexCell[0], convexCell[1]);
        return !outline.tree()
                .findBoundaryPoint(convexCell[0], convexCell[1], radius + outline.tolerance(), new BoundaryPoint());
    }

    /** The mean distance to the nearest site, sampled at the midpoints of a grid on a rectangle about (0, 0). */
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
