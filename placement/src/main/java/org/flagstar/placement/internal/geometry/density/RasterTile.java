package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Moments;
import org.flagstar.placement.internal.geometry.RingGeometry;

/**
 * A leaf of a density's tree that holds a block of pixels. Only its four corners are projected; the pixels' corners are
 * interpolated bilinearly between them, so each pixel is a quadrilateral.
 */
final class RasterTile extends Node {
    /** From this many pixel widths away, a pixel's fourth moments change its mean distance by under 1e-10. */
    private static final double FAR = 64;

    /** The work of integrating along a pixel's edges, in units of one node visited. */
    private static final int RING_WORK = 8;

    private final WeightGrid grid;
    private final int first;
    private final int columns;
    private final int rows;

    // The corner at column u and row v of the tile is at origin + u·across + v·down + u·v·twist.
    private final double originX;
    private final double originY;
    private final double acrossX;
    private final double acrossY;
    private final double downX;
    private final double downY;
    private final double twistX;
    private final double twistY;

    /**
     * Summarises the block that starts at this column and row.
     *
     * @param corners the x and y of the first row's two outer corners, and then of the last row's
     */
    RasterTile(WeightGrid grid, int column, int row, int columns, int rows, double[] corners) {
        this.grid = grid;
        this.columns = columns;
        this.rows = rows;
        first = row * grid.width() + column;
        originX = corners[0];
        originY = corners[1];
        acrossX = (corners[2] - originX) / columns;
        acrossY = (corners[3] - originY) / columns;
        downX = (corners[4] - originX) / rows;
        downY = (corners[5] - originY) / rows;
        twistX = ((corners[6] - corners[4]) - (corners[2] - originX)) / (columns * rows);
        twistY = ((corners[7] - corners[5]) - (corners[3] - originY)) / (columns * rows);
        Moments moments = new Moments(originX, originY);
        DemandSummary pixel = new DemandSummary();
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                if (summarisePixel(u, v, pixel)) {
                    pixel.addTo(moments);
                }
            }
        }
        set(moments);
        // A square pixel of side s has density × perimeter = 4 × weight / s. The shorter side is taken for s.
        weightedPerimeter = 4
                * weight
                / Math.min(
                        Math.abs(acrossX + twistX * rows / 2) + Math.abs(acrossY + twistY * rows / 2),
                        Math.abs(downX + twistX * columns / 2) + Math.abs(downY + twistY * columns / 2));
    }

    /** Fills in the exact moments of the pixel at column u and row v, or returns false if it has no weight. */
    private boolean summarisePixel(int u, int v, DemandSummary pixel) {
        double value = grid.values()[first + v * grid.width() + u];
        if (value == 0) {
            return false;
        }
        // The pixel is middle + s·a + t·b + s·t·twist, for s and t from −1/2 to 1/2.
        double ax = acrossX + (v + 0.5) * twistX;
        double ay = acrossY + (v + 0.5) * twistY;
        double bx = downX + (u + 0.5) * twistX;
        double by = downY + (u + 0.5) * twistY;
        double area = ax * by - ay * bx;
        // Its Jacobian is area·(1 + 12p·s + 12q·t), so the means of s and t are p and q, which shift the centroid.
        double inverse = 1 / (12 * area);
        double p = (ax * twistY - ay * twistX) * inverse;
        double q = (twistX * by - twistY * bx) * inverse;
        double shiftX = p * ax + q * bx;
        double shiftY = p * ay + q * by;
        // The second moment about the middle is (a·aᵀ + b·bᵀ + skew·twistᵀ + twist·skewᵀ) / 12.
        double skewX = q * ax + p * bx + twistX * (1.0 / 24);
        double skewY = q * ay + p * by + twistY * (1.0 / 24);
        pixel.weight = grid.isPerArea() ? value * Math.abs(area) : value;
        pixel.middleX = originX + (u + 0.5) * ax + (v + 0.5) * downX;
        pixel.middleY = originY + (u + 0.5) * ay + (v + 0.5) * downY;
        pixel.halfWidth = 0.5 * (Math.abs(ax) + Math.abs(bx)) + 0.25 * Math.abs(twistX);
        pixel.halfHeight = 0.5 * (Math.abs(ay) + Math.abs(by)) + 0.25 * Math.abs(twistY);
        pixel.x = pixel.middleX + shiftX;
        pixel.y = pixel.middleY + shiftY;
        pixel.xx = (ax * ax + bx * bx + 2 * skewX * twistX) * (1.0 / 12) - shiftX * shiftX;
        pixel.xy = (ax * ay + bx * by + skewX * twistY + skewY * twistX) * (1.0 / 12) - shiftX * shiftY;
        pixel.yy = (ay * ay + by * by + 2 * skewY * twistY) * (1.0 / 12) - shiftY * shiftY;
        // For a square pixel, 6·(xx + yy) is the squared side.
        pixel.squaredFarField = 6 * FAR * FAR * (pixel.xx + pixel.yy);
        return area != 0;
    }

    /** Writes a pixel's corners anticlockwise, and returns its area. */
    private double pixelRing(int u, int v, double[] ring) {
        corner(u, v, ring, 0);
        corner(u + 1, v + 1, ring, 4);
        corner(u + 1, v, ring, 2);
        corner(u, v + 1, ring, 6);
        double area = RingGeometry.area(ring, 8);
        if (area < 0) {
            corner(u + 1, v, ring, 6);
            corner(u, v + 1, ring, 2);
        }
        return Math.abs(area);
    }

    private void corner(int u, int v, double[] ring, int at) {
        ring[at] = originX + u * (acrossX + v * twistX) + v * downX;
        ring[at + 1] = originY + u * (acrossY + v * twistY) + v * downY;
    }

    /** Passes on each pixel that has weight, as a new ring with its density. */
    void forEachPixel(ObjDoubleConsumer<double[]> action) {
        DemandSummary pixel = new DemandSummary();
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                if (summarisePixel(u, v, pixel)) {
                    double[] ring = new double[8];
                    action.accept(ring, pixel.weight / pixelRing(u, v, ring));
                }
            }
        }
    }

    @Override
    void open(CellTraversal traversal, int borders) {
        DemandSummary pixel = traversal.scratchSummary;
        double[] ring = traversal.scratchRing;
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                int crossing = summarisePixel(u, v, pixel) ? traversal.classify(pixel, borders) : -1;
                if (crossing >= 0) {
                    traversal.addRing(ring, pixel.weight / pixelRing(u, v, ring), null, crossing);
                }
            }
        }
    }

    /**
     * Estimates the work as if all n pixels were alike. Each then has 1/n of the tile's weight and of its variance, and
     * so 1/n³ of its squared coarseness.
     */
    @Override
    long workInside(double squaredTolerance) {
        double pixels = columns * rows;
        return ((long) pixels) * (squaredCoarseness() <= pixels * pixels * pixels * squaredTolerance ? 1 : RING_WORK);
    }

    @Override
    public List<DemandPiece> split() {
        List<DemandPiece> pixels = new ArrayList<>();
        forEachPixel((ring, density) -> pixels.add(DemandPiece.ofRings(List.of(ring), density)));
        return pixels.size() == 1 ? pixels.get(0).split() : pixels;
    }

    @Override
    public boolean hasChildren() {
        return columns * rows > 1;
    }

    /** Its quarters that have weight, which are made anew by each call. */
    @Override
    public List<Node> children() {
        List<Node> quarters = new ArrayList<>(4);
        for (int k = 0; k < 4; k++) {
            int u = (k & 1) * (columns / 2);
            int v = (k >> 1) * (rows / 2);
            int wide = (columns + (k & 1)) / 2;
            int high = (rows + (k >> 1)) / 2;
            int column = first % grid.width() + u;
            int row = first / grid.width() + v;
            if (grid.hasWeight(column, row, wide, high)) {
                double[] corners = new double[8];
                for (int c = 0; c < 4; c++) {
                    corner(u + (c & 1) * wide, v + (c >> 1) * high, corners, 2 * c);
                }
                quarters.add(new RasterTile(grid, column, row, wide, high, corners));
            }
        }
        return quarters;
    }

    @Override
    public Tile tile() {
        double[] ring = new double[8];
        double area = pixelRing(0, 0, ring);
        return new Tile(List.of(ring), area > 0 ? weight / area : 0, null);
    }
}
