package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.flagstar.placement.internal.geometry.DemandPiece;
import org.flagstar.placement.internal.geometry.Moments;
import org.flagstar.placement.internal.geometry.RingGeometry;

/** A block of a raster's cells, laid between its four corners by bilinear interpolation. Each cell has straight sides. */
final class CellTile extends Node {
    /** From so many of its sides away, a cell's fourth moments change its mean distance by under 1e-10. */
    private static final double FAR = 64;

    /** A cell that is integrated along its edges is about as much work as this many lumps. */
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
     * Sums the cells of a block.
     *
     * @param corners their x and y, in reading order
     */
    CellTile(WeightGrid grid, int column, int row, int columns, int rows, double[] corners) {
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
        Lump cell = new Lump();
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                if (describe(u, v, cell)) {
                    cell.addTo(moments);
                }
            }
        }
        set(moments);
        rim = 4
                * weight
                / Math.min(
                        Math.abs(acrossX + twistX * rows / 2) + Math.abs(acrossY + twistY * rows / 2),
                        Math.abs(downX + twistX * columns / 2) + Math.abs(downY + twistY * columns / 2));
    }

    /** Fills in a cell's exact moments, or returns false if it has no weight. */
    private boolean describe(int u, int v, Lump cell) {
        double value = grid.values()[first + v * grid.width() + u];
        if (value == 0) {
            return false;
        }
        double ax = acrossX + (v + 0.5) * twistX;
        double ay = acrossY + (v + 0.5) * twistY;
        double bx = downX + (u + 0.5) * twistX;
        double by = downY + (u + 0.5) * twistY;
        double area = ax * by - ay * bx;
        // The cell widens by these shares along a row and down a column, which draws its centroid that way.
        double inverse = 1 / (12 * area);
        double p = (ax * twistY - ay * twistX) * inverse;
        double q = (twistX * by - twistY * bx) * inverse;
        double shiftX = p * ax + q * bx;
        double shiftY = p * ay + q * by;
        double skewX = q * ax + p * bx + twistX * (1.0 / 24);
        double skewY = q * ay + p * by + twistY * (1.0 / 24);
        cell.weight = grid.isPerArea() ? value * Math.abs(area) : value;
        cell.middleX = originX + (u + 0.5) * ax + (v + 0.5) * downX;
        cell.middleY = originY + (u + 0.5) * ay + (v + 0.5) * downY;
        cell.halfWidth = 0.5 * (Math.abs(ax) + Math.abs(bx)) + 0.25 * Math.abs(twistX);
        cell.halfHeight = 0.5 * (Math.abs(ay) + Math.abs(by)) + 0.25 * Math.abs(twistY);
        cell.x = cell.middleX + shiftX;
        cell.y = cell.middleY + shiftY;
        cell.xx = (ax * ax + bx * bx + 2 * skewX * twistX) * (1.0 / 12) - shiftX * shiftX;
        cell.xy = (ax * ay + bx * by + skewX * twistY + skewY * twistX) * (1.0 / 12) - shiftX * shiftY;
        cell.yy = (ay * ay + by * by + 2 * skewY * twistY) * (1.0 / 12) - shiftY * shiftY;
        cell.far = 6 * FAR * FAR * (cell.xx + cell.yy);
        return area != 0;
    }

    /** Writes a cell's corners anticlockwise, and returns its area. */
    private double outline(int u, int v, double[] ring) {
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

    /** Gives each cell that has a weight as a new ring, with its density. */
    void forEachCell(ObjDoubleConsumer<double[]> action) {
        Lump cell = new Lump();
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                if (describe(u, v, cell)) {
                    double[] ring = new double[8];
                    action.accept(ring, cell.weight / outline(u, v, ring));
                }
            }
        }
    }

    @Override
    void open(Territory territory, int borders) {
        Lump cell = territory.spareLump;
        double[] ring = territory.spareQuad;
        for (int v = 0; v < rows; v++) {
            for (int u = 0; u < columns; u++) {
                int crossing = describe(u, v, cell) ? territory.offer(cell, borders) : -1;
                if (crossing >= 0) {
                    territory.addRing(ring, cell.weight / outline(u, v, ring), null, crossing);
                }
            }
        }
    }

    /** As if the cells were all alike. */
    @Override
    long workInside(double squaredGrain) {
        double cells = columns * rows;
        return ((long) cells) * (squaredCoarseness() <= cells * cells * cells * squaredGrain ? 1 : RING_WORK);
    }

    @Override
    public List<DemandPiece> split() {
        List<DemandPiece> cells = new ArrayList<>();
        forEachCell((ring, density) -> cells.add(DemandPiece.ofRings(List.of(ring), density)));
        return cells.size() == 1 ? cells.get(0).split() : cells;
    }
}
